parts:
  amount: \d{1,3}(?:\.\d{3}){1,4}(?:,\d{1,2})?(?!\d)|(?!\d{5,},\d)\d[\d,]{0,15}(?:\.\d{1,4})?
  currency: usd|eur|gbp|cny|rmb|jpy|inr|chf|cad|aud|hkd|sgd
  in_url: '[!#-&(-;=?-Z_a-z~]'
  seed_word: (?!(?:the|and|for|you|that|with|this|was|are|but|not|have|from|can|has|its|what|how)\b)[a-z]{3,8}\b
  seed_words: (?:<seed_word> ){11,23}<seed_word>
  letter: '[\w\u00c0-\u024f]'
  number_word: id|ids|number|numbers|num|no\b\.?|nr\b\.?|code|reference|ref\b\.?
  answer_end: ' ?(?:[.,;:!?)](?![!-~])|$|[^ -~])| (?:and|or|but|on|at|i|here|again|with|pw|pass\w*|[\w.]{1,40}@\w+)(?![a-z])'

# Values whose kind shows in their shape. The first to claim a stretch of text has it.
shapes:
  url: |-
    (?:https?://|\bwww\.|(?<![\w@./-])(?:[a-z0-9-]{1,63}\.){1,4}(?:com|org|net|io|dev|cn)/)
    <in_url>{2,2000}(?<![.,;:!?)*])
  email: |-
    (?<!<letter>)(?=[^\s@]{1,64}@)<letter>(?:<letter>|[+-]|[.'](?!\.))*+@
    (?:<letter>|-){1,63}(?:\.[a-z0-9-]{1,63}){1,6}\b
  amount: |-
    (?:[$€£¥￥₹₩]|\b<currency>) ?<amount>(?:[km]\b| (?:million|billion))?(?<!,)|
    (?<![\w.,-])<amount> ?(?:€|(?:dollars?|euros?|pounds|bucks|yuan|yen|rupees|
    <currency>(?! ?\d))\b)
  time: |-
    (?<![\w:.])(?:[012]?\d:[0-5]\d(?::[0-5]\d)?(?: ?[ap]m\b)?|[01]?\d ?[ap]m\b)(?![\w:])
  ip_address: (?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\w)
  version: |-
    (?<![\w.])(?:v\d{1,3}(?:\.\d{1,4}){1,3}|\d{1,2}\.\d{1,3}\.\d{1,3}|
    (?<=version )\d{1,4}(?:\.\d{1,4}){0,3}|
    (?:(?<=\bios )|(?<=node )|(?<=java )|(?<=build )|(?<=macos )|(?<=python )|(?<=ubuntu )|
    (?<=android )|
    (?<=release ))\d{1,4}(?:\.\d{1,4}){1,3})(?:-(?:rc|beta|alpha)[.\d]{0,4})?(?!\.?\w)
  account_id: '\b[a-z]{2}\d\d [a-z0-9]{4}(?: \d{4}){2,6}(?: \d{1,3})?\b'  # an IBAN
  identifier: (?<![\w:])[\da-f]{2}(?::[\da-f]{2}){5}(?![\w:])  # a MAC address
  tracking_number: \b1z[a-z0-9]{16}\b
  phone: |-
    (?:(?<![\w+-])|(?=\())(?:(?:\+\d{1,3}|
    \(\+\d{1,3}\))[ -]?(?:\(\d{1,4}\)[ -]?)?\d{1,12}(?:[ .-]\d{2,8}){0,4}(?<=[\d ().-]{7})|
    (?:1-)?\d{3}[.-]\d{3}[.-]\d{4}|0\d{2,4}[ -]\d{3,4}[ -]?\d{3,4}|(?<!\d )0\d \d{4} \d{4})(?!-?\w)|
    (?:\b1[ -])?(?:\(|(?<![\w+-]))(?:0\d|\d{3,4})\) ?\d{3,4} ?[.-]? ?\d{4}(?!-?\d)
  username: (?<![\w@.])@[a-z][\w.-]{1,30}\w(?<!\.com)(?<!\.org)(?![\w/]|\.\w)

# Words that announce a value of a kind, or ask for one.
cues:
  secret: |-
    (?<!1)pass?(?: ?word|code|phrase|wd)(?! manager)|pwd?|(?<=_)pass|t?otp|ssn|aadhaar|
    social security(?! (?!n[ou]|is\b|was\b|and\b|please|pl[sz])[a-z])|(?:(?<=ur )|(?<=my ))social(?![ -]?[a-z])|social(?= is \d)|pass(?= is \S*[\d!])|
    (?:security|secret|recovery) (?:answer|question)|memorable (?:word|information)|
    maiden name(?=\?)|
    (?:api|access|private|license|auth|secret)[ _-]?(?:key|token)|
    (?:verification|sec(?:urity)?|one[ -]time(?: [\w-]+)?|sign[ -]?in|2fa|mfa|auth|authentication|
    login|sms|recovery|backup|digit|authenticator|activation|authori[sz]ation|factor|bypass) codes?
  pin: pin|cvv2?|cvc|cid|puk|(?:digits|three|four) (?:on|from) (?:the )?(?:back|front)(?= of (?:the|my|your) card|(?! of))
  card: card[ _]?(?:number|no)
  # A secret only where the value follows directly.
  maybe_secret: |-
    secret|token|2fa|tax id|ni(?= number)|nino|national (?:id|insurance|identity(?= (?:n[ou]|card)))|dni|nie|nric|cpf|
    bsn|pesel|
    passport|id card|driver'?s licen[cs]e|
    (?:credit|debit|bank|visa) card|mastercard|amex
  username: user[ _]?name|login|(?:(?<=my )|(?<=ur )|(?<=the ))handle|handle(?=:)|
    (?:screen|display|account|in[ -]game|nick) ?name|gamer ?tag|ign
  tracking_number: tracking|awb|shipment|waybill|parcel|package
  order_id: orders?|purchase|po(?= ?#? ?\d)
  invoice_id: invoice|receipt|transaction|payment
  ticket_id: tickets?|case|issue|incident|complaint|claim|rma|request
  booking_reference: booking|reservation|confirmation|pnr|locator|reference|ref
  account_id: account|acct|customer|member(?:ship)?|policy|subscription|loyalty|iban|user(?=[ _]?id)|uid
  product_id: product|item|sku|model|serial|part|asin|isbn
  flight: flights?|flying
  train: trains?
  phone: |-
    (?:tele|cell ?)?phone|mobile|cell|tel|fax|whatsapp|contact|(?:call|ring|text)(?: me| us| them)?|
    reach me|
    my number
  postcode: post[ _]?code|zip(?:[ _]?code)?|postal[ _]code
  email: e-?mail
  identifier: id|code|number|room|seat|gate|plate|coupon|voucher
# After a cue, this shows that a value is meant, and not the thing itself.
naming: '[ _]?(?:#|<number_word>)'
# Written without a space before the value, and no part of it.
glued_naming: (?:no|nr|num|number|id|ref)\.|(?:uid|cvv|cvc|pin|otp)(?=\d{3})
cue_edges: ['(?<![a-z])', '(?=id\b|number|[^a-z]|$)']

# What may stand between a cue and its value.
link: (?:[\s:=#"'`*_.,-]|\b(?:is|was|are|be|would|will|should|it|its|s|to|of|now)\b|<number_word>){0,24}
# A link that leaves no doubt, so that a plain word or short number after it is the value.
firm_link: '[:=#]|\b(?:is|was|to)\b|<number_word>'
# What joins "password" or "username" to a value that may be any word.
word_link: |-
  (?: (?:for|of|on) (?:[\w'.@-]{1,30} ){0,2}?[\w'.@-]{1,30})?
  \x20?(?:["'*]{0,2} ?[:=]|(?<= )(?:is|was|to)(?: now)?[ :])[\s"'`*]{0,4}+
  (?![a-z]+ed (?:on|in|by|with|to|at|as|for|every)\b)
# What stands before and after a cue that follows its value.
label_link: ' (?:is|was|as) (?:my|the|our) (?:new |old )?$'
label_end: '(?: <number_word>)?(?: ?[.,;!)\n]|\s*$| (?:and|but|for|on|if)\b)'
# After a secret's cue, this leads to whose it is, and not to the secret.
owner_link: '\b(?:for|under|about|regarding|check(?: on)?) $'
# Before a secret's cue, this says that the speaker does not have it; unless they go on to recall it.
lacking: |-
  \b(?:forg[eo]t(?:ten)?|lost|(?:\w+n'?t|not|cannot) (?:remember|recall|know|have))(?: \w+){0,2} $
recalling: '[:=]|\b(?:is|was|be|it''?s|tried|maybe|think|like|to|or)\b'
# With this before it, a value belongs to a secret's cue in the sentence before.
tried: \b(?:it (?:is|was)|it'?s|i put|tried|typed|typing|entered|entering|using) ["']?
# A password of several words.
phrase: |-
  [a-z]{2,12}(?: (?!(?:and|or|but|so|for|with|on|in|at|to|if|as|by|i|it|is|my|the|now|btw|please|
  thanks?|which|that|can|from|though)\b)[a-z\d]{1,12}){2,5}(?![!#-&*+\-/-9@-~])
# What may stand between two values of one list.
list_link: '[\s,;/&"]{0,4}(?:(?:and|or)\s)?[\s#"]{0,3}'
# A turn that is one word, which is the group.
lone_word: |-
  [^\w\u4e00-\u9fff]{0,3}(?:(?:it'?s|it (?:is|was)|(?:it )?should be|i think|sure|
  yes)[, ]{1,2}){0,3}
  ([!-~]{3,64}?)(?<!\.)[\s.。]{0,3}
# A word, which is the group, where a longer turn would have its answer.
answer: |-
  (?:^|(?<=[,.:!?] )|(?<=[^ -~])|(?<=[^ -~] )|
  \b(?:it'?s|is|was|be|i'?m|you'?re|under|as|and|try|maybe|probably|sorry|sry|think) )
  ([a-z][!#-&*+\--9@-~]{2,40}?)(?<!\.)(?=<answer_end>)
answer_end: <answer_end>

# Things with digits that name nothing.
not_identifier: |-
  (?!\d{4,}[1-9][a-z]$)\d+(?:[.,/-]\d+)?-?(?:st|nd|rd|th|s|x|k|m|g|p|d|h|ish|[kmcn]m|[km]g|[kmgt]b|
  [kmg]?hz|[kmg]bps|
  ml|oz|lbs?|ft|in|mph|rpm|fps|dpi|px|pt|mah|kwh?|hrs?|mins?|secs?|[ap]m)|
  [\d.]{1,5}(?:st|nd|rd|th)?(?:[-/][a-z]{2,})+|\d{1,4}[a-z]{4,}|[a-z]{3,}-\d{1,2}s?|(?:mid|early|
  late|pre|post)-\d+s?|
  \d+\.\d+(?:-[\d.]+)?[a-z]*|(?![\d-]{12})\d{1,4}(?:[-/x]\d{1,4}){1,2}|\d{1,3}0{4,}|
  (?:utf|sha|md|base|int|uint|float|html|css|web|oauth|win|ipv|python|covid|log|x86_)-?\d{1,3}|
  .*\.(?:py|js|ts|txt|png|jpe?g|pdf|csv|html|json|com|org|net|io|ai|edu|gov)
# Capitals before a number that are no part of it.
not_prefix: (?:<currency>|a[mst]|and|but|f?or|i[nst]|not?|o[fknr]|pm|the|to|u[kps]|was|eta|ps)\b
# After a number, these make it a quantity.
unit: |-
  \s?(?:%|(?:second|minute|min|hour|day|week|month|year|time|item|unit|piece|point|step|word|
  dollar|pound|mile|meter|seat|ticket|night|guest)s?\b|(?:people|of|more|percent)\b)
not_value: |-
  not|no|wrong|incorrect|invalid|expired|correct|encrypted|hashed|stored|saved|sent|updated|
  rejected|
  accepted|needed|compromised|off|down|slow|broken|fine|taken|right|required|missing|locked|reset|
  changed|the|a|
  an|my|your|his|her|our|their|this|that|it|too|still|also|just|being|already|case|weak|strong|safe|
  secure|blocked|
  lost|stolen|declined|working|valid|different|same|in|on|at|for|and|but|to|yes|yeah|ok|okay|sure|
  thanks|hi|hello|sorry|nope|please|what|why|none|null|true|false|here|there|which|where|used|now|
  be|get|log|access|string|typically|usually|generally|often|always|never|only|really|very|both|
  idk|dunno|gotcha|nevermind|nvm|thx|plz|hold|wait|forgot|huh|[hu]m+|uh+|lol|haha\w*
not_date: today

asking: |-
  \?|\b(?:please|pl[sz]|provide|(?:give|send|tell) me|need|enter|confirm|verify|share|
  what(?:'?s| is| was)|
  do (?:you|u) (?:have|know|remember)|read (?:me|it|back|out)|i meant|security question|
  (?:can|could|may|let) (?:i|me) (?:have|get|know))\b
# A sentence asks too if it is only this and a cue: "thanks, and your PIN".
bare_request: |-
  (?!.*\b(?:i|my|me)\b)(?:.{0,60}(?:,|\band|\bnow|\balso) )?(?:(?:your|ur|the) (?:[\w-]+ ){0,3})?
# So short that its cue asks for a value even without "number".
terse_question: (?:(?:and|then|now|which|what|your|the),? ){1,3}\w+\?
# The clause is about a secret, and does not ask for it; unless it is one of the second kind.
about_secret: |-
  \b(?:reset|resetting|forg[eo]t|forgotten|change|recover|never|not|\w+n't|[dw]ont|can(?:t|not))\b|
  \b(?:retrieve|help (?:you )?with|(?:get|give|make|send|create) you|i (?:can )?(?:make|create|
  generate))
  (?: \w+){0,2} pass
wanted_secret: \b(?:pass\w+|pin) to$|\b(?:current|old|existing) (?:pass|pin)
corrects: |-
  \b(?:i meant?|(?<=[,.] )meant(?! to| for)|typo|fat.?finger\w*|bad paste|not that one|
  (?:scrap|forget) that(?: one)?(?=[,.!])|that'?s (?:the|my|our) (?:old|closed|wrong)(?: \w+){0,2}(?=[,.!])|
  (?:sorry|no|hold on|oops),? that'?s (?:my \w+s|mine)(?=[,.!])|
  mistyped|misspoke|
  (?:sorry|no|hang on),? that'?s (?:(?:the|my) old|last \w+)|missed a (?:digit|number|letter)|
  correction|correct (?:one|\w+ ?\w* is(?=\W{0,4}$))|should (?:be|have been|read)|
  my (?:mistake|bad)|(?:that|number|id) (?:was|is) wrong|gave you the wrong|
  wrong (?:order )?(?:number|id)|scratch that|make that|
  or rather|(?:typed|got|read|copied) (?:it|that) wrong|misread|(?<!the )wrong one|(?:ignore|
  disregard) (?:that|the|it)|
  (?:right|real) (?:one|number|id) is|no,? wait|wait,? no|actually,? the (?:\w+ ){1,2}is|
  (?:sorry|oops|wait|actually|no)\W+(?:it's|its|it is|it was|that's)(?=(?: \w+)?\W{0,4}$)|
  is actually)\b|^\*$
apologises: ^no\b|\b(?:hold on|hang on|argh|sorry|sry|oops|whoops|actually|wait)\b
adds: \b(?:another|also|second|other|too|as well|additional)\b
denies: |-
  \b(?:(?<!why )(?<!do )(?<!if )(?<!or )(?<!hope )not|instead of|isn't|wasn't|rather than) #?$

# A short turn with one of these bears on the values of the next few turns.
talk_of_card: \b(?:(?<!sim )(?<!gift )card|visa|mastercard|amex|cvv|cvc)\b
talk_of_one_time_code: |-
  \b(?:text(?:ed|ing)?|sen[dt](?:ing)?|e-?mailed|got|get|received?)(?: \w+){0,3} (?:a|the|
  new) code\b(?! of| review)|
  \bcode (?:\w+ ){0,3}(?:texted|sent|app)\b|\b(?:2fa|mfa|authenticator|two[ -]factor)\b|
  \bthe code(?:\?|$| (?:from|you|we|they|and|sent|on)\b)
talk_of_access: |-
  \b(?:(?:log|sign)(?:ged|ging|ed|ing)? ?in|get (?:back )?into|locked out|unlock(?:ed)?|
  reset (?:it|link)|(?:my|the|this|that|your|new) (?:key|(?:\w+ )?token)|a code(?! of| review)|
  credentials?|creds|bypass|one[ -]time|
  authenticat\w+)\b
talk_of_rejection: |-
  \b(?:(?:\w+n'?t|not|cannot|unable to) (?:find|finding|see|seeing|locate|match|coming up)|
  no (?:match|record|such))\b
talk_of_retraction: |-
  \b(?:(?:that'?s|that (?:is|was)) (?:the wrong|my old) (?:one|number|id)|not that one|typo|mistyped|
  (?:gave you|sent|pasted|copied) the wrong (?:one|number|id)$|scratch that|ignore that)\b|
  ^(?:\w+,? ){0,2}wrong (?:one|number|id)\W*$

# After this in its turn, a value is wanted back later, however much it looks like a secret.
opens_no_account: |-
  \b(?:gate|door|garage|locker|padlock|bike lock|building|code ?(?:word|name)|(?<!memorable )word|lucky|magic)\b|
  \b(?:limit|port|error|count|size|total|balance|price|score)(?: is| was| of|:)? $
# Secrets that need no cue. Where there is a group, the secret is the group.
secrets: |-
  \b(?:[spr]k[-_](?=[\w-]{0,60}\d)|gh[opsur]_|github_pat_|glpat-|xox[abprs]-|hf_|npm_|aiza|
  ya29\.)[\w-]{12,400}|
  \bsk-[\w-]{20,400}|\b(?:akia|asia)[0-9a-z]{16}\b|
  (?<![\w-])eyj[\w-]{8,4000}\.[\w-]{8,8000}\.[\w-]{0,2000}|
  (?<=bearer )[\w.~+/=-]{16,4000}|(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])|
  -----begin [a-z ]{0,20}private key-----[^-]{0,8000}(?:-----end [a-z ]{0,20}private key-----)?|
  ://[\w.-]{0,64}:([^\s@/]{1,128})@|(?:(?<=[?&]key=)|(?<=[?&]sig=))[\w%.-]{8,400}|
  \b\d{3}(?= on the back(?: of (?:the|my) card|(?! [a-z])))|
  \b\d{4,8}(?= is (?:your|my|the) (?:\w+ ){0,2}(?:code|otp|pin)\b)|
  \b(?:the|a|my|your) code(?: is| was|[:,])? (\d{6})(?![\w-])|
  \bcode:? (\d{4,8})(?= to (?:verify|log|sign))|
  \bcode (?:\w+ ){1,2}(?:texted|sent|e-?mailed)(?: to)?(?: me)? (?:is|was):? (\d{4,8})\b|
  \bpassword(?: is|:)? ((?:[a-z]{4} ){3}[a-z]{4})\b|
  \b[a-z]{2} \d\d \d\d \d\d [a-d]\b|
  \bmy sin(?: number)?(?: is|:) (\d{3}[ -]?\d{3}[ -]?\d{3})\b|
  (?<!primary.)(?<!foreign.)(?<!potency.)(?<![a-z])key(?: is|
  ["']? ?[:=])? ?["']?((?=[\w.+/-]{0,80}\d)[\w.+/-]{24,400}=*)|
  \bpass ?[:=] ?((?=\S{0,40}[\d!-&])\S{6,128})|(?<=authorization: basic )[\w+/=]{8,400}|
  \bmysql\w* [^\n]{0,80}? -p(\S{4,128})|\b(?:login|credentials|creds):? \S{1,64} / (\S{4,128})|
  \b(?:seed|wallet|mnemonic|restor\w+)\b[^\n]{0,60}?\b(<seed_words>)|
  \b(?:pass ?phrase|(?:seed|recovery) (?:phrase|words))(?: is| are|:):?
  \x20(?!not |no |wrong |in|still |too )((?:[a-z]{2,12} ){2,23}[a-z]{2,12})
