phrases! {
    NAME: "Sliding puzzle", "슬라이드 퍼즐", "スライドパズル";
    TAGLINE: "Put them in order", "밀어서 순서 맞추기", "順番に並べよう";
    GAP: "gap", "빈칸", "空き";
    MOVES: "Moves", "이동 횟수", "手数";
    IN_MOVES: "{0} {0:move/moves}", "{0}번", "{0}手";
    IS_SHORTEST: "{0} {0:move/moves}: the shortest!", "{0}번, 가장 짧은 길!", "{0}手、最短です！";
    AND_SHORTEST: "{0} moves · shortest {1}", "{0}번 · 최단 {1}번", "{0}手・最短{1}手";
    AND_BEST_KNOWN: "{0} moves · best known {1}", "{0}번 · 찾은 최선 {1}번", "{0}手・既知の最良{1}手";
    SINGLE_TILE: "Moves", "이동", "手数";
    MULTI_TILE: "Multi-tile", "묶음 이동", "まとめ";
    MOVES_A_SECOND: "Moves/s", "이동/초", "手/秒";
    AVERAGE_OF_5: "ao5", "ao5", "ao5";
    AVERAGE_OF_12: "ao12", "ao12", "ao12";
    EASY: "Easy", "쉬운 판", "かんたん";
    PICTURE: "Picture", "그림", "絵";
    NUMBERS: "Numbers", "숫자", "数字";
    CAT: "Cat", "고양이", "ねこ";
    BOAT: "Boat", "돛단배", "ヨット";
    ROCKET: "Rocket", "로켓", "ロケット";
    MY_PHOTO: "Photo", "내 사진", "写真";
    CHOOSE_PHOTO: "Choose a photo", "사진 고르기", "写真を選ぶ";
    PHOTO_STAYS: "Your photo stays on this device.", "사진은 이 기기에만 저장됩니다.", "写真はこの端末にだけ保存されます。";
    NUMBERS_ON_TOP: "Numbers on the picture", "그림 위에 숫자 표시", "絵の上に数字を表示";
    COLOURS: "Colours", "색깔", "色分け";
    PLAIN: "None", "없음", "なし";
    ROWS: "Rows", "줄별", "段ごと";
    FRINGE: "Fringe", "ㄱ자별", "L字ごと";
    HOVER: "Hover to move", "마우스를 올려 움직이기", "マウスを重ねて動かす";
    INSTANT: "No animation", "움직임 효과 끄기", "アニメーションなし";
    SPACE_SHUFFLES: "Space shuffles", "스페이스바로 새로 섞기", "スペースキーで混ぜ直す";
    SOLVED: "Solved!", "완성!", "完成！";
    INVERT: "Arrow keys move the gap", "방향키로 빈칸을 움직이기", "矢印キーで空きを動かす";
    STUCK: "Only tiles in line with the gap slide.", "빈칸과 같은 줄의 조각만 움직여요.", "空きと同じ列のピースだけ動かせます。";
    EDGE: "No tile can slide that way.", "그쪽으로 밀 조각이 없어요.", "その向きに動かせるピースはありません。";
    WAYS: "up/down/left/right", "위/아래/왼쪽/오른쪽", "上/下/左/右";
    SLID_ONE: "{0} slides {1}. Gap at {2}.", "{0}번 조각, {1} 이동. 빈칸: {2}.", "{0}を{1}へ。空きは{2}。";
    SLID_RUN: "{0} tiles slide {1}. Gap at {2}.", "조각 {0}개, {1} 이동. 빈칸: {2}.", "{0}個を{1}へ。空きは{2}。";
    KEY_SLIDE: "Slide a tile", "조각 밀기", "ピースを動かす";
    KEY_PUSH: "Slide from there to the gap", "그 자리부터 빈칸까지 밀기", "そこから空きまで動かす";
    UNSOLVABLE: "This puzzle is unsolvable: no series of slides puts it in order.",
        "이 퍼즐은 풀 수 없습니다. 어떻게 밀어도 순서대로 맞춰지지 않습니다.",
        "このパズルは解けません。どう動かしても順番どおりになりません。";
    LESSON_SLIDE: "Tap or drag a tile to slide it into the gap.",
        "조각을 누르거나 끌어서 빈칸으로 미세요.", "ピースをタップかドラッグして、空きへ動かします。";
    LESSON_RUN: "Tap a tile further along the gap’s row or column, and they all slide together.",
        "빈칸과 같은 줄에서 멀리 있는 조각을 누르면 여러 개가 함께 움직입니다.",
        "空きと同じ列の遠いピースをタップすると、まとめて動きます。";
    LESSON_WIN: "Put the numbers in order, a row at a time from the top, and the last tile appears.",
        "윗줄부터 차례로 숫자를 맞추면 마지막 조각이 나타납니다.",
        "上の段から順に数字をそろえると、最後のピースが現れます。";
}
