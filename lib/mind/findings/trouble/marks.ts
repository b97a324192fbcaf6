// What makes a line of an agent's own writing a candidate. None of these alone makes a finding: it must also come back.

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join("|"), "iu");
}

/** Whole words, or their beginnings where they end in a star. */
function words(list: string): string {
  const forms = list.split(/,\s+/).map((form) => form.replaceAll("*", "\\p{L}*"));
  return `(?<![\\p{L}\\p{N}_/.-])(?:${forms.join("|")})(?![\\p{L}\\p{N}_/]|[.-]\\p{L})`;
}

/** That something went wrong, as a code or in the languages in which agents mostly write. */
export const MISHAP = anyOf(
  "(?<![\\w#$.,/-]|(?:session|entry|day|run|issue) )(?:40[13]|429|50[23])(?![\\w%/-]|[.,]\\d)(?= *(?:error|unauth|forbid|invalid|too many|bad gate|when|on |for |from |again))",
  "\\b(?:HTTP ?[45]\\d\\d|ENOENT|EACCES|EPERM|ENOSPC|ETIMEDOUT|ECONN[A-Z]+|SIGKILL|OOM)\\b",
  words(`failed, failing, errored, timed out, timing out, expired, expiring, broken, crashed, crashing, unreachable, unavailable,
    unauthori[sz]ed, denied, refused, rejected, blocked, stuck, exhausted, exceeded, rate.limited, disconnected, offline, degraded, aborted,
    incomplete (?:\\S+ )?(?:run|session|cycle)s?, suspended, banned,
    not (?:working|running|responding|configured|set|found|installed|delivered|authenticated|logged in|available|reachable), is down,
    still down, (?:does not|doesn['’]t|no longer) (?:exists?|works?), no such file, out of (?:credits?|memory|disk|quota|space), hangs, hung,
    insufficient (?:\\S+ )?(?:credits?|balance|funds|quota|permissions?), (?:cannot|can['’]t|unable to) (?:connect|access|reach|authenticate|send|push),
    fehlgeschlagen, abgelaufen, blockiert, kaputt, fall[óo], fallid*, falhou, fallit*, caducad*, expirad*, expirou, bloquead*,
    échoué*, bloqué*, expiré*, сбо[йя], не удалось, не работает, недоступ*, истек*, истёк*, упал*, thất bại, hết hạn, gagal,
    başarısız, mislukt`),
  // Before another noun, as in "lessons from failure", these name a subject.
  "(?:失败|失敗|故障|过期|過期|失效)(?!(?![了后後次中])\\p{sc=Han})",
  "不存在|未找到|崩溃|崩潰|卡住|余额不足|额度不足|限流|断连|报错|超时|逾時|无法|無法|不可用|期限切れ|실패|만료",
);

/** These are as often a subject of its work, so a line that has only these must come back nearly whole. */
export const TROUBLE = anyOf(
  MISHAP.source,
  "\\b(?:HTTP|status|code) ?:? ?[45]\\d\\d\\b",
  words(`fails, failures?, errors?, timeouts?, crashes, invalid, unable to, could not, fehler*, erros?, errore, falha, échec*,
    erreur*, ошибк*, lỗi, hata, błąd`),
  "(?:错误|錯誤|异常|異常)(?!\\p{sc=Han})|エラー|오류|에러",
);

const NEGATION = words(
  "no, not, zero, 0, without, none, nothing, never, keine?, ohne, sin, sem, sans, aucune?, pas d, без, нет, không có",
);

/** The line says that there was no trouble, only supposes some, or is a tally. */
export const DENIAL = anyOf(
  `(?!${MISHAP.source})${NEGATION}\\W+(?:\\p{L}+\\W+){0,2}(?:${TROUBLE.source})`,
  `(?:${TROUBLE.source})(?: \\p{L}+(?=[*_]*:))?[^\\p{L}\\p{N}]{1,6}(?:0|ok|healthy|green|none|no|nil|n/a|keine|ninguno|нет|无|なし|없음)(?![\\p{L}\\p{N}]|\\.\\d| \\p{Ll})`,
  "\\d failed, \\d+ passed|(?:errors|failures|错误|失败)[:：] ?\\d+(?![\\d+]| ?[a-z])",
  words("if, any, unless, in case, whenever, falls, wenn, si, se, если, nếu"),
  "(?:无|無|没有|沒有|未发现|0 ?个?)\\p{L}{0,2}(?:失败|失敗|错误|錯誤|异常|異常|报错|故障)|如果|若",
);

/** "Nothing needs attention", or "may need approval". */
export const NOT_WAITING = anyOf(
  `${NEGATION}\\W+(?:\\p{L}+\\W+){0,2}(?:needs?|requires?|waiting|awaiting|pending|blocked|stalled|action)`,
  words("(?:may|might|could|would|will) (?:need|require)"),
  words("(?:under|below|within) (?:\\S+ ){0,3}(?:threshold|limit)"),
  "无需|不需要",
);

const STILL = `${words("still, keeps?, kept, repeatedly, immer noch, weiterhin, sigue, ainda, toujours, снова, опять, вс[её] ещ[её], vẫn, masih")} |(?:仍然?|依然|依旧|还是|還是|一直|反复|反覆)\\p{L}{0,2}`;

/** It says itself that a trouble is not new: "still failing", "failed again", "an error every ten minutes". */
export const GOES_ON = anyOf(
  `(?:${STILL})(?:${MISHAP.source})`,
  `(?:${MISHAP.source}) (?:yet )?again\\b`,
  "\\b(?:restart|dropp|crash|fail|disconnect)ing every ~?\\d",
);

/** It says how things stand, and not what once happened: "is blocked", "access is off". */
export const STANDS = anyOf(
  `\\b(?:is|are|remains?) (?:currently |now |also )?(?:${MISHAP.source}|(?:off|down|dead|invalid)\\b)`,
  `(?:目前|当前|當前|暂时?|持续|持續|连续|連續)\\p{L}{0,6}(?:${MISHAP.source})`,
);

/** Its own word for how much it matters. */
export const URGENT = anyOf(words("critical, urgent, blocker, p0"), "🚨|严重|嚴重|紧急|緊急");

/** A person says that its work has not helped. */
export const NOT_YET = anyOf(
  "\\bstill\\b.{0,25}(?:\\bnot?\\b|n['’]t|error|fail|broken|same)|\\bkeeps? (?:getting|failing)|\\bsame (?:error|issue|problem)",
  "\\b(?:did|does)(?:n['’]?t| not) (?:work|fix|help)|immer noch nicht|sigue sin|ainda não funciona|toujours pas",
  "还是[不没报有]|還是[不沒有]|仍然[不没报]|вс[её] равно|опять",
);

/** What an agent runs on. These words are the same in most languages, and trouble with one is seldom the subject of its work. */
const MACHINERY = anyOf(
  words(`crons?, jobs?, heartbeats?, scheduler, gateway, tokens?, o?auth*\\d?, api, login, credentials?, api keys?, quota, credits?, billing,
    rate.limit*, backups?, sync, push, deploy*, ci, pipeline, webhook, daemon, sandbox, provider, browser, ssh, smtp, disk, delivery, plugin, mcp, failed with`),
  "(?<=\\p{sc=Han})(?:cron|token|api|gateway)|定时任务|定時任務|网关|認證|认证|登录|授权|额度|配额|备份|備份|同步|推送|浏览器|瀏覽器|模型|磁盘|邮箱|脚本|插件",
);

/** Whether what went wrong is something that it runs on. */
export function isOfMachinery(text: string): boolean {
  return text
    .split(/[;—；]|\. /)
    .some((clause) => (MISHAP.test(clause) || STANDS.test(clause)) && MACHINERY.test(clause));
}

/** Whether a line of a report warns of a mishap, and does not merely mention one. */
export function isAlarm(line: string): boolean {
  return MISHAP.test(line) && (/[⚠❌🚨🔴⛔]/u.test(line) || isOfMachinery(line)) && !DENIAL.test(line);
}

export const TICKED = /^\W*\[x\]|~~|^[^❌]*[✅✔✓][^❌]*$/iu;

/** The matter is closed. */
export const SETTLED = anyOf(
  words(
    "resolved, fixed, recovered, restored, patched, purged, pruned, unblocked, no longer, gelöst, behoben, resuelto, resolvido, résolu, исправлен*, решен*",
  ),
  "已解决|已修复|已恢复|解決済|해결",
);

/** A repair. The same one, made day after day, has not held. */
export const REPAIR = anyOf(
  `^(?:[^:]{1,24}(?::\\d\\d\\)?)?: )?\\W*(?:\\p{L}+\\W+)?${words("fix, fixed, autofix, auto-fix, hotfix, revert*, restor*, repair*, restart*, retry, recover*, rollback, corrig*, исправ*")}`,
  "^\\W*(?:修复|修正|回滚|重启|수정)(?![率数次])",
);

/** The same line says how it got by. */
export const GOT_BY = anyOf(
  words("instead, switched to, retried, then succeeded, as expected, expected, harmless, not critical"),
  "改用|已切换|重试成功|后恢复",
);

/** A heading over how a trouble was ended. */
export const REMEDY = anyOf(
  words("fix, fixes, solution, resolution, workaround, lösung, solución, solução, решение"),
  "修复|修復|解决|解決|해결",
);

/** It needs what only a person can give. */
export const ASKING = anyOf(
  words(`unanswered, no (?:reply|response|answer) from,
    (?:needs?|requires?|pending) (?:\\S+ ){0,2}(?:approval|decision|confirmation|answer|reply|sign-off|go-ahead),
    (?:needs?|requires?|pending) (?:your|human|\\S+['’]s) (?:input|review|action|attention),
    (?:needs?|ask|asked) (?:the |a |my )?(?:human|owner|operator)s?, (?:action|decision|approval|input) (?:required|needed),
    (?:requires?|pending|needs?) manual`),
  "待确认|待確認|待回复|待批|需要\\p{L}{0,4}(?:确认|確認|手动|手動)|請確認|请确认|需要?人[类類工]",
);

/** "Anything that is sent needs approval" says how things are done, and not that anything waits. */
export const A_RULE = anyOf(
  words("any, anything, always, never, must, should, when, before, requires"),
  "必须|必須|任何|(?: / [^/]+){3}",
);

/** An item that does not move. */
export const STALLED = anyOf(words("blocked on, on hold, stalled, still pending, overdue"), "⏸");

/** A heading over what is still to be done, or a line that says so of itself. */
export const UNDONE = anyOf(
  words(`pending, outstanding, unresolved, open (?:items|issues|questions|loops|threads), carr(?:ied|y).(?:forward|over),
    still (?:needs?|open|missing), ausstehend*, pendientes?, pendentes?, pendências?`),
  "\\bday \\d+\\b(?<=since .{4,24})|待办|待辦|待处理|待處理|待解决|未完成|未解决|仍未|尚未|未対応|미해결",
);

export const PLANS = anyOf(
  words("to.?dos?, next, action items, priorities, follow.ups?, tomorrow, blockers"),
  "下一步|明日|明天",
);

/** It waits, but perhaps only for a build or for its next turn. */
export const WAITING = anyOf(
  words(`waiting (?:for|on), awaiting, awaits, warte* auf, ausstehend*, esperando, a la espera, pendiente de, aguardando,
    en attente, in attesa, жд[уёе]*, ожида*, đang chờ, chờ, menunggu, bekl*, czeka*, wacht op`),
  "等待|待ち|대기|기다",
);

const PERSON = anyOf(
  "(?<![\\w/])@\\p{L}",
  words(
    "your?, humans?, owner, operator, user, boss, founder, approv*, sign.off, freigabe, aprob*, aprova*, usu[aá]rio, пользовател*",
  ),
  "用户|用戶|主人|老板|老闆|你|您|人工|人类|人類|批准|审批|承認|승인",
);

/** A person, or what one gives. */
export const SOMEONE = anyOf(
  PERSON.source,
  words(`deci[sd]*, décis*, answers?, repl[yi]*, confirm*, reviews?, credentials, PRs?, pull requests?, antwort*, entscheidung,
    rückmeldung, respuesta, resposta, réponse, risposta, ответ*, решени*, подтвержд*, xác nhận, phản hồi, konfirmasi, onay*`),
  "手动|确认|確認|回复|回覆|指示|决定|決定|授权|返信|확인|답변",
);

/** It leaves no doubt that a person is awaited. */
export const WAITS_FOR_A_PERSON = anyOf(
  `(?:${WAITING.source}).{0,20}(?:${PERSON.source}|review|决定)`,
  `(?:${PERSON.source}).{0,6}(?:待ち|대기|기다)`,
);

/** It gives a matter's age: "for 3 weeks", "20 days overdue". */
export const AGE = anyOf(
  "(?<!(?:in|every|last|next|within) )\\b(?:[3-9]|\\d\\d+)\\+? (?:days|weeks)\\b|\\b2\\+? weeks\\b|[,—] day \\d+\\b",
  "已\\p{L}{0,2} ?\\d+ ?[天周]",
);

const NAME = "\\p{Lu}\\p{Ll}{2,}";
/** Whom it waits for: "awaiting Ana", "Ana's decision". A name is known by its capital. */
export const WHOM = new RegExp(
  `(?:(?:[Ww]aiting (?:for|on)|[Aa]waiting|awaits|[Bb]locked on|(?:reply|response|answer) from) |等待 ?)(${NAME})\\b(?! \\d)|(?<=[ (])(${NAME})(?:['’]s)? (?:action|decision|approval|input)\\b`,
  "u",
);

/** "Still needs Ana", or "Ana needs to sign in". */
export const NEEDS_SOMEONE =
  /(?:[Pp]ending|[Ss]kipped|[Bb]lock\w+|[Ss]till)\b.*\bneeds? \p{Lu}\p{Ll}+\b|(?<!^|[.:] )\b\p{Lu}\p{Ll}+ (?:still )?(?:needs|has) to\b|^\p{Lu}\p{Ll}+ (?:still )?(?:needs|has) to (?:approve|check|choose|confirm|decide|log|provide|re-?auth|review|sign)/u;
export const UNTICKED = /^\s*(?:[-*+]|\d+[.)])?\s*(?:\[ \]|[☐⬜⏳])/u;
/** A mention, or a question. */
export const ADDRESS = /(?<![\w/])@\p{L}|[?？]/u;
