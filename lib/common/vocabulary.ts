// Words that any agent uses, and that so say nothing of one agent's work. All else about a word is learned from its use.
import { range } from "d3-array";
import { stemmer } from "stemmer";
import { deu, eng, fra, ind, ita, jpn, kor, nld, nob, pol, por, rus, spa, swe, tur, ukr, vie, zho } from "stopword";

/** A `filler` is no part of a name. A `vague` word may be part of one, as in "health check", and is none by itself. A `told` one, as in "files written", makes a sentence of a name that it ends. */
export type Force = "filler" | "vague" | "told" | "telling";

const FILLERS = `add adding update create implement improve enhance fix use using via mark make made set get remove replace move rename enable
  disable allow ensure show keep apply finish start continue run ran merge bump refine define include support handle initial wip
  new next last latest first second third fourth fifth sixth seventh eighth ninth tenth one two three four five six seven eight nine
  ten twenty thirty forty fifty sixty seventy eighty ninety hundred no not why when later without again already just yet per vs
  mon tue wed thu fri sat today tomorrow yesterday late early utc gmt untitled low medium high major minor critical important current final pending remaining missing
  found learned changed touched modified key md json txt html js ts tsx jsx py go rs sh yml yaml css jpg png svg feat chore todo pass
  ok success successful succeeded complete done accepted fail failure crashed timeout rejected reverted partial incomplete blocked aborted cancelled 成功 失败 失敗 完了
  更新 添加 新增 修复 完成 实现 今日 今天 已 第 次 新 重要 关键 当前 最终 修復 新增 實現 重要 追加 修正
  completa completo atualizar atualização atualizacao adicionar implementar actualizar agregar обновление обновлено добавлено`;

const VAGUE = `daily weekly monthly hourly night nightly session entry day week month hour minute round cycle wake tick iteration phase
  step stage sprint part log note summary status state file result detail context overview finding observation lesson learning item
  task action journal conversation work progress auto time issue problem goal decision activity event info information readme main
  index change feature bug error root cause fact solution outcome impact follow up plan check review report record list type name
  code src lib app pkg internal cmd util helper core common shared base component page service module script tool command config
  configuration setting data system project package function method class field value option parameter flag mode version
  implementation improvement enhancement structure logic format path link default user agent assistant owner human workspace repo
  repository frontend backend server client test spec doc documentation refactor refactoring build memory archive output input
  content template asset public static source model api ui view button form message detail section line text self basic full
  simple general local real small big quick deep light open close active recent done need idea question insight pattern process
  job cron scheduled execution request response history verification completion count number all git commit branch pr id db env init setup let sure wrap
  claude codex cursor gemini openclaw hermes ralph specstory
  任务 记录 对话 每日 执行 状态 问题 内容 时间 总结 结果 系统 文件 决策 行动 背景 信息 工作 事项 定时 待办 下一步 方案 原因 教训 经验
  配置 项目 检查 笔记 日志 记忆 情况 根本 一下 修改 这个 任務 記錄 狀態 問題 系統 執行 檢查 結果 時間 總結 今日 タスク 作業 메모 작업
  сессия вечер утро важные моменты статус задача проблема решение итог результат ошибка erro sessão sesión fase resumo resumen tarefa tarea projeto proyecto`;

/** Another language's small words, and what an agent's work may well be called. */
const KEPT = ["post", "mail", "art", "chat", "lint", "war", "die", "man", "net", "bot", "sale", "ai"];
/** Participles, adverbs, and how something stands. */
const TOLD =
  /^(?:[a-z]{2,}[^eb]ed|[a-z]{3,}(?:bed|[^aiopb]ly|ful)|written|taken|given|chosen|stable|broken|built|sent|left|seen|kept|ready|due|safe|clean|green|idle|operational|forward|seems?|appears?)$/;
const LANGUAGES = ["en", "de", "es", "fr", "ja", "ko", "pt", "ru", "vi", "zh"];

/** The same for "Filters", "filter" and "filtering". */
export function stemOf(word: string): string {
  const lower = word.toLowerCase();
  return /^[a-z]{4,}$/.test(lower) ? stemmer(lower) : lower;
}

/** "Morning", "Monday" and "Feb" say when, and not what, in any language. */
function timesOfDay(): string[] {
  // Each hour, each weekday and each month comes up.
  const moments = range(24).map((hour) => Date.UTC(2026, 0, 1 + 15 * hour, hour));
  return LANGUAGES.flatMap((language) =>
    (language === "en" ? (["long", "short"] as const) : (["long"] as const)).flatMap((month) => {
      const format = new Intl.DateTimeFormat(language, { dayPeriod: "long", weekday: "long", month, timeZone: "UTC" });
      const parts = moments.flatMap((moment) => format.formatToParts(moment));
      return parts.flatMap(({ value }) => value.toLowerCase().match(/\p{L}+/gu) ?? []);
    }),
  );
}

let known: { small: Set<string>; fillers: Set<string>; vague: Set<string> } | undefined;

export function forceOf(word: string): Force {
  known ??= {
    small: new Set([eng, deu, fra, ind, ita, jpn, kor, nld, nob, pol, por, rus, spa, swe, tur, ukr, vie, zho].flat()),
    fillers: new Set(FILLERS.split(/\s+/).map(stemOf)),
    vague: new Set([...VAGUE.split(/\s+/), ...timesOfDay(), "早上", "深夜", "晚间"].map(stemOf)),
  };
  const [lower, stem] = [word.toLowerCase(), stemOf(word)];
  // "Handling" and "settings" are nouns, though their verbs fit any work.
  const isFiller = known.fillers.has(stem) && !/^(?:handl|sett)ing|^handler/.test(lower);
  if (isFiller || (known.small.has(lower) && !KEPT.includes(lower)) || /^[a-z]$|^i'|(?:ieth|teenth?)$/.test(lower))
    return "filler";
  if (known.vague.has(stem) && !lower.endsWith("ed")) return "vague";
  return TOLD.test(lower) ? "told" : "telling";
}
