phrases! {
    NAME: "Minesweeper", "지뢰찾기", "マインスイーパー";
    TAGLINE: "Dig with care", "숫자 보고 지뢰 피하기", "数字で地雷を見抜こう";
    MODE: "Mode", "모드", "モード";
    CLASSIC: "Classic", "기본", "定番";
    CAVE: "Cave", "동굴", "洞窟";
    EASY: "Easy", "쉬움", "初級";
    NORMAL: "Normal", "보통", "中級";
    HARD: "Hard", "어려움", "上級";
    MINES: "Mines", "지뢰", "地雷";
    MINES_LEFT: "Mines left", "남은 지뢰", "残りの地雷";
    QUESTION_MARKS: "Question marks", "물음표 표시", "？マークを使う";
    TAP_DOES: "What a tap does", "누를 때의 동작", "タップの動作";
    DIG_TOOL: "Dig", "파기", "掘る";
    FLAG_TOOL: "Flag", "깃발", "旗";
    KEY_OPEN: "Dig, or dig around a number", "파기, 숫자 주변 한꺼번에 파기", "掘る、数字のまわりをまとめて掘る";
    CLEAR: "clear", "빈칸", "空白";
    COVERED: "covered", "닫힘", "未開封";
    FLAG: "flag", "깃발", "旗";
    QUESTION: "question mark", "물음표", "はてな";
    WRONG_FLAG: "wrong flag", "잘못 꽂은 깃발", "まちがいの旗";
    MINE: "mine", "지뢰", "地雷";
    EXPLODED: "exploded mine", "터진 지뢰", "爆発した地雷";
    OPENED: " {0} cells opened.", " {0}칸이 열렸습니다.", " {0}マス開きました。";
    FLAGGED: "Take the flag off to dig there.", "깃발을 뽑아야 팔 수 있어요.", "掘るには旗を外してください。";
    WON: "All clear!", "모두 찾았어요!", "クリア！";
    LOST: "Boom!", "펑!", "ドカーン！";
    MISTAKE: "A mistake", "실수였어요", "ミスでした";
    WERE_SAFE: "Ticked cells were safe", "체크한 칸은 안전했어요", "チェックのマスは安全でした";
    FLAGGED_SAFE: "A safe cell had a flag", "안전한 칸에 깃발이 있었어요", "安全なマスに旗がありました";
    WAS_CERTAIN: "That had to be a mine", "틀림없는 지뢰였어요", "確実に地雷のマスでした";
    BAD_LUCK: "Bad luck", "운이 없었어요", "不運でした";
    FORCED_GUESS: "A forced guess, {0}% risk", "찍어야 했어요 (위험 {0}%)", "運任せの場面（危険{0}%）";
    ITS_RISK: "About {0}% risk", "위험 약 {0}%", "危険は約{0}%";
    WAS_SAFE: "was safe", "안전했던 칸", "安全だったマス";
    RISK: "{0}, {1}% chance of a mine", "{0}, 지뢰 확률 {1}%", "{0}、地雷の確率{1}%";
    SHOW_ODDS: "Show the odds (counts as help)", "확률 표시 (도움으로 기록)", "確率を表示（補助ありになります）";
    EXACT_ODDS: "Each cell’s exact chance of a mine, in per cent", "칸마다 지뢰가 있을 정확한 확률(%)", "各マスに地雷がある正確な確率（%）";
    ESTIMATES: "Too many ways to count: these odds are estimates.", "경우의 수가 너무 많아 확률은 어림값입니다.", "場合の数が多すぎるため、確率は推定値です。";
    RANDOM_DEAL: "Random deal", "무작위 배치", "ランダム配置";
    ALWAYS_RANDOM: "Random deal (may need a guess)", "무작위 배치 (찍어야 할 수 있음)", "ランダム配置（運任せあり）";
    NO_DEAL: "No board was found that needs no guess.", "찍지 않고 풀 수 있는 판을 찾지 못했어요.", "運任せなしの盤が見つかりませんでした。";
    NO_DEALER: "The no-guess dealer could not be loaded.", "찍기 없는 판을 만드는 엔진을 불러오지 못했어요.", "運任せなしの盤を作るエンジンを読み込めません。";
    DEALING: "Dealing…", "지뢰를 놓는 중…", "配置中…";
    BBBV: "3BV", "3BV", "3BV";
    BBBV_A_SECOND: "3BV/s", "3BV/s", "3BV/s";
    CLICKS: "Clicks", "클릭", "クリック";
    EFFICIENCY: "Efficiency", "효율", "効率";
    BAD_LAYOUT: "The layout “{0}” is not base64url with one bit for each cell of {1}.",
        "layout “{0}”: {1} 판의 칸마다 1비트를 담은 base64url이 아닙니다.",
        "layout「{0}」は、{1}の各マスを1ビットで表すbase64urlではありません。";
    MINES_DISAGREE: "The link says mines={0}, but its layout has {1}.",
        "링크에는 mines={0}인데 layout의 지뢰는 {1}개입니다.",
        "リンクは mines={0} ですが、layout の地雷は{1}個です。";
    FIRST_IS_MINE: "The first cell, {0}, is a mine.", "처음 열 칸({0})이 지뢰입니다.", "最初に開くマス（{0}）が地雷です。";
    LESSON_NUMBERS: "Tap to dig. A number tells how many mines hide in the eight cells around it. Dig every safe cell to win.",
        "칸을 눌러 파세요. 숫자는 둘레 여덟 칸에 숨은 지뢰의 수입니다. 안전한 칸을 모두 파면 이깁니다.",
        "タップして掘ります。数字はまわり8マスにある地雷の数。安全なマスをすべて掘れば勝ちです。";
    LESSON_FLAGS: "Hold or right-click to flag a mine. Tap a number that has all its flags to dig the rest around it.",
        "지뢰는 길게 누르거나 오른쪽 클릭으로 깃발을 꽂으세요. 깃발을 다 꽂은 숫자를 누르면 나머지 둘레가 열립니다.",
        "地雷には長押しか右クリックで旗を立てます。旗がそろった数字をタップすると、残りのまわりが開きます。";
    LESSON_CAVE: "In Cave, digging opens all the ground joined to it, so the cave’s walls are mines. Flagging exactly the mines also wins.",
        "동굴에서는 상하좌우로 이어진 땅이 모두 열리므로 동굴의 벽은 곧 지뢰입니다. 지뢰에만 깃발을 모두 꽂아도 이깁니다.",
        "洞窟では上下左右につながる地面がすべて開くので、壁は地雷です。地雷だけに旗をすべて立てても勝ちです。";
}
