//! The shell's phrases for the games that are played alone.

phrases! {
    SAME_BOARD: "Retry", "같은 판", "同じ盤";
    SHOW_ME: "Show me", "보여 줘", "お手本";
    SHORTEST_WAY: "Shortest way", "가장 짧은 길", "最短手順";
    SOLVING: "Working it out…", "푸는 중…", "考え中…";
    MY_TURN: "My turn", "내가 할래", "自分でやる";
    SOLVER_FAILED: "The solver could not be loaded.", "풀이 엔진을 불러오지 못했어요.", "ソルバーを読み込めませんでした。";
    NO_PICTURE: "This puzzle’s picture is not on this device, so it has numbers.",
        "이 퍼즐의 그림이 이 기기에 없어서 숫자로 보여 줍니다.", "このパズルの絵がこの端末にないため、数字で表示します。";
    NOT_A_PICTURE: "“{0}” is not a picture that this browser can read. Try a JPEG or PNG.",
        "“{0}”은(는) 이 브라우저가 읽을 수 있는 그림이 아닙니다. JPEG나 PNG를 골라 주세요.",
        "「{0}」はこのブラウザで読める画像ではありません。JPEGかPNGを選んでください。";
    PHOTO_NOT_KEPT: "“{0}” could not be kept: the browser’s storage is full or blocked.",
        "“{0}”을(를) 저장하지 못했습니다. 브라우저 저장 공간이 가득 찼거나 막혀 있습니다.",
        "「{0}」を保存できませんでした。ブラウザの保存領域がいっぱいか、使えません。";
}
