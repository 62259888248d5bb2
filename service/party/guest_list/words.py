"""Tells whether a cell looks like a heading, a person's name, a title or a department."""

import re
import unicodedata
from functools import lru_cache

HAN = "\u3400-\u9fff\U00020000-\U0003134f"

_SIMPLIFIED = str.maketrans(
    "員賓單號編門組別稱參會與學隊備註電話機職務級屬暱總計報龍餅動處辦廳臺檯實來請無樓層暫間",
    "员宾单号编门组别称参会与学队备注电话机职务级属昵总计报龙饼动处办厅台台实来请无楼层暂间",
)
SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢"
    "姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温"
    "康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕季裴霍涂成苗"
    "谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景宫费卜冷"
    "晏席卫米柏宗瞿桂佟应臧闵邬边卞姬仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝洪赖萧诸上"
    "張劉陳楊黃趙吳孫馬羅鄭謝許韓馮鄧蔣葉蘇呂盧鍾鐘譚陸賈韋鄒閻龍賀顧龔萬錢嚴湯溫齊喬龐顏莊聶魯歐關蘭寧紀畢駱藍"
    "鮑華饒簡連麥費衛鄺賴蕭諸"
)

_WHO = "employee|guest|staff|player|attendee|participant|member|person|invitee|student"
_WHO_ZH = (
    "员工|职工|人员|宾客|嘉宾|贵宾|来宾|客人|玩家|成员|会员|学生|用户|"
    "(参会|参加|参与|报名|出席)(人员?|者)"
)
_NUMBER = "id|no|nr|num|number|code|#"
_HEADINGS = {
    "name": rf"(full|legal|real|your|{_WHO})?names?|({_WHO_ZH})?(姓名|名字|名称)",
    "who": rf"({_WHO}|user)s?|people|{_WHO_ZH}",
    "other_name": r"(chinese|english|display|nick|preferred|user)names?|"
    r"(中文|英文|真实)姓?名字?|.{0,2}昵称|名单",
    "first": r"(first|given|fore)names?|first|名",
    "middle": r"middle(names?)?",
    "last": r"(last|family|sur)names?|last|姓|姓氏",
    "ref": rf"({_WHO}|user|emp|badge|work)({_NUMBER})|u?uid|id|ref|reference|badge|"
    rf"({_WHO_ZH})(编?号|工号|编码|id)|工号|学号",
    "number": r"编号|number",
    "serial": r"序号?|no|nr|#|sn|index|row|serial(no|number)?|item",
    "group": r"(department|dept|team|group|division|unit)(name)?|"
    r"(所[属在]|.级)?(部门|科室|团队|小组|组别|班级)(名称)?",
    "firm": r"(company|organi[sz]ation)(name)?|(所[属在]|工作)?(公司|单位)(名称)?",
    "table": rf"(assigned|which)?(table|tbl)({_NUMBER}|name|assignment)?|"
    r"桌|.{0,4}桌[号次位名别]|[席台]号|席[位次]",
    "coming": r"rsvp(status)?|(willyou|areyou)?(attend(ing|ance)?|come|coming)|response|"
    r"[是能]否(参加|出席|到场)(晚宴|活动|聚餐)?|(出席|参加)情况|回复",
    "contact": r"e?mail(address)?|(tele|cell|mobile)?phone(no|number)?|mobile|tel|"
    r"(电话|手机)号?码?|联系(电话|方式)|(电子)?邮箱",
    "other": r"notes?|remarks?|comments?|gender|(job)?title|position|seat|status|floor|city|office|"
    r"meal|diet\w*|备注|性别|职[务位称]|岗位|座位号?|签[名到字]|状态|楼层|城市|办公地点|忌口",
}
_HEADING = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _HEADINGS.items()))
_PARENTHESES = re.compile(r"\(.*?\)")
_TITLE = re.compile(
    r"^#|[:!]|名单|名册|报名|接龙|晚[宴会]|中秋|博饼|活动|聚餐|[签一览记配排]表$|\d+[年月]|\d[-/.]\d\d?[-/.]\d|"
    r"\b(dinner|party|banquet|festival|mid.?autumn|roster|report|export(ed)?|generated|sign.?up|"
    rf"attend\w+|guests|players|names|seating|rsvp|({_WHO}|name) list|list of|20\d\d)\b"
)
_TITLE_OR_NAME = re.compile(r"\b(autumn|night|list)\b")
_TOTAL = re.compile(
    r".{1,8}[合小]计$|(以上)?[合总小共] ?计|总人?数|人数|共 ?\w{1,4} ?[人位名桌]|制表|填表|"
    r"审核人?:|备?注 ?:|"
    r"(grand |sub)?totals?( (guests|people|attend\w+|count|staff))? ?([:(\d]|$)|"
    r"((head ?)?count|sum) ?([:\d]|$)|\d+ (guests|people)"
)
_GROUP = re.compile(
    r"..(部|组|处|科|室|中心|公司|部门|团队)$|^(财务|研发|销售|市场|人事|行政|法务|技术|运营|采购)$|"
    r"\b(sales|legal|finance|marketing|engineering|operations|support|admin|hr|it|r&d|dept|department|team)\b"
)
_TABLE = re.compile(
    r"第? ?\w{1,3} ?号?桌|桌 ?\d+|table( ?#?\d+| \w{1,5})|(head|top|main|vip) table"
)
_CHINESE_NAME = re.compile(f"[{HAN}]{{2,4}}|[{HAN}]+([·•.][{HAN}]+)+|(?![男女是否无])[{HAN}]")
_NOT_IN_A_NAME = re.compile(r"[\d@,;、|/+=?&()\ufffd]| and |^thanks?\b|谢谢")
_PLACEHOLDER = re.compile(
    r"[\W_]+|[待未暂](定|分配|安排|确[认定]|分桌|排)中?|.*安排|暂?无|空[缺位]?|"
    r"tb[acd]|#?n/a|none|null|unassigned|pending|unknown|vacant|to be \w+|not assigned|"
    r"wait(ing)? ?list|候补"
)
_DECLINED = re.compile(
    r"not (attending|coming|going)|(can ?not|can.t|won.t|will not|unable to) (come|attend|make it)|"
    r"declined?|regrets?|cancell?ed|absent|(不能?|无法)(参加|出席|到场|来|去)了?|来不了|请假|缺席|已?取消"
)
_YES = re.compile(r"y(es)?|true|1|attending|coming|going|accepted|confirmed|是|参加|出席|[√✓✔]")
_NO = re.compile(r"no?|false|0|否|不|[×✗✘]")
_BETWEEN_NAMES = re.compile(r" ?(?:[、，,;；/&+\n]| and ) ?")
_DOUBLE_SURNAME = re.compile("(欧阳|歐陽|司马|司馬|司徒|上官|诸葛|諸葛|夏侯|皇甫) ")
_COMPANION = re.compile("姓名|名字|家属|配偶|name|spouse|partner|plus.?one")


@lru_cache(maxsize=1_024)
def folded(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).casefold().translate(_SIMPLIFIED)


@lru_cache(maxsize=1_024)
def heading_kind(cell: str) -> str | None:
    """Says what a heading labels, even in `姓 名*`, `Name (required)` and `部门 Department`."""
    whole = folded(cell[:60])
    return _heading_kind(_PARENTHESES.sub("", whole)) or _heading_kind(whole)


def _heading_kind(cell: str) -> str | None:
    text = re.sub(r"[^\w#]|_", "", cell)
    chinese, latin = re.sub(f"[^{HAN}]", "", text), re.sub(f"[{HAN}]", "", text)
    found = _HEADING.fullmatch(text)
    if not found and latin[1:].isalpha() and not has_surname(chinese):
        halves = [half for half in map(_HEADING.fullmatch, (chinese, latin)) if half]
        # One known half is enough, except in what may be a guest: 嘉宾 Ann, or 姓名：Ann.
        if halves[1:] or (halves and not halves[0]["who"] and ":" not in cell):
            found = halves[0]
    return next(kind for kind in _HEADINGS if found[kind]) if found else None


def is_chinese(text: str) -> bool:
    return bool(re.fullmatch(f"[{HAN} ]+", text))


def has_surname(text: str) -> bool:
    name = text.replace(" ", "")
    return len(name) > 1 and name[0] in SURNAMES and bool(_CHINESE_NAME.fullmatch(name))


def is_title(cell: str) -> bool:
    return bool(_TITLE.search(folded(cell))) and not (has_surname(cell) and len(cell) < 4)


def may_be_title(cell: str) -> bool:
    return bool(_TITLE_OR_NAME.search(folded(cell)))


def is_total(cell: str) -> bool:
    return bool(_TOTAL.match(folded(cell)))


def is_group(cell: str) -> bool:
    return bool(_GROUP.search(folded(cell))) and not (has_surname(cell) and cell[-1] == "科")


def table_label(cell: str) -> str | None:
    """Returns the table that a cell such as `第一桌（10人）：` names."""
    label = re.sub(r" ?([(（].*[)）])? ?[:：]?$", "", cell.strip("【】[]"))
    return label if _TABLE.fullmatch(folded(label)) and not heading_kind(label) else None


def is_placeholder(cell: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(_PARENTHESES.sub("", folded(cell).strip("()"))))


def is_yes(cell: str) -> bool:
    return bool(_YES.fullmatch(folded(cell)))


def is_no(cell: str) -> bool:
    return bool(_NO.fullmatch(folded(cell)))


@lru_cache(maxsize=1_024)
def may_have_declined(cell: str) -> bool:
    return is_no(cell) or bool(_DECLINED.search(folded(cell)))


@lru_cache(maxsize=1_024)
def has_declined(cell: str) -> bool:
    """It also matches one clause of a note, as in `Ann (cancelled)` or `出差，不参加`."""
    return any(
        _DECLINED.fullmatch(part.strip()) for part in re.split("[(),.。]| [-–—] ", folded(cell))
    )


def may_label_names(cell: str) -> bool:
    return not heading_kind(cell) and bool(_COMPANION.search(folded(cell)))


def may_be_person(cell: str) -> bool:
    """Tells whether a cell has the shape of a name, even if one of its words suggests a title."""
    if is_person(cell) or has_surname(re.split(f"[^{HAN}]", cell)[0]):
        return True
    if re.search(rf"[\d@:!#{HAN}]", folded(cell)) or len(cell.split()) > 4 or heading_kind(cell):
        return False
    return bool(re.search(r"\w", _TITLE.sub("", folded(cell))))


def people_in(cell: str) -> list[str]:
    """Divides a cell only into whole names, so `Moss, Ida` and `Ann & Bob Lee` stay as they are."""
    if is_chinese(cell) and not _DOUBLE_SURNAME.match(cell):
        parts = re.split(" ?(?<=..)[和与及](?=..) ?| ", cell)
        return parts if all(map(has_surname, parts)) else [cell]
    parts = _BETWEEN_NAMES.split(cell)
    are_whole = (is_chinese(part) or (" " in part and not part[0].islower()) for part in parts)
    return parts if all(are_whole) and all(map(is_person, parts)) else [cell]


def is_person(cell: str) -> bool:
    """Tells whether the cell could be a name, with nothing to suggest otherwise."""
    if not cell or _NOT_IN_A_NAME.search(folded(cell)) or len(cell.split()) > 5 or len(cell) > 64:
        return False
    if is_chinese(cell) and not _CHINESE_NAME.fullmatch(cell.replace(" ", "")):
        return False
    others = (is_title, is_total, is_group, table_label, heading_kind, is_placeholder, has_declined)
    return not any(test(cell) for test in others)
