import { translator } from "../../../language.js";
import { shared } from "../campaign.js";

export const t = translator({
  ...shared,
  counter: ["Prize counter", "兑奖台"],
  token: ["Paste the counter's token, or its link", "请粘贴兑奖台的令牌或链接"],
  refused: [
    "That token does not work, or has been replaced. Ask the campaign's operator for the current one.",
    "令牌无效，或已被更换。请向活动运营方索取新的令牌。",
  ],
  signIn: ["Open the counter", "进入兑奖台"],
  voucher: ["Voucher", "兑奖码"],
  lookUp: ["Look up", "查询"],
  unfocused: [
    "Scans are going to another window. Switch back to this one.",
    "当前窗口未激活，扫码不会输入到这里。请切换回来。",
  ],
  redeem: ["Redeem (F2)", "核销（F2）"],
  winner: ["Winner: ", "中奖者："],
  redeemedAt: ["Redeemed {time}", "核销时间：{time}"],
  here: ["This counter redeemed it, and showed that at the time.", "是本兑奖台核销的，当时已提示发放。"],
  perhapsHere: [
    "That may have been this counter's unanswered attempt, made with another token. Ask the operator.",
    "这可能就是本兑奖台先前用另一个令牌发出、却没有收到回复的那次核销。请联系运营方。",
  ],
  skipped: [
    "This is about the earlier voucher, {code}. The one scanned since was not looked up: scan it again afterwards.",
    "这里显示的是上一个兑奖码 {code}。之后扫的那个还没有查询，请稍后重扫。",
  ],

  ready: ["Scan or type a voucher", "请扫描或输入兑奖码"],
  readyAdvice: ["After typing, press Enter.", "手动输入后请按回车键。"],
  checking: ["Looking it up…", "正在查询…"],
  checkingAdvice: ["Please wait.", "请稍候。"],
  good: ["Valid, not yet redeemed", "有效，尚未核销"],
  goodAdvice: ["Redeem it before you give out the prize. Esc cancels.", "请先核销，再发奖品。按 Esc 取消。"],
  redeeming: ["Redeeming…", "正在核销…"],
  redeemingAdvice: ["Do not hand anything over yet.", "请先不要发放奖品。"],
  unsure: ["Not confirmed yet", "核销结果尚未确认"],
  unsureAdvice: [
    "Do not hand anything over yet. This page keeps asking, also after a reload.",
    "请先不要发放奖品。本页会自动重试，刷新后也会继续。",
  ],
  handOver: ["Hand it over", "请发放奖品"],
  handOverAdvice: ["This counter has redeemed it.", "本兑奖台已核销成功。"],
  used: ["Already used", "此码已用过"],
  usedAdvice: ["Give nothing out.", "不要再次发放。"],
  suspended: ["Suspended", "此码已冻结"],
  suspendedAdvice: ["Its winner is banned. Give nothing out.", "中奖者已被取消资格，不要发放。"],
  unknown: ["No such voucher", "查无此码"],
  unknownAdvice: [
    "This campaign never issued it. Check it, and give nothing out.",
    "本次活动没有这个兑奖码。请核对，不要发放。",
  ],
  mistyped: ["Mistyped or misread", "输入有误"],
  mistypedAdvice: [
    "A voucher has 12 letters and digits, and no U. Scan or type it again.",
    "兑奖码由 12 个字母和数字组成，不含字母 U。请重新扫描或输入。",
  ],
  unanswered: ["Could not look it up", "查询失败"],
  unansweredAdvice: ["Give nothing out. Check the network, and scan it again.", "不要发放。请检查网络后重新扫描。"],
  unsaved: ["Not redeemed", "未能核销"],
  unsavedAdvice: [
    "This browser cannot save a redemption, so none was sent. Give nothing out. Allow site data, or use another browser.",
    "浏览器无法保存核销记录，因此没有提交。不要发放。请允许本网站保存数据，或换一个浏览器。",
  ],
});
