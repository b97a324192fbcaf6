// What shows that a line is of a trouble, or of its end.

import { anyOf, NEGATION, words } from "./patterns";

/** That something did not work, as a code or in the languages in which agents mostly write. */
const FAULT = anyOf(
  "(?<![\\w#$.,/-]|(?:session|entry|day|run|issue) )(?:40[13]|429|50[23])(?![\\w%/-]|[.,]\\d)(?= *(?:error|unauth|forbid|invalid|too many|bad gate|when|on |for |from |again))",
  "\\b(?:HTTP ?[45]\\d\\d|ENOENT|EACCES|EPERM|ENOSPC|ETIMEDOUT|ECONN[A-Z]+|SIGKILL|OOM)\\b",
  words(`failed, failing, errored, timed out, timing out, broken, crashed, crashing, unreachable, unavailable,
    unauthori[sz]ed, disconnected, degraded, aborted, incomplete (?:\\S+ )?(?:run|session|cycle)s?,
    not (?:working|running|responding|configured|set|found|installed|delivered|authenticated|logged in|available|reachable), is down,
    still down, (?:does not|doesn['’]t|no longer) (?:exists?|works?), no such file, out of (?:credits?|memory|disk|quota|space), hangs, hung,
    insufficient (?:\\S+ )?(?:credits?|balance|funds|quota|permissions?), (?:cannot|can['’]t|unable to) (?:connect|access|reach|authenticate|send|push),
    fehlgeschlagen, kaputt, fall[óo], fallid*, falhou, fallit*, échoué*, сбо[йя], не удалось, не работает, недоступ*, упал*, thất bại, gagal,
    başarısız, mislukt`),
  // Before another noun, as in "lessons from failure" or "timeout value", these name a subject.
  "(?:失败|失敗|故障|失效|超时|逾時)(?!(?![了后後次中])\\p{sc=Han})",
  "不存在|未找到|崩溃|崩潰|余额不足|额度不足|断连|报错|不可用|실패",
  "[无無]法\\p{sc=Han}{0,2}(?:连接|連線|連接|访问|存取|使用|发送|發送|推送|登录|登入|获取|取得|执行|執行|运行|启动|啟動|读取|写入)",
  // A setting or a key, known by its underscore.
  "\\p{L}_\\p{L}+ (?:is |are )?(?:still )?(?:missing|unset|absent)\\b",
);

/** That something was stopped. It is as often a rule at work, or its own verdict on a thing, as a fault. */
const STOP = anyOf(
  words(`denied, refused, rejected, blocked, stuck, exhausted, exceeded, rate.limited, offline, suspended, banned, expired, expiring,
    abgelaufen, blockiert, caducad*, expirad*, expirou, bloquead*, bloqué*, expiré*, истек*, истёк*, hết hạn`),
  "(?:过期|過期)(?!(?![了后後次中])\\p{sc=Han})|无法|無法|卡住|限流|期限切れ|만료",
);

export const MISHAP = anyOf(FAULT.source, STOP.source);

/** These are as often a subject of its work, so they count only as a label, or where it speaks of its machinery. */
const ERROR = anyOf(
  "\\b(?:HTTP|status|code) ?:? ?[45]\\d\\d\\b",
  words(`fails, failures?, errors?, timeouts?, crashes, invalid, unable to, could not, fehler*, erros?, errore, falha, échec*,
    erreur*, ошибк*, lỗi, hata, błąd`),
  "(?:错误|錯誤|异常|異常)(?!\\p{sc=Han})|エラー|오류|에러",
);

const TROUBLE = anyOf(MISHAP.source, ERROR.source);
const LABELLED_ERROR = anyOf(`^\\P{L}*(?:\\p{L}+ )?(?:${ERROR.source})[:：]`);

/** The line says that there was no trouble, only supposes some, or is a tally. */
export const DENIAL = anyOf(
  `(?!${MISHAP.source})${NEGATION}\\W+(?:\\p{L}+\\W+){0,2}(?:${TROUBLE.source})`,
  `(?:${TROUBLE.source})(?: \\p{L}+(?=[*_]*:))?[^\\p{L}\\p{N}]{1,6}(?:0|ok|healthy|green|none|no|nil|n/a|keine|ninguno|нет|无|なし|없음)(?![\\p{L}\\p{N}]|\\.\\d| \\p{Ll})`,
  "\\d failed, \\d+ passed|(?:errors|failures|错误|失败)[:：] ?\\d+(?![\\d+]| ?[a-z])",
  words("if, any, unless, in case, whenever, falls, wenn, si, se, если, nếu"),
  "(?:无|無|没有|沒有|未发现|0 ?个?)\\p{L}{0,2}(?:失败|失敗|错误|錯誤|异常|異常|报错|故障)|如果|若",
);

const STILL = `${words("still, keeps?, kept, repeatedly, immer noch, weiterhin, sigue, ainda, toujours, снова, опять, вс[её] ещ[её], vẫn, masih")} |(?:仍然?|依然|依旧|还是|還是|一直|反复|反覆)\\p{L}{0,2}`;

/** It says itself that a trouble is not new: "still failing", "failed again", "an error every ten minutes". */
export const GOES_ON = anyOf(
  `(?:${STILL})(?:${FAULT.source}|blocked|stuck)`,
  `(?:${MISHAP.source}) (?:yet )?again\\b`,
  "\\b(?:restart|dropp|crash|fail|disconnect)ing every ~?\\d",
);

/** It says how things stand, and not what once happened: "is blocked", "access is off". */
const STANDS = anyOf(
  `\\b(?:is|are|remains?) (?:currently |now |also )?(?:${MISHAP.source}|(?:off|down|dead|invalid)\\b)`,
  `(?:目前|当前|當前|暂时?|持续|持續|连续|連續)\\p{L}{0,6}(?:${MISHAP.source})`,
);

/** A person says that its work has not helped. */
export const NOT_YET = anyOf(
  "\\bstill\\b.{0,25}(?:\\bnot?\\b|n['’]t|error|fail|broken|same)|\\bkeeps? (?:getting|failing)|\\bsame (?:error|issue|problem)",
  "\\b(?:did|does)(?:n['’]?t| not) (?:work|fix|help)|immer noch nicht|sigue sin|ainda não funciona|toujours pas",
  "还是[不没报有]|還是[不沒有]|仍然[不没报]|вс[её] равно|опять",
);

/** What an agent runs on. These words are the same in most languages, and trouble with one is seldom the subject of its work. */
const MACHINERY = anyOf(
  words(`crons?, jobs?, heartbeats?, scheduler, gateway, tokens?, o?auth*\\d?, api, login, credentials?, quota, credits?, billing,
    rate.limits?, backups?, sync, push, deploy*, ci, pipeline, webhook, daemon, sandbox, provider, browser, ssh, smtp, disk, delivery, plugin, mcp, proxy, failed with`),
  "(?<=\\p{sc=Han})(?:cron|token|api|gateway)|定时任务|定時任務|接口|网关|認證|认证|登录|授权|额度|配额|备份|備份|同步|推送|浏览器|瀏覽器|模型|磁盘|邮箱|脚本|插件",
);

/** Whether what went wrong is something that it runs on. */
export function isOfMachinery(text: string): boolean {
  return text
    .split(/[;—；]|\. /)
    .some((clause) => (MISHAP.test(clause) || STANDS.test(clause)) && MACHINERY.test(clause));
}

/** Whether it names something that it runs on, a status or a setting, so that there is a thing to mend. */
export function namesWhatToMend(text: string): boolean {
  return MACHINERY.test(text) || /\b[45]\d\d\b|\p{L}_\p{L}/u.test(text);
}

/** `ownWords` is the line without what it quotes. */
export function tellsOfTrouble(text: string, ownWords: string): boolean {
  if (FAULT.test(text) || GOES_ON.test(text) || isOfMachinery(text)) return true;
  return LABELLED_ERROR.test(ownWords) || (ERROR.test(ownWords) && MACHINERY.test(ownWords));
}

/** Whether a line of a report warns of a mishap, and does not merely mention one. */
export function isAlarm(line: string): boolean {
  return MISHAP.test(line) && (/[⚠❌🚨🔴⛔]/u.test(line) || isOfMachinery(line)) && !DENIAL.test(line);
}

export const TICKED = /~~|^(?!.*❌).*[✅✔✓]/u;

/** As a heading, this closes all that is listed below it. */
export const RESOLVED = anyOf(
  `(?<!(?:${NEGATION}|n['’]t|nicht|não|pas|не) (?:yet |been )?)${words("resolved, fixed, gelöst, behoben, resuelto, resolvido, résolu, исправлен*, решен*")}`,
  "已解决|已修复|解決済|해결",
);

/** The matter is closed. */
export const SETTLED = anyOf(
  RESOLVED.source,
  words("recovered, restored, patched, purged, pruned, unblocked, no longer"),
  "已恢复|已结束",
);

/** A repair. The same one, made day after day, has not held. */
export const REPAIR = anyOf(
  `^(?:[^:]{1,24}(?::\\d\\d\\)?)?: )?\\W*(?:\\p{L}+\\W+)?${words("fix, fixed, autofix, auto-fix, hotfix, revert*, restor*, repair*, restart*, retry, recover*, rollback, corrig*, исправ*")}`,
  "^\\P{L}*(?:修复|修正|回滚|重启|수정)(?![率数次])",
);

/** The same line says how it got by. */
export const GOT_BY = anyOf(
  words("instead, switched to, retried, then succeeded, expected, not critical"),
  "改用|已切换|重试成功|后恢复",
);

/** It says itself that the trouble does no harm. */
export const HARMLESS = anyOf(
  words("non.?blocking, harmless, benign, cosmetic, as expected"),
  "不阻塞|不影响|非紧急|非阻塞",
);

/** A heading over what is only thought of, or written for others. */
export const SUPPOSED = anyOf(
  words("risks?, options, drafts?, examples?, templates?, rules, headlines, news"),
  "风险|風險|草稿|示例|模板|规则|規則|新闻|新聞",
);
