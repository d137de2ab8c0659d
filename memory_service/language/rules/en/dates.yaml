# A rule's groups and keys give: year, month, day; or a unit, moved by shift or by sign * count;
# or a weekday. The first rule to claim a stretch of text has it.
hint: |-
  \d|day|week|month|year|night|tomorrow|morning|evening|afternoon|
  \b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)
parts:
  month: |-
    (?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|
    sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b
  day: (?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b
  year: (?P<year>(?:19|20|21)\d\d)\b
  and_year: (?:\.?,? ?<year>)?
  weekday: (?P<weekday>mon|tues|wednes|thurs|fri|satur|sun)day\b
  unit: (?P<unit>day|weekend|week|month|year)s?\b
  count: |-
    (?P<count>\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|
    couple|few|several)(?: of)?
values: {
  jan: 1, feb: 2, mar: 3, apr: 4, may: 5, jun: 6, jul: 7, aug: 8, sep: 9, sept: 9, oct: 10, nov: 11,
  dec: 12, january: 1, february: 2, march: 3, april: 4, june: 6, july: 7, august: 8, september: 9,
  october: 10, november: 11, december: 12,
  mon: 1, tues: 2, wednes: 3, thurs: 4, fri: 5, satur: 6, sun: 7,
  a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
  ten: 10, eleven: 11, twelve: 12, couple: 2, few: 3, several: 4,
  last: -1, past: -1, previous: -1, this: 0, next: 1, coming: 1,
}
units: {day: day, weekend: weekend, week: week, month: month, year: year}
rules:
  - pattern: \b<year>[-/.](?P<month>[01]?\d)[-/.](?P<day>[0-3]?\d)(?!\d)
  # 03/04/2026 could be either order, so only a day past 12 is read.
  - pattern: \b(?P<day>1[3-9]|[23]\d)[-/.](?P<month>[01]?\d)[-/.]<year>
  - pattern: \b(?P<month>[01]?\d)[-/.](?P<day>1[3-9]|[23]\d)[-/.]<year>
  - pattern: \b<day> (?:of )?<month><and_year>
  - pattern: \b<month>\.? (?:the )?<day>(?!:)<and_year>
  - pattern: \b<month>,? (?:of )?<year>
  - pattern: \b(?:in|during|since|of|early|late|mid|last|this)[ -]<month>
  - pattern: \b(?:in|during|since|of) <year>
  - {pattern: \bday before yesterday\b, unit: day, shift: -2}
  - {pattern: \bday after tomorrow\b, unit: day, shift: 2}
  - {pattern: '\b(?:yesterday|last night)\b', unit: day, shift: -1}
  - {pattern: \btomorrow\b, unit: day, shift: 1}
  - {pattern: '\b(?:today|tonight|this (?:morning|afternoon|evening))\b', unit: day, shift: 0}
  - {pattern: '\b(?:last|past) <count> <unit>', sign: -1, until_today: true}
  - {pattern: '\bthe (?:last|past) <unit>(?! of)', shift: -1, until_today: true}
  - {pattern: '\b<count> <unit> (?:ago|back)\b', sign: -1}
  - {pattern: '\b<count> <unit> from (?:now|today)\b', sign: 1}
  - {pattern: \bin <count> <unit>, sign: 1}
  - {pattern: '\b<weekday> (?:of )?(?P<shift>last|this|next) week\b', unit: week}
  - {pattern: '\b(?P<shift>last|this|next) week,? (?:on )?<weekday>', unit: week}
  - pattern: \b(?:(?P<shift>last|past|previous|this|next|coming) )?<weekday>
  - pattern: \b(?P<shift>last|past|previous|this|next|coming) <unit>(?! of)
