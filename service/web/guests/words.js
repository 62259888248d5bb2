import { translator } from "../language.js";

export const t = translator({
  hint: [
    "Type or paste the names, drop a file here, or give just a number.",
    "可输入或粘贴名单，把文件拖到这里，也可只填人数。",
  ],
  chooseFile: ["Choose a file (Excel, CSV or text)", "选择文件（Excel、CSV 或文本）"],
  removeFile: ["Remove the file", "移除文件"],
  tooLarge: [
    "This file is over 2 MB. Copy the list out of it, and paste that.",
    "文件超过 2 MB。请把名单复制出来再粘贴。",
  ],
  unreadable: ["This could not be opened. Choose one file, not a folder.", "无法打开。请选择一个文件，而不是文件夹。"],
  unanswered: ["No answer from the server, so the list is not read yet.", "服务器没有回应，名单还没有读取。"],
  reading: ["Reading the list…", "正在读取名单…"],
  again: ["Read it again", "重新读取"],
  named: ["{count} on the list:", "共 {count} 人："],
  unnamed: ["{count} at the table, by number", "共 {count} 人，按座位号称呼"],
  more: ["and {count} more", "另有 {count} 人"],
  nobody: ["Nobody is on the list.", "名单上还没有人。"],
  longName: [
    "A name has {most} characters at most. This is longer: {text}…",
    "名字最多 {most} 个字，这个太长了：{text}…",
  ],
  longRef: [
    "A ref has {most} characters at most. This is longer: {text}…",
    "编号最多 {most} 个字，这个太长了：{text}…",
  ],
  longGroup: [
    "A group has {most} characters at most. That of {name} is longer: {text}…",
    "部门最多 {most} 个字，{name}的太长了：{text}…",
  ],
  longTable: [
    "A table's label has {most} characters at most. That of {name} is longer: {text}…",
    "桌号最多 {most} 个字，{name}的太长了：{text}…",
  ],
  inRow: ["Row {row}: {detail}", "第 {row} 行：{detail}"],
  sameRef: [
    "{first} and {second} have the same ref, {ref}. Untick one, or set “Refs (IDs)” to “None”.",
    "{first}和{second}的编号都是 {ref}。请去掉一位，或把“编号”设为“无”。",
  ],
  question: ["Are these the right people? If not, put it right below.", "是这些人吗？如果不对，请在下面调整。"],
  confirm: ["Yes, that is right", "对，就是这些人"],
  unconfirmed: ["First say whether the list was read rightly.", "请先确认名单读得对不对。"],
  adjust: ["Pick the columns and rows", "选择列和行"],

  sheet: ["Sheet", "工作表"],
  encoding: ["Encoding", "文字编码"],
  heading: ["Heading row", "标题行"],
  name: ["Names", "姓名"],
  namePart: ["Rest of the name", "姓名的其余部分"],
  ref: ["Refs (IDs)", "编号"],
  group: ["Groups", "部门"],
  table: ["Tables", "桌号"],
  none: ["None", "无"],
  everyCell: ["Every cell", "每格一人"],

  grid: ["The list as it was read", "读到的名单"],
  find: ["Find rows", "查找"],
  allRows: ["Include all these rows", "包含全部这些行"],
  include: ["Include {names}", "包含{names}"],
  shown: ["{first}–{last} of {count}", "第 {first}–{last} 行，共 {count} 行"],
  noRows: ["No row has that.", "没有找到。"],
  previous: ["Previous rows", "上一页"],
  next: ["Next rows", "下一页"],
});
