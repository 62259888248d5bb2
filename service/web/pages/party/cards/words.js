import { translator } from "../../../language.js";
import { shared } from "../words.js";

export const t = translator({
  ...shared,
  heading: ["Cards and poster", "桌卡和海报"],
  desk: ["Desk", "工作台"],
  choice: ["What to print", "打印内容"],
  everything: ["The poster and all cards ({count})", "海报和全部桌卡（{count} 张）"],
  poster: ["Only the poster", "仅海报"],
  organiser: ["The organiser's sheet, with your code", "组织者凭证（含你的口令）"],
  print: ["Print", "打印"],
  reading: ["Reading the party…", "正在读取活动…"],
  loading: ["Making the QR codes: {done} of {count}…", "正在生成二维码：{done}／{count}…"],
  ready: ["Ready. Pages: {count}.", "已就绪，共 {count} 页。"],
  advice: [
    "Print on one side of A4 or Letter, upright. The codes lead to {address}, so first scan one with a phone on the network that guests will use.",
    "请用 A4 或 Letter 纸纵向单面打印。二维码指向 {address}，请先用连着现场网络的手机扫一个试试。",
  ],
  unready: [
    "The cards are not ready to print. The page says why; when it is ready, use its Print button.",
    "桌卡还不能打印，原因见页面提示。就绪后请按页面上的“打印”。",
  ],
  local: [
    "There are no cards until you enter, above, an address that phones can open.",
    "请先在上面填入手机能打开的地址，才能生成桌卡。",
  ],
  localPublicUrl: [
    "Phones cannot open the address in JINHUA_PUBLIC_URL. Ask whoever runs this service to change it.",
    "手机打不开 JINHUA_PUBLIC_URL 里的地址，请让本服务的管理员修改。",
  ],
  noSuchTable: ["The party has no such table. Choose what to print.", "这场活动没有这一桌，请重新选择。"],
  notOrganiser: [
    "Only the organiser can print the cards. Open the organiser's latest link, and come here from the desk.",
    "只有组织者能打印桌卡。请打开最新的组织者链接，再从工作台进入。",
  ],

  findYours: ["Find your table", "扫码查桌号"],
  findHint: ["Scan the code, and type your name.", "扫一扫，输入姓名，就知道坐哪一桌。"],
  scan: ["Scan the code and pick your name, to follow the game on your phone.", "扫码选择你的名字，用手机参加。"],
  cut: ["✂ Cut this off before the card goes on the table", "✂ 摆上桌之前，请沿虚线剪下"],
  captainOnly: ["For the captain alone", "仅限桌长"],
  captainHint: [
    "Whoever scans this runs the table, and can enter and change its rolls. Hand it to the captain, and let nobody else see or photograph it.",
    "扫这个码就能主持本桌，录入和更改点数。请交给桌长本人，不要让别人看到或拍照。",
  ],
  typeCode: ["If it will not scan, open {address} and type this code:", "扫不了码时，请打开 {address}，输入口令："],
  organiserOnly: ["For the organiser alone", "仅限组织者"],
  organiserHint: [
    "Whoever scans this runs the whole party. Keep it with you, and let nobody else see or photograph it.",
    "扫这个码就能管理整场活动。请随身保管，不要让别人看到或拍照。",
  ],
});
