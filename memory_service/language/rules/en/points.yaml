# What makes a turn worth keeping in a long session, and a sentence worth its summary.
parts:
  settled: |-
    booked|reserved|confirmed|cancell?ed|refunded|issued|processed|updated|changed|sent|shipped|
    dispatched|delivered|scheduled|rescheduled|applied|approved|added|removed|created|submitted|
    escalated|fixed|resolved|replaced|credited|placed|arranged|reset|completed|extended|waived|paid
  soon: |-
    get back|follow up|look into|check|call|e-?mail|send|contact|update|let you know|reach out|
    investigate|notify|be in touch|review|escalate|forward|confirm|find out|chase|ask|upload|decide
  later: |-
    tomorrow|tonight|later|soon|shortly|once|when|within|by|next|in \d|on \w+day
  notice: call|e-?mail|reply|update|message|text|confirmation|label|link|refund
  # Of an assistant, these only describe its own reply.
  spoken: |-
    listed|included|provided|outlined|mentioned|explained|described|noticed|looked|checked|tried|
    learned|suggested|compiled|summari[sz]ed|highlighted|used|assumed|enjoyed|wanted|needed|covered

# In a user's turn: what they came for.
request: |-
  \b(?:(?:i|we)(?:'d| would| really| just| also)? (?:want|need|like to|wanted|hoping)|
  (?:i'm|i am|we're|we are) (?:trying|looking|writing|calling|wondering)|(?:can|could|would|will)
  \x20you|help me|please|how (?:do|can|to)|problem|issue|broken|not working|wrong)\b
# In an assistant's turn.
confirmed: |-
  \b(?:(?:i|we)(?:'ve| have)?(?: (?:now|just|also|already|successfully|(?:gone|went) ahead and))? <settled>|
  (?:i|we)(?:'ve| have)(?: (?:now|just|also|already))? (?!<spoken>)(?:\w+ed|put|set|made) (?:you|your|an?|the|it)|
  (?:has|have) (?:now |also |already )?been (?:successfully )?<settled>|
  your (?:\w+ ){1,3}(?:was|were|is now|are now) (?:successfully )?<settled>|
  (?:is|are|was|were|'re|'s) (?:now |successfully |all )?(?:booked|reserved|confirmed|cancell?ed|refunded|
  approved|scheduled|resolved|fixed|sorted|successful|complete|set for|on its way|now on your)|
  all set|i can confirm)\b
# In either side's turn.
pending: |-
  \b(?:(?:i|we|they|(?:someone|team|manager|agent|specialist|colleague|department|warehouse|courier)
  (?: from \w+)?)(?:'ll| will)(?: \w+ly)? <soon>\b(?=.{0,80}\b(?:you|<later>)\b)|
  you(?:'ll| will| should) (?:hear|(?:receive|get) (?:\w+ ){1,2}<notice>)|expect an? <notice>|
  (?:should|will) (?:arrive|reach you|show up|appear|be (?:processed|refunded|delivered|shipped)) <later>|
  get back to you|keep you (?:posted|updated)|need to (?:check with|think about it)|
  (?:once|as soon as) you (?:send|confirm|upload|provide|return)|please (?:send|upload) (?:us |me )?an?|
  still (?:waiting|need|pending|open|missing|ha(?:ve|s)n't)|(?:waiting|awaiting) (?:for|on|to hear)|
  (?:is|are|'s|remains?) (?:pending|unresolved|under review|
  being (?:reviewed|processed|investigated|looked into))|(?:not|\w+n't) (?:\w+ ){1,4}yet|
  (?:let's|we can) (?:continue|finish|talk|pick (?:this|it) up)(?: \w+)? <later>|
  remind me|to be (?:confirmed|decided))\b
feeling: |-
  \b(?:died|dying|death|passed away|funeral|griev(?:e|ing)|grief|widow(?:ed)?|miscarriage|
  hospice|stroke|heart attack|terminal(?:ly)? ill\w*|(?:was|be) put (?:down|to sleep)|(?:got|was|been) let go|
  left me|cheat(?:ed|ing) on|(?:make|pay) (?:the )?rent|freak\w* out|hate myself|got the job|promoted|
  (?:feel|feeling|felt|been|so) (?:so |really )?(?:alone|low|down|empty|lost|numb|awful|worthless)|
  lost (?:my|our|his|her|the) (?:job|home|house|baby|dog|cat|m[ou]m|mother|dad|father|wife|husband|son|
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
