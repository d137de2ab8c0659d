# For sentences that facts.yaml cannot parse. A cue may stand anywhere in the sentence, and only
# proposes a kind; the judge must then give that kind a chance of at least `least`. The first cue
# to pass has the sentence. The value is the cue's named group, or else the whole sentence. An
# `aside` is looked for in each clause too. The other keys are as in facts.yaml, whose parts
# may be used here.
parts:
  # Short and about oneself, as a hard constraint is put.
  own: ^(?=(?!it |this |that ).{0,50}$|(?=.{0,100}$).*\b(?:i|im|ive|my|me|mine|myself)\b).*?
  language: |-
    english|chinese|mandarin|cantonese|spanish|french|german|portuguese|italian|japanese|korean|
    russian|arabic|hindi|dutch|polish|turkish|swedish|vietnamese|thai|indonesian|ukrainian|greek|
    hebrew|czech|danish|finnish|norwegian|romanian|hungarian|tagalog|urdu|bengali|tamil|welsh|swahili
  tier: |-
    free|basic|starter|standard|plus|pro|premium|business|team|enterprise|family|gold|silver|bronze|
    platinum|annual|monthly|student|unlimited|ultimate|lifetime|essentials?|max|vip|lite
  platform: |-
    windows|mac ?os|i?mac(?:book)?|linux|ubuntu|debian|fedora|android|ios|iphone|ipad|chromebook|pixel|
    galaxy|samsung(?= (?:phone|tab|[as]\d))|thinkpad|surface|ps[45]|playstation|xbox
  standing: |-
    always|never|ever|whenever|(?:every|each|any) ?(?:single )?time|from (?:now|here|today|this point)|
    (?:going|moving) forward|henceforth|future|default|permanently|for good|any ?more|no more|
    (?:stop|quit) \w+ing|rule|habit|your (?:answers|replies|responses|messages)|
    in all your|(?:every|any)(?:thing| \w+) you (?:write|draft|send|say|give)|
    (?:all|every|any|each(?= reply| response)) (?:of )?(?:my |our |your )?(?:\w+ )?(?:answers?|repl(?:y|ies)|responses?|
    messages?|chats?|conversations?|sessions?|you (?:write|send|give|suggest|recommend|produce))

# The sentence supposes, quotes, or is about someone else.
not_own: |-
  ["“`{}<>|]|^(?:they|your (?!answers|replies|responses|messages))\b|
  \b(?:if (?:i(?! (?:eat|drink|touch|have any))|we|someone|there)|suppose|imagine|hypothetical\w*|wish|
  might|maybe|nearly|almost (?!never|always)|i thought|you (?:seem to )?(?:think|thought|assumed?)|never (?:been )?allergic|worried (?:that )?i|i play an?|must be (?:blind|deaf)|allergic to (?:monday|morning|work|meeting)s?|
  used to|(?:quit|left|lost) my job|ruled out|(?:is|has) gone|outgr[eo]w\w*|i read|my old|remember to always|always (?:here|there)|
  (?:is|are|it's|there's) always|the key is|(?:n't|not) have any|
  he|she|his|her|him|someone (?!who|like|with)|people(?! (?:call|know))|character|one of my|
  (?:^|(?:my|our|an?|the) (?:[\w-]+ )?)(?:sons?|daughters?|kids?|child(?:ren)?|wife|husband|partner|
  m[ou]m|mother|dad|father|parents|(?:boy|girl)?friends?|[bg]f|sisters?|brothers?|colleagues?|
  co-?workers?|neighbou?rs?|boss|clients?|pupils?|guests?|baby|toddler|grand\w+|aunt|uncle|cousin|niece|nephew|
  roommate|dog|cat|puppy))\b
# A sentence or clause with this asks or plans.
unsettled: |-
  ^(?:(?:are|were|do) (?:you|i|there)|is|does|how|whats?|which|why|where)\b|
  \b(?:(?:i|we)(?:'ll| will(?! never| not))|(?:i|we)'d (?:love|like) (?:to|some|an?)|(?:i|we) (?:don'?t )?(?:want|need|hope|plan) to|
  (?:going|trying|planning|hoping|about) to|looking (?:for|to|into)|looking forward|thinking|considering|wondering|(?:tell|teach) me about)\b
# What parts an aside from the rest of its sentence.
pause: '\s*[,;—]\s+| - | (?:so|but|because|cuz|since) '
# An aside that does not open its sentence must have this.
personal: \b(?:i|im|ive|me)\b|^my (?:\w+ ){1,2}(?:is|means)\b|\b(?:with|of) my \w+ condition
reference: \b(?:them|it|that stuff)\b
# A question that is a request.
request: (?:please,? )?(?:can|could|would|will) (?:you|u|we)\b

cues:
  - {kind: constraint, least: 0.5, aside: true, slot: allergy, each: true,
     pattern: '\b(?:allergic|intolerant|allergy|sensitive|reacts? \w+) to (?P<value>\w+(?: \w+)?)'}
  - {kind: constraint, least: 0.5, aside: true, slot: allergy, each: true,
     pattern: '^my (?:\w+ )?(?P<value>(?!food|new|seasonal|current|next|last|usual)\w+) (?:allergy|intolerance)'}
  - kind: constraint
    least: 0.5
    aside: true
    slot: allergy
    each: true
    pattern: |-
      <own>\b(?:allerg|intoleran|anaphyla|epi-?pen|hives\b|rash|welts|swell|wheez|throat|hay fever)
  - {kind: constraint, least: 0.45, aside: true, slot: diet, pattern: '\b(?P<value><diet>)\b'}
  - kind: constraint
    least: 0.45
    aside: true
    slot: health
    each: true
    pattern: |-
      <own>\b(?:<diagnosis>|<affected>|teetotal|diagnosed|insulin|chronic|off.limits|forbidden|abstain)\b(?!<not_had>)
  - kind: constraint
    least: 0.7
    aside: true
    slot: health
    each: true
    pattern: |-
      <own>\b(?:gave up|stopped \w+ing|i'?m on|i take|gluten|dairy|lactose|alcohol|
      caffeine|meat|pork|beef|shellfish|\w*nuts?|diet|eat|drink|sober|religio\w+|faith|muslim|jewish|hindu|
      diagnos\w+|doctor|\w+ologist|medication|meds|prescri\w+|pregnant|condition|disease|disorder|
      syndrome|disab\w+|hearing|blood|heart|kidney|liver|thyroid|cholesterol|migraines?|reflux|ulcers?|
      \w{3,}(?:itis|osis|emia|lepsy|ism|phobia)|apnea|suffer\w*|react\w*|trigger\w*|toler\w+|digest|sick|
      ill|forbid\w*|banned|not (?:allowed|permitted)|(?:not |un)able to|stay (?:away|off)|
      hospital|vision|surgery|
      (?:can't|cant|cannot|can never|mustn't|must not|don't|dont|do not) (?:have|do|take|touch|lift))\b
  - kind: language
    least: 0.5
    aside: true
    pattern: |-
      ^(?=.*\b(?:<standing>|repl(?:y|ies)|respon\w+|answer\w*|to me|with me|my \w* ?language|for me|comfortable)\b).*\b(?P<value><language>)\b
  - {kind: instruction, least: 0.7, each: true,
     pattern: '^(?!i (?:always|never) (?!want|need|prefer|like|expect)).*\b(?:<standing>)\b'}
  - kind: name
    least: 0.65
    aside: true
    proper: true
    pattern: |-
      \b(?:this is|it'?s|i'?m|i am|speaking (?:with|to)|myself|me as|named me|
      (?:my|the|first) (?:\w+ )?name(?:'s| is)?:?) (?P<value>\w+)
  - {kind: name, least: 0.35, aside: true, proper: true, pattern: '^(?:\w+, )?(?P<value>\w+(?: \w+)?) here\b'}
  - kind: city
    least: 0.6
    proper: true
    pattern: |-
      \b(?:(?:i|we|who)(?:'ve)? (?:\w+ ){0,2}live[sd]?|living|based|resides?|resident|home|moved|relocated|settled|local|house|flat|apartment)\b
  - kind: employer
    least: 0.55
    proper: true
    pattern: |-
      \b(?:i(?:'?m|'?ve)? (?:\w+ ){0,2}work(?:ing|ed)?(?! on| out| with)|work(?:ing)? (?:at|for)|
      (?:my|new|day|a) job|employ\w+|hired|joined|started (?:at|with)|staff|payroll|(?:my|our) (?:company|firm)|
      teach at|offer from|(?:been|now) (?:at|with)|(?:i'?m|i am) with)\b
  - kind: role
    least: 0.55
    aside: true
    pattern: |-
      \b(?:for a living|by (?:trade|profession)|profession\w*|occupation|my job|promoted|freelanc\w+|
      retired|full.time|(?:i'?m|i am|been|being|(?<!\w )as|work(?:ing)? as) (?:an?|the)|
      i (?:teach|run|manage|drive|own))\b|
      \w here\b
  - kind: plan
    least: 0.65
    aside: true
    pattern: |-
      ^(?=.*\b(?:plan|tier|member\w*|subscri\w+|user|customer|account|package|licen[cs]e|pay\w*|\w+graded|on)\b)
      .*\b(?P<value><tier>)\b
  - {kind: platform, least: 0.55, aside: true, pattern: '\b(?P<value><platform>)\b'}
  - kind: preference
    least: 0.85
    each: true
    pattern: |-
      ^(?=.{0,100}$)(?!.*\b(?:love|like) to\W*$)(?!.*\b(?:it|that|this|these|those|them|their|you|your|sounds?|ideas?|was|were|lately|
      recently|remember|miss|(?:one|some) of|
      (?:like|love|prefer) (?:the|how|being)|remind\w*)\b)
      .*\b(?:love|(?:i|really|not|n't|dont|always|never) liked?|hate|dislike|enjoy|prefer|rather|
      favou?r\w*|fav|fan|adore|stand|obsessed|partial|sucker|crazy|keen|passion|person|go-to|go for|jam|
      enough of|my (?:thing|taste|kind)|of choice|appeals?|bores?)\b
