const list = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** English words that say how a question is put, not what it is about. */
export const FUNCTION_WORDS = list(`
  a an the this that these those of in on at to for from by with as into about and or but if than then
  is are was were be been being am do does did has have had can could would should will shall
  i me my we our you your he him his she her it its they them their there s t
  what which who whom whose when where why how many much please tell
`);

/**
 * Question words of other languages, folded. Pages seldom hold them, so counting pages would take
 * them for the rarest and most telling words of the query.
 */
export const QUESTION_WORDS = list(`
  wer wen wem wessen welche welcher welches welchem welchen wann wo warum wie viele wofur woraus womit
  que quien quienes cual cuales cuando donde como cuanto cuanta cuantos cuantas
  qui quoi quel quelle quels quelles quand pourquoi combien qual quais quem quando onde quantos
  chi quale quali perche quanti quante wat welke wanneer waarom hoeveel
  cine ce cand unde cum cati cate
  ne nedir neydi neyi neye hangi hangisi kim kimdir kimdi kac nasil neden nerede
  кто что какои какая какое какие каком какого какую каких каким каков какова когда где почему сколько как чем
  ποιος ποια ποιο ποιοι ποιες ποιον ποιου τι ποτε πως ποσα ποσοι ποσες ποσο γιατι
  ما ماذا متى اين كيف لماذا كم هل هو هي
  क्या कौन किस किसने किसके कब कहाँ कहां कैसे क्यों कितने कितना कितनी
  gi nao bao nhieu
  什么 什麼 哪 哪个 哪些 哪里 谁 誰 多少 为什么 如何 怎么 何时 何 どこ いつ なぜ
  อะไร ใคร ใด ไหน เมื่อไหร่ เมื่อใด อย่างไร ทําไม เท่าไร เท่าใด กี่
`);

/** Words that frame a question, and that its answer seldom repeats. */
export const FRAMING =
  /\b(?:(?:this|last|past) (?:week|weekend|month|year)|how (?:long|far|often)|what happens|recently|currently|today|according to|approximately|(?:name|type|kind) of|known as|called|vs|versus|differences?(?: between)?|step by step|examples?)\b/g;
