// What the page says by itself. Sentences about a game come from the core.

export type Language = "en" | "ko";

const LABELS = {
  title: ["numball: number baseball", "numball: 숫자야구"],
  subtitle: ["number baseball", "숫자야구"],
  other_language: ["한국어", "English"],
  assist: ["Assist", "도우미"],
  play: ["Play", "게임"],
  cancel: ["Cancel", "취소"],
  close: ["Close", "닫기"],

  next_guess: ["Your next guess", "다음 추측"],
  your_turn: ["Guess the computer's secret", "컴퓨터의 정답을 맞혀 보세요"],
  your_guess: ["Your own guess", "내 추측"],
  computer_guess: ["The computer guesses yours", "컴퓨터가 내 정답을 추측합니다"],
  own_guess: ["My guess", "직접 입력"],
  submit: ["Guess", "확인"],
  erase: ["Erase", "지우기"],
  which_reply: [
    "Make it in your game, then tap its reply.",
    "하고 있는 게임에서 부른 뒤, 결과를 누르세요.",
  ],
  your_reply: ["Tap its reply for your secret.", "내 정답과 비교한 결과를 누르세요."],
  unfit: ["contradicts the clues", "단서와 맞지 않음"],
  out: ["Out", "아웃"],
  strike_is: ["S is a strike: right digit, right place", "S 스트라이크: 숫자와 자리가 맞음"],
  ball_is: ["B is a ball: right digit, wrong place", "B 볼: 숫자만 맞음"],
  no_pegs: ["None", "없음"],
  black_is: ["Black peg: right colour, right place", "검은 핀: 색과 자리가 맞음"],
  white_is: ["White peg: right colour, wrong place", "흰 핀: 색만 맞음"],
  thinking: ["Thinking…", "생각하는 중…"],
  proven: ["Proven best", "최선의 추측"],
  unproven: ["Best so far", "지금까지의 최선"],
  advised: ["Advised", "추천"],
  undo: ["Undo", "되돌리기"],

  why: ["Why?", "왜?"],
  why_title: ["Why this guess?", "왜 이 추측인가요?"],
  reply: ["Reply", "결과"],
  replies_to: ["Each reply to", "결과별로 본 추측"],

  clues: ["Clues", "단서"],
  clue: ["Clue", "단서"],
  no_clues: [
    "This page finds a secret in the fewest guesses. Its clues will be listed here.",
    "가장 적은 횟수로 정답을 찾도록 도와줍니다. 단서는 여기에 쌓입니다.",
  ],
  change_clue: ["Change the clue", "단서 고치기"],
  guess: ["Guess", "추측"],
  remove: ["Remove", "삭제"],
  save: ["Save", "저장"],
  as_text: ["Copy or paste", "복사·붙여넣기"],
  text_help: [
    "Write clues such as 0123=1S2B, or paste a chat.",
    "0123 1스 2볼처럼 적거나, 대화 내용을 붙여 넣으세요.",
  ],
  copy: ["Copy this game", "지금 게임 복사"],
  copied: ["Copied.", "복사했습니다."],
  copy_denied: ["The text is selected, so that you can copy it.", "선택된 글을 직접 복사하세요."],
  already_here: ["already here", "이미 있음"],
  no_reply_yet: ["no reply yet", "결과 기다림"],
  passed_over: ["Lines that were passed over", "건너뛴 줄"],
  contradiction: ["A reply must be wrong", "잘못된 결과가 있습니다"],
  suspect: ["suspect", "의심"],
  could_be: ["could be:", "대신:"],

  present: ["Surely in", "있는 숫자"],
  absent: ["Surely out", "없는 숫자"],
  best_guesses: ["Best guesses", "좋은 추측"],

  alone: ["Alone", "혼자 하기"],
  versus: ["Against the computer", "컴퓨터와 대결"],
  in_match: ["against the computer", "컴퓨터와 대결"],
  keep_secret: [
    "Think of a secret too. The computer guesses it after each of your guesses.",
    "나도 정답을 하나 정해 두세요. 컴퓨터와 번갈아 추측합니다.",
  ],
  give_secret: ["Let the page reply for me", "결과 자동으로 답하기"],
  your_secret: ["Your secret", "내 정답"],
  not_looked_at: [
    "The page uses your secret to answer the computer's guesses. The computer does not look at it, and sees only the replies.",
    "페이지가 내 정답으로 컴퓨터의 추측에 대신 답합니다. 컴퓨터는 정답을 보지 않고, 결과만 봅니다.",
  ],
  makes_up: [
    "The computer drops its later guesses, and makes those turns up.",
    "컴퓨터는 그 뒤의 추측을 버리고, 그만큼 다시 추측합니다.",
  ],
  still_hidden: [
    "If your last reply was a slip, you can still undo it. Once you have seen the computer's secret, the result stands.",
    "마지막 결과를 잘못 눌렀다면 아직 되돌릴 수 있습니다. 컴퓨터의 정답을 보고 나면 승패가 확정됩니다.",
  ],
  confirm: ["Show the secret", "정답 보기"],
  you: ["You", "나"],
  computer: ["Computer", "컴퓨터"],
  you_found: [
    "You found it! The computer has its last turn.",
    "맞혔습니다! 컴퓨터의 마지막 차례입니다.",
  ],
  computers_secret: ["The computer's secret", "컴퓨터의 정답"],
  hint: ["Hint", "힌트"],
  grade: ["Grade", "평가"],
  repeated: [
    "You have tried that. Guess it again to spend a try.",
    "이미 부른 수입니다. 다시 누르면 기회를 씁니다.",
  ],
  notes: ["Notes", "메모"],
  notes_help: ["Tap a digit to mark it out, then in.", "숫자를 눌러 없음, 있음을 표시하세요."],
  marked_out: ["marked out", "없음 표시"],
  marked_in: ["marked in", "있음 표시"],
  give_up: ["Give up", "포기"],
  new_game: ["New game", "새 게임"],
  starts_game: [
    "New rules start a new game. Undo brings this one back.",
    "규칙을 바꾸면 새 게임이 시작됩니다. 되돌리기로 돌아올 수 있습니다.",
  ],
  starts_play: [
    "New rules start a new game. Until your first guess, Undo brings this one back.",
    "규칙을 바꾸면 새 게임이 시작됩니다. 첫 추측 전에는 되돌리기로 돌아올 수 있습니다.",
  ],
  result: ["Result", "게임 끝"],
  review: ["Review", "복기"],
  skill: ["Skill", "실력"],
  luck: ["Luck", "운"],
  review_help: [
    "A shorter bar means fewer secrets left. Skill and luck are the guesses that you saved (+) or lost (−), on average.",
    "막대가 짧을수록 남은 후보가 적습니다. 실력과 운은 평균적으로 아낀(+) 횟수와 잃은(−) 횟수입니다.",
  ],

  rules: ["Rules", "규칙"],
  four_digits: ["4 digits", "4자리"],
  three_digits: ["3 digits of 1 to 9", "1~9 중 3자리"],
  mastermind: ["Mastermind", "마스터마인드"],
  super_mastermind: ["5 of 8 colours", "8색 중 5개"],
  length: ["Length", "자릿수"],
  digits: ["Digits", "쓰는 숫자"],
  digits_help: [
    "For the digits, give a range such as 1-9, or a count from 2 to 16.",
    "쓰는 숫자는 1-9 같은 범위나 2~16 사이의 개수로 적으세요.",
  ],
  tries: ["Tries", "기회"],
  unlimited: ["any", "무제한"],
  repeats: ["May repeat a digit", "같은 숫자 중복 가능"],
  leading_zero: ["May start with 0", "0으로 시작 가능"],
  any_guess: ["A guess may be any digits", "추측은 아무 숫자나 가능"],
  each_digit: ["Each digit of a guess counts on its own", "추측의 숫자를 하나씩 따로 세기"],

  damaged: [
    "The saved game is damaged. It is kept as it is, and this game is saved beside it.",
    "저장된 게임이 손상되었습니다. 그대로 보관하고, 지금 게임은 따로 저장합니다.",
  ],
  too_new: [
    "The saved game is from a newer numball. It is kept as it is, and this game is saved beside it.",
    "저장된 게임은 더 새로운 numball에서 만든 것입니다. 그대로 보관하고, 지금 게임은 따로 저장합니다.",
  ],
  overtaken: [
    "The game has changed since you began this, so nothing was saved. Look at it, and start again.",
    "그사이 게임이 바뀌어서 저장하지 않았습니다. 바뀐 게임을 확인하고 다시 해 주세요.",
  ],
  overwrite: ["Replace it with this game", "지금 게임으로 덮어쓰기"],
  denied: [
    "This browser lets the page save nothing, so closing it ends the game.",
    "이 브라우저에서는 저장할 수 없어, 페이지를 닫으면 게임이 사라집니다.",
  ],
  failed: [
    "The page could not finish that. Reload it, or choose smaller rules.",
    "처리하지 못했습니다. 새로 고치거나 더 작은 규칙을 고르세요.",
  ],
  unsupported: [
    "This page needs JavaScript and WebAssembly SIMD. Use Chrome 97, Firefox 114, Safari 16.4 or later.",
    "이 페이지에는 JavaScript와 WebAssembly SIMD가 필요합니다. Chrome 97, Firefox 114, Safari 16.4 이상에서 여세요.",
  ],
} satisfies Record<string, [english: string, korean: string]>;

export type Labels = Record<keyof typeof LABELS, string>;

export function labels(language: Language): Labels {
  const column = language === "en" ? 0 : 1;
  const entries = Object.entries(LABELS).map(([name, texts]) => [name, texts[column]]);
  return Object.fromEntries(entries);
}
