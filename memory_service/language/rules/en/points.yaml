# What makes a turn worth keeping in a long session, and a sentence worth its summary.
parts:
  settled: |-
    booked|reserved|confirmed|cancell?ed|refunded|issued|processed|updated|changed|sent|shipped|
    dispatched|delivered|scheduled|rescheduled|applied|approved|added|removed|created|submitted|
    escalated|fixed|resolved|replaced|credited|placed|arranged|reset|completed|extended|waived|paid
  soon: |-
    get back|follow up|look into|check|call|e-?mail|send|contact|update|let you know|reach out|
    investigate|notify|be in touch|review|escalate|forward|confirm|find out|chase|ask

# In a user's turn: what they came for.
request: |-
  \b(?:(?:i|we)(?:'d| would| really| just| also)? (?:want|need|like to|wanted|hoping)|
  (?:i'm|i am|we're|we are) (?:trying|looking|writing|calling|wondering)|(?:can|could|would|will)
  \x20you|help me|please|how (?:do|can|to)|problem|issue|broken|not working|wrong)\b
# In an assistant's turn.
confirmed: |-
  \b(?:(?:i|we)(?:'ve| have)?(?: (?:now|just|also|already|successfully|gone ahead and))? <settled>|
  (?:has|have) (?:now |also |already )?been (?:successfully )?<settled>|
  (?:is|are|was|were) (?:now |successfully |all )?(?:booked|reserved|confirmed|cancell?ed|refunded|
  approved|scheduled|resolved|fixed|successful|complete)|i can confirm)\b
# In either side's turn.
pending: |-
  \b(?:(?:i|we|team|someone|manager|agent|specialist|colleague|department|they)(?:'ll| will)
  (?: \w+ly)? <soon>\b(?=.{0,80}\b(?:you|tomorrow|later|soon|shortly|once|when|within|by|next)\b)|
  you(?:'ll| will| should) (?:hear|receive|get an?)|still (?:waiting|need|pending|open|missing)|
  (?:waiting|awaiting) (?:for|on)|(?:is|are|remains?) (?:pending|unresolved|outstanding|
  under review|being (?:reviewed|processed|investigated))|(?:not|n't) (?:\w+ ){1,4}yet|
  remind me|to be (?:confirmed|decided))\b
feeling: |-
  \b(?:died|dying|death|passed away|funeral|griev(?:e|ing)|grief|widow(?:ed)?|miscarriage|
  lost (?:my|our|his|her) (?:job|home|house|baby|dog|cat|m[ou]m|mother|dad|father|wife|husband|son|
  daughter|brother|sister|friend|savings)|cancer|hospital|surgery|diagnos\w+|accident|divorc\w+|
  broke up|break-?up|laid off|fired|redundant|unemployed|evict\w+|bankrupt\w*|debts?|
  (?:money|cash|things) (?:is|are|has been) (?:\w+ )?tight|(?:can't|cannot) afford|
  afraid of|scared|terrified|frightened|anxi(?:ous|ety)|panic\w*|worried|depress\w+|lonely|hopeless|
  suicid\w+|devastat\w+|heartbroken|ashamed|guilty|cry|cried|crying|overwhelm\w+|exhausted|stressed|
  desperate|miserable|sad|upset|hurt|angry|furious|livid|frustrat\w+|disappoint\w+|disgust\w+|
  unacceptable|outrageous|fed up|sick of|pregnant|engaged|getting married|overjoyed|thrilled)\b
# A whole message that asks nothing of memory.
pleasantry: |-
  (?:\W*(?:thanks?|thank you|thx|ty|cheers|(?:so|very) much|a lot|again|many|ok(?:ay)?|k|great|cool|
  nice|perfect|awesome|good|fine|alright|all right|got it|i see|understood|noted|sounds good|bye|
  goodbye|see you|night|morning|afternoon|evening|hi|hello|hey|lol|haha+|no (?:problem|worries)|
  you too|for (?:your|the) help|(?:no|nope)(?=\W+tha)|that(?:'?s| is| was| will be| would be) all|
  how are you(?: doing)?(?: today)?|have a (?:good|nice|great) (?:day|one))\b){1,6}\W*
