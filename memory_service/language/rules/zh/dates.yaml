hint: '[天日周月年晚]|星期|礼拜'
parts:
  number: '[\d一二两三四五六七八九十]{1,3}'
  year: (?P<year>(?:19|20|21)\d\d) ?年 ?
  which_year: (?P<shift>[前去今明])年
  month: (?P<month><number>) ?月份?
  day: ' ?(?P<day><number>) ?[日号]'
  week: 周|星期|礼拜
  weekday: <week>(?P<weekday>[一二三四五六日天1-7])
  unit: (?P<unit>天|周末|周|星期|礼拜|月|年)
  count: (?P<count><number>|几) ?个?
  which: (?P<shift>上上|下下|[上这本下])一?个?
values: {
  一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 几: 3, 日: 7, 天: 7,
  上上: -2, 上: -1, 这: 0, 本: 0, 下: 1, 下下: 2, 大前: -3, 前: -2, 去: -1, 昨: -1, 今: 0, 明: 1, 后: 2, 大后: 3,
}
ten: 十
units: {天: day, 周末: weekend, 周: week, 星期: week, 礼拜: week, 月: month, 年: year}
rules:
  - pattern: <year>(?:<month><day>?)?
  - {pattern: '<which_year>(?:<month><day>?)?', unit: year}
  - {pattern: '(?:最近|过去|近|前)的?<count><unit>', sign: -1, until_today: true}
  - {pattern: '<count><unit>[以之]?前', sign: -1}
  - {pattern: '<count><unit>[以之]?后', sign: 1}
  - {pattern: '<which>月<day>?', unit: month}
  - pattern: <month><day>?
  - {pattern: '(?P<shift>大前|大后|[前昨今明后])天', unit: day}
  - {pattern: '(?P<shift>[昨今明])[日晚早]', unit: day}
  - {pattern: <which><weekday>, unit: week}
  - pattern: <which>(?P<unit>周末|<week>)
  - pattern: (?<![每一两三四五六七八九十\d])<weekday>
