# A clause is read as: fillers, a subject, adverbs, then one of the rules' predicates.
# Patterns see spaCy's normal forms: "I don't" is "i do not", and punctuation stands apart.
parts:
  be: am|is|are
  not: (?:do|does|will|would) not|never|no longer|dont|wont
  cannot: |-
    can not|can never|can no longer|must not|must never|should not|
    <be> (?:not (?:allowed|able|supposed)|unable|forbidden) to
  not_so: (?:near|previous|former|initial|brief|temporari|hopeful|probab|possib|supposed)ly
  degree: '(?:(?:(?!<not_so>)[a-z]+ly|very|both|so|super|quite|also|still|now|just|kind of|a bit) ){0,2}'
  rest: (?P<value>.+)
  # Not "that idea" or "the second one": those point into this chat, and do not last.
  thing: |-
    (?!(?:it|this|that|these|those|them|you|how|what|when|where|last|all|both|some|everything|him|her|his|its|
    their|myself|being able|number|option|\d+$)\b|<head>\b(?:your?|ideas?|suggestions?|these|those)\b|
    \w+ing (?:\w+ ){0,2}(?:them|it)$|
    \w+ing(?<!thing) (?:them|it|this|these|that|him|her)\b|to$|to help\b|[a-z]\.$|
    the (?!(?:\w+ ){0,2}(?:smell|taste|texture|outdoors|beach|ocean|sea|mountains|cold|heat|dark)\b)|
    to (?:know|ask|hear|see|get|say|admit|think|bother|be a)\b)<rest>
  name: '(?P<value>[^ -@\[][^ ]*(?: (?!and\b|from\b|by\b|here\b|now\b|as\b|in\b)[a-z][^ ]*){0,3})'
  lately: |-
    (?: (?:now|these days|currently|recently|today|yesterday|(?:last|this) \w+|(?:as|in|since) .*|
    \w+ \w+ ago))?
  diet: |-
    vegan|vegetarian|pesc[ae]tarian|plant ?- ?based|keto(?:genic)?|paleo|halal|zabiha|kosher|carnivore
  asking: |-
    whats?|how|where(?! i)|which(?! means| makes| gives| is| was| has)|why|any|is there|need|
    (?:give|find|get|show|tell|help) me|recommend|suggest
  # Nobody is allergic to these in earnest.
  chore: (?:this much )?(?:mondays?|mornings?|work|meetings?|exercise|homework|housework|paperwork|drama|maths?)\b
  platform: |-
    windows|mac ?os|mac(?:book)?|linux|ubuntu|debian|fedora|android|ios|iphone|ipad|chromebook
  language: |-
    english|chinese|mandarin|cantonese|spanish|french|german|portuguese|italian|japanese|korean|
    russian|arabic|hindi|dutch|polish|turkish|swedish|vietnamese|thai|indonesian|ukrainian|greek
  relation: |-
    (?:step|grand|god)?(?:son|daughter|mother|father|child(?:ren)?|kid|parent|ma|pa|mom|mum|dad)s?|
    wife|husband|spouse|partner|(?:girl|boy)?friends?|fianc[eé]+|sisters?|brothers?|cousins?|aunt|
    uncle|niece|nephew|baby|toddler|neighbou?rs?|colleagues?|co(?: - )?workers?|boss|manager|client|
    (?:room|flat|house|team|class)mates?|buddy|family|dogs?|cats?|puppy|kitten|pet|rabbit|parrot|horse|
    [bg]f|hubby|fianc[eé]|students?|patients?|guests?
  i_will: i(?:'ll| will|'m going to| am going to)
  illness: |-
    disease|(?<!impost[eo]r )syndrome|disorder|disability|impairment|palsy|sclerosis|dystrophy|malabsorption|<diagnosis>
  # Lasting conditions that need no other word, and what people live with because of them.
  diagnosis: |-
    (?:pre-?)?diabetes|asthma|copd|emphysema|cystic fibrosis|sleep apno?ea|long covid|chronic (?:\w+ )?(?:pain|fatigue|illness)|
    hypertension|high (?:blood pressure|cholesterol)|angina|arrhythmia|afib|atrial fibrillation|pacemaker|
    (?:heart|kidney|liver) (?:failure|condition|transplant)|dialysis|cirrhosis|hepatitis [bc]|hiv|
    ibs|ibd|gerd|acid reflux|crohn ?'?s|colitis|diverticul\w+|gastroparesis|stoma|(?:col|ile)ostomy|
    \w*arthritis|gout|lupus|fibromyalgia|osteoporosis|scoliosis|spondylitis|spina bifida|prosthe(?:sis|tic (?:leg|arm|hand))|
    epilepsy|narcolepsy|migraines|parkinson ?'?s|(?<=have )ms(?= ?\.|$| and| so)|tourette ?'?s|
    adhd|autism|dyslexia|dyspraxia|dyscalculia|ptsd|ocd|eczema|psoriasis|rosacea|albinism|
    hyp(?:er|o)thyroidism|hashimoto ?'?s|raynaud ?'?s|endometriosis|pcos|pku|g6pd|
    ha?emophilia|ha?emochromatosis|thalassa?emia|sickle cell|
    glaucoma|macular degeneration|low vision|tinnitus|hearing (?:loss|aids?)|cochlear implants?
  # After an illness, this says that it is over, or is only a subject of work.
  not_had: |-
    \x20(?:questions?|tests?|screening|risk|research\w*|stud(?:y|ies|ents)|patients|clients|class|course|essay|paper|project|
    presentation|awareness|fund\w*|educator|technician|nurse|doctor|specialist|spot|went away|stopped|cleared up)\b
  affected: |-
    (?:pre ?-? ?)?diabetic|co?eliac|asthmatic|epileptic|pregnant|(?:colou?r ?(?:- ?)?)?blind(?! to\b)|deaf(?! to\b)|dyslexic|
    autistic|(?:para|quadri)plegic|amputee|immunocompromised|visually impaired|hard of hearing|wheelchair|
    on (?:dialysis|insulin|warfarin|blood thinners)
  # People join these as users or members.
  club: |-
    (?:facebook|instagram|twitter|tiktok|linkedin|reddit|discord|tinder|strava|goodreads|toastmasters|
    .*\b(?:fitness|gym|club|group|league|class|course|program|society|association|community|challenge))\b
  household: |-
    (?:step|grand)?(?:son|daughter)|wife|husband|partner|(?:girl|boy)friend|fianc[eé]e?|sister|brother|cousin|
    aunt|uncle|niece|nephew|dog|cat|puppy|kitten|rabbit|parrot|horse|hamster
  occupation: |-
    accountant|administrator|analyst|architect|artist|assistant|attorney|baker|barista|carpenter|chef|coach|
    consultant|coordinator|dentist|designer|developer|director|doctor|driver|editor|electrician|engineer|
    entrepreneur|executive|farmer|firefighter|florist|freelancer|journalist|lawyer|lecturer|librarian|manager|marketer|mechanic|
    musician|nurse|officer|paramedic|pharmacist|photographer|physician|pilot|plumber|professor|programmer|
    psychologist|realtor|recruiter|researcher|scientist|specialist|student|surgeon|teacher|technician|
    therapist|translator|tutor|veterinarian|writer
  told: |-
    i(?: have|'ve)? (?:already |just )?(?:said|told you|mentioned(?: (?:it|this))?)(?: (?:before|earlier|already))?
  # What follows one of these is taken for granted, even in a question.
  granted: |-
    (?:since|given|considering|seeing as|whereas|knowing(?: full well)?|knows|forg[eo]t(?:s|ting)?|mention|to say is|
    (?:do|did) you (?:remember|know))(?: that)?
  # Up to where a clause may turn to something else.
  head: (?:(?!,| - |\(| (?:and|but|so|because|which) ).)*
  few_days: |-
    \b(?:today|tonight|tomorrow|this (?:week|weekend|morning|afternoon|evening)|on \w+day|\d+-day|
    for (?:an?|the(?: next)?|one|two|three|a few|\d+)(?: \w+)? (?:days?|weeks?|weekend))\b
  a_while: |-
    <few_days>|\b(?:sometimes|some days|(?:once|twice) a week|on \w+days|a little|in this (?:scenario|story|example|game))\b
  short_illness: |-
    (?<!chronic )(?<!long )\b(?:a (?:bad |nasty |mild )?(?:cold|cough|fever|headache|hangover)|
    flu|covid|bronchitis|pneumonia|strep|tonsillitis|sinusitis|conjunctivitis|infection|sprain\w*|concussion|
    food poisoning|sore \w+|jet lag|impost[eo]r syndrome)\b
  occasion: <few_days>|<short_illness>
  # What follows one of these is a new thought, not the next item of a list.
  turn: |-
    (?<!'m)(?<!\bam)(?<!\bim)(?<!\bis)(?<!\bare)(?<!\bor) so(?! much| many| far| that)| because| which|
    \x20(?:and|but)(?= (?:have|got|need|want|would|(?:look|go|try|plann)ing|(?:today|tonight|tomorrow)(?: is|'s))\b)
  # The fact is over, or is only quoted.
  disowned: \b(?:ruled out|(?:is|has) gone|outgr[eo]w\w*|character|phrase|sentence)\b
  former: \b(?:used to|quit|left|lost|leaving|sold|died|passed away|late|previous|former|ex|dream)\b
  affects_me: |-
    (?!(?:it|that|this|they|their|your|these|those|he|she|you|which|what|i)\b)(?P<value>(?:\w+ ){1,4}?)
    (?:(?:gives?|makes?|puts?|drives?) me(?! (?:more|feel|think|want|appreciate|realize))|
    (?:upsets?|triggers?|irritates?) my|(?:is|are) not (?:for me|my thing)|
    (?:do|does) not agree with me).*
  order: |-
    link|cite|include|use|add|give|show|answer|reply|respond|write|send|call|ask|mention|suggest|
    recommend|explain|keep|make|start|end|put|list|provide|format|check|confirm|address|refer|tell|
    say|speak|talk|share|book|e-?mail|text|contact|remind|translate|quote|avoid|be|offer|assume|
    convert|summari[sz]e|bring|discuss|schedule|round|sign|ship|cc|copy|attach|double - check

# Only a sentence with one of these is read further.
hint: |-
  ^<relation>\b|\b(?:i|im|ive|my|me|we|our|mine|she|he|can'?t|diagnosed|always|never|ever|from now on|going forward|in (?:the )?future|
  allergic|moved|relocated|living|based|this is|keep|as an?|whenever|every time|(?:reply|answer|respond|speak) in|name's)\b
# What follows one of these in its sentence is not said in earnest.
hedge: |-
  \b(?:suppose|supposing|imagine|assume|assuming|hypothetically|let's say|say that|wish|unless|
  (?:if|whether|thinks?|thought)(?! <told>| (?:it|that|this) (?:helps|matters))|
  (?<!\bi )(?<!\bi already )(?<!\bi just )said|says|claims?|dreamt|dreamed)\b|["“]
# From a hedge or make-believe to the `gap` after which the writer seems to be in earnest again.
digression: |-
  (?:(?:translate|write|draft|summari[sz]e) [^:"“]*?(?=,)|
  (?!suppos|imagin|assum|hypo|let's|say that|pretend)(?:[^:"“”]|["“][^"“”]*["”])*?(?=,? (?:but|because|<granted>) ))
  (?P<gap>,? (?:(?:and|but|because|<granted>) )?)(?=i\b|im\b|my\b)
make_believe: |-
  \b(?:pretend|role-?play|act as|
  (?:you are|(?<![^.!] )you're) (?:a|an|now)(?! (?:\w+ )?(?:help|life ?saver|star|genius|legend|gem)\b)|
  from now on,? you(?: are|'re| will (?:be|act))|(?:let's|we're going to) play|translate|rewrite|rephrase|paraphrase|proofread|
  (?:write|draft)(?! (?:me )?\w+ (?:[\w-]+ ){0,2}(?:(?<!business )(?<!lesson )plan|(?:shopping|grocery|packing) list|menu|recipe|
  itinerary|routine|workout)\b) (?:me )?(?:a|an|the|this|my)|
  (?:edit|correct|summari[sz]e|continue) (?:me )?(?:a|an|the|this|my)|
  (?<!i )(?:assume|play|take on) the (?:role|part)|(?:stay in|break) character|let's assume|
  the following|transcript)\b|
  ^(?:(?:please|can you|could you) )?(?:extract|convert|turn|guess|rate|fix|classify|label|code|analy[sz]e|
  continue|complete|check|grade|reply to|respond to|identify|improve|shorten|make)\b[^:]*:|
  ^(?!.*\bmy\b.*:)[^:]{0,60}\b(?:script|statement|story|review|joke|poem|lyrics|example|sentence|quote|caption|
  passage|essay|interview|patient|customer|speaker \w)\b[^:]{0,30}:
# After this, the user's next turns are a part that they play, or text to be worked on.
scene: |-
  \b(?:let'?s|we(?:'re| are) going to|(?:can|shall|could) we|i(?: want|'d like| would like) (?:us|you) to)
  \x20(?:(?:do|have|start) (?:an? |some )?)?(?:role-? ?play|pretend (?:that )?(?:i|we)\b|play (?:an? |out )(?:\w+ ){0,3}(?:game|scen\w+))|
  \b<i_will> (?:(?:play|be playing) the (?:role|part)|pretend|act as|be (?:the|your|an?) (?:\w+ ){1,2}and you(?: will|'ll| are| be))\b|
  (?:^|[.!:,] )(?:pretend (?:that )?(?:i'?m|i am|we)|role-?play (?:as|with me)|(?:stay in|never break|don't break) character)\b|
  \b(?:act as|be|you are) (?:an?|my|the) (?:text.(?:based )?adventure|dungeon master)\b|
  \b(?:translate|correct|rewrite|rephrase|paraphrase|proofread|fix) (?:\w+ ){1,4}i (?:say|type|write|send)\b|
  \b<i_will> (?:now )?(?:paste|provide|(?:send|give) you)(?: [\w']+){0,4}
  \x20(?:sentences?|statements?|paragraphs?|texts?(?! later| message| when)|chapters?|transcripts?|interviews?|
  articles?|stor(?:y|ies)|reviews|essays?|dialogues?|scripts?|lyrics)\b
# A turn with this is about a text that it holds, whose "I" may be anyone.
about_text: |-
  ^dear (?!assistant|ai\b|chat)|\b(?:(?:this|these|above|below) (?:\w+ )?(?:sentences?|paragraphs?|passage|joke|lyrics|poem|
  essay|statements?|responses|dialogue|monologue|excerpt|letter|bio)|(?:find|spot) the (?:errors|mistakes)|
  into (?:passive|active)|past tense|interrogative|(?:model|sample) answers?|true/false|strongly (?:dis)?agree ?[/,"]|
  (?:same|this) (?:voice|tone)|riddle|rap battle|improv warm|word problem|who am i\?)
# In the opening of a long turn, this says that the rest is the user's own too.
about_self: |-
  \b(?:about (?:me|myself)|remember(?! to| that the| you)|keep in mind|(?:ground|house) rules|
  my (?:bio|background|cv|details|preferences|profile|r.sum.|rules|situation))\b
greeting: '(?:hi|hello|hey|good \w+|thanks|thank you)(?: there)?\W*'
# These pass, and a constraint never fades.
short_illness: ^<head><short_illness>
# These stay, whatever is said beside them.
long_illness: \b(?:<illness>|<affected>)\b
# Amid other talk, a mild preference is about the task at hand, and a firm one needs no judge.
mild: |-
  \bstruggle\b|\btend to (?!prefer|like|enjoy|lean|avoid|favou?r|go for)|\bprioriti[sz]e\b|
  (?<!usually )(?<!generally )(?<!always )(?<!never )(?<!n't )\b(?:prefer|like|rather) (?:an?|the|to|not|something|one|if)\b
firm: |-
  \b(?:love|adore|hate|loathe|detest|despise|stand|fan|obsessed|passion\w*|always (?:been|loved|hated)|
  usually|generally|enthusiast|lover|buff|foodie)\b
# Said of a few days or of some days, unless it is the day of a change or how long it has been so.
for_a_while: |-
  ^(?!.*\b(?:been|since|moved|relocated|joined|started|switched|turned|\w+graded|got|became|diagnosed|birthday|
  as of|starting)\b)(?:<head>(?<!even )<a_while>|.*(?:,| but)(?: only| just)? <a_while>\W*$)
# A preference does not last if it is limited in time, or is a choice among the terms of a task.
for_now: |-
  ^<head>\b(?:right now|for now|at the moment|this time|today|tonight|for this \w+)\b|
  ^sometimes\b|\b(?:right now|for now|at the moment|lately)\W*$|\bno preference\b|
  \b(?:so far|if possible|(?:stuff|things) like (?:this|that)|not to (?:say|answer)|(?:option|version) \w+|(?:\w+day|tomorrow)'s|
  my (?:\w+ )?(?:draft|proposal|plan|work|post|presentation)|'s (?:approach|answer|point|plan)|whichever|who doesn't|for (?:tomorrow|tonight|the (?:meeting|trip|party|event)))\b
# With one of these, the judge is asked whether it is a taste or "I like gold for the balloons".
particular: \b(?:the|an?|for|being|having)\b
# An instruction near one of these holds for one task, unless it is said to last.
task: |-
  \b(?:for (?:this|these|the next)|until (?:this|we)|(?:this|the) (?:session|exercise|task|game|problem set)|while we|
  (?:going to|will) (?:paste|give you|send you)|let's (?:do|play)|these \w+s|in character|
  break character|(?:first|second|third).person)\b|\w mode:
for_good: \b(?:from now on|going forward|in (?:the )?future|ever again|every time|whenever)\b(?! until)
choice: \b(?:prefer|rather|only interested)\b
terms: |-
  \b(?:budget|price range|deadline|(?:i'm|i am|we're) (?:flexible|available|willing)|
  i can (?:spend|spare|commit|dedicate))\b
# A sentence with plans, news or pleasantries in it is quoted only as far as its fact.
passing: |-
  ^(?:i )?need (?:a|an|some)\b|\bi(?:'ll| will| think| want|'d| need to| was|'ve (?:heard|been|actually))\b|
  \bi'm (?:\w+ly |also |always )?(?:[a-z]{2,}ing|excited|interested|eager|happy|glad|curious)\b|
  \b(?:thanks|that's|sounds|let's|just (?:ask|shoot|let))\b
# So is one that goes on to one of these.
occasion: <occasion>
# What follows this in a sentence asks for something, with or without a question mark.
request_after: ',\s*<asking>\b| (?:can|could) (?:i|you|u)\b'
clause_break: |-
  \s*[;:—]\s+|\s+-\s+|,?\s+(?:(?:and|but|so|because|since|as|though|although|plus)\s+)
  (?=(?:also\s+|now\s+)?(?:i|im|my|we|she|he|please)\b)|
  ,\s*(?=(?:i|im|ive|my|we|she|he|who|please|always|never|<asking>|where|which|can|could|do|
  is|are|so|note|remember|(?:keep|bear) in mind)\b)|(?:(?<=\bpls)|(?<=\bbtw)|(?<=\bfyi)|(?<=\blol)|(?<=please)|(?<=\bcuz)) (?=i\b|im\b)|
  ,\s*(?=[^,]{1,30}\?$)|(?<!\bthat) (?=(?:can|could) (?:i|you|u)\b|(?:what|how) (?:should|can|do) i\b)|
  ,?\s+(?:and|but)\s+(?=(?:now |only )?(?:live|work|eat|am|speak|allergic)\b)|
  ,?<turn> (?!.*\b(?:react|allerg|intoleran))(?=(?:(?!,|<turn> ).){0,80}<occasion>)|,? ?\b(?!since)<granted> (?=i\b|im\b|my\b)
granted: \b<granted> $

fillers: |-
  (?:(?:hi|hello|hey|oh|ok|okay|well|so|also|and|but|yes|yeah|no|sure|actually|anyway|btw|fyi|
  now|sorry|by the way|just so you know|
  (?:just a |quick )?heads (?:- )?up|(?:it )?turns out(?: that)?|(?:like |as |i (?:think|thought) )?<told>(?: that)?|
  (?:the )?(?:thing|problem|trouble) is(?: that)?|it (?:is|'s) just that|you know(?: that)?|
  i should have (?:mentioned|said|told you)(?: that)?|
  i (?:have )?(?:just |recently )?(?:found out|learned|discovered)(?: that)?|
  for the record|to be honest|honestly|personally|unfortunately|sadly|
  (?:please )?(?:remember|note|keep in mind|bear in mind)(?: that)?|you should know(?: that)?|
  (?:i )?(?:forgot to|should) (?:mention|say)(?: that)?|since|because|as|these days|currently|recently|
  (?:last|this) (?:week|month|year)|yesterday|there|thanks|[^\w ]+) )*
subject: |-
  (?:(?P<self>i|we(?: both)?)|she|he|(?P<relative>who)|
  (?:(?:one of )?(?:my|our) |a (?=\w+ of mine)|(?!\w+s |children))
  (?:(?:little|big|older|younger|best|old|new|\d+ - year - old) )?
  (?P<other><relation>(?: - in - law)?)(?: of mine)?(?: , (?P<called>\w+) ,)?)\x20|
  (?=can not (?:stand|eat|have|drink|digest|tolerate) |(?:got|was) diagnosed )
# A clause that ends in this tells whom the next one's "who" or "she" means.
someone: '(?:^|\b(?:for|with) )(?:my|our) (?P<other><relation>(?: - in - law)?)$'
anyone: \b<relation>\b
adverbs: '(?:(?:(?!<not_so>)[a-z]+ly|also|still|now|just|do(?! not)|much|kind of) ){0,2}'
negation: '(?:(?:do|does) not|(?<=am )not|(?<=is )not|(?<=are )not|no longer)\x20'
trailing: '(?:\x20(?:any ?more|too|as well|as you know|unfortunately|if (?:it|that) (?:helps|matters)|though|btw|by the way|please|,|\.+|!+))*$'
list_break: ' (?:, )?(?:and|or) | , '

# Phrases that take a fact for granted, in a sentence that `implies` matches and their `unless`
# does not. Their patterns see folded text. The other keys are as for the rules below.
implies: \b(?:my|our|named|called)\b
implied:
  - kind: constraint
    slot: allergy
    each: true
    unless: <disowned>
    pattern: |-
      \bmy (?:\w+ )?(?P<value>(?!food|new|seasonal|current|next|last|usual|s\b)\w+) (?:allergy|intolerance)
      (?! (?:test|shot|med|pill|appointment|doctor))
  - kind: constraint
    slot: health
    each: true
    unless: <disowned>|\bused to\b
    pattern: |-
      \bmy (?:(?:severe|mild|bad|chronic|permanent|lifelong|type \d|stage \d|rheumatoid|ulcerative) ){0,2}
      (?P<value><diagnosis>|(?:kidney|heart|liver|lung|thyroid|co?eliac|autoimmune) disease|
      (?!impost)\w+ (?:syndrome|disability|malabsorption))\b(?!<not_had>)
  - kind: platform
    unless: <disowned>|<former>
    pattern: |-
      \b(?<=on )my (?:new |samsung |google )?(?P<value><platform>|pixel|galaxy|thinkpad|ps[45]|playstation|xbox)
      (?: (?:s?\d\d?|pro|max|air|mini|plus|ultra|phone|laptop|tablet|pc))*\b(?! app| account| server)
  - kind: role
    unless: <disowned>|<former>
    pattern: |-
      \bmy (?:current |new |day |[a-z]+-time )?(?:job|role|work|career|position) as (?:an? |the )?
      (?P<value>(?:[\w-]+ ){0,3}?<occupation>)\b
  - kind: name
    each: true
    proper: true
    # The name may be a thing given: "I feed my cat Whiskas".
    unless: |-
      <disowned>|<former>|
      \b(?:g[ia]v|buy|bought|g[eo]t|fee?d|teach|taught|show|read|sen[dt]|ma[kd]|cook|bring|brought)(?:e?n?|t?ing|ed)
      \x20my <household> \w
    pattern: |-
      (?:\b(?:my|our)|\b(?:i|we) (?:have|(?:\w+ )?adopted) an?(?= (?:\w+ ){1,2}(?:named|called)))\x20
      (?:(?:little|big|older|younger|oldest|youngest|eldest|baby|new|newborn|twin|\d+-(?:year|month)-old) )?
      (?P<other><household>)(?:,(?= \S+(?:[,.!?]|$))| named| called| is called)?\x20
      (?!i\b|\w+day\b|jan|feb|march|august|sept|oct|nov|dec|christmas|easter)
      (?P<value>[a-zà-ž]{2,20})(?![\wà-ž])
  - kind: preference
    each: true
    unless: <disowned>|<former>
    pattern: |-
      \bmy (?:lifelong |deep )?(?:passion|love) (?:for|of) (?!(?:it|this|that|the|you|him|her|them|my|an?)\b)
      (?P<value>[\w-]+(?: [\w-]+){0,2}?)(?=[,.!?]|$| (?:even|and|with|to|in|is|has|into|by|on|at|as|but|which|that)\b)

# The first rule that matches a clause has it. Keys:
#   slot           a later claim on the slot replaces this one (default: the kind)
#   each           one slot for each value
#   subject        false for a clause that has none
#   proper         the value is capitalised, unless the writer uses no capitals (strict: even then)
#   also           later rules may match the clause too
#   ends, only_replaces   see model.Claim
#   least          the judge must give this kind at least this chance
rules:
  - kind: name
    subject: false
    pattern: |-
      (?:my (?:full |first )?name (?:is|'s)|name 's|my names) (?!not |on |wrong|mis|spel)<name>.*
  - kind: name
    subject: false
    proper: true
    pattern: |-
      (?:please |just |you can |everyone |people |(?:my )?friends )?(?:calls? me|address me as)
      \x20(?!(?:crazy|mad|silly|stupid|old|na.ve|paranoid|lazy|back|later|now|at|on|in|when|if|asap|
      today|tomorrow|tonight|after|before|please|maybe)\b)(?:(?:dr|mr|mrs|ms|prof) ?\.? )?<name>
  - {kind: name, pattern: '(?:<be> (?:called|named)|(?:prefer|like) (?:to be|being) called|go(?:es)? by(?! (?:bus|train|car|bike|plane|taxi|ferry|the|what|my))|''s name is) <name>.*'}
  - kind: name
    proper: true
    strict: true
    pattern: |-
      am (?!(?:hindu|muslim|christian|catholic|sikh|jain|buddhist|mormon|deaf|blind|black|white|asian|
      sorry|fine|ok|good|back|here|done|sure|happy|new|not)\b|<language>|<diet>|
      \w+(?:ish|ese|ican|ing|ed)\b)(?P<value>[a-z]+(?: [a-z]+)?)(?: , .*| from .*)?
  - {kind: language, pattern: '(?:(?:only )?speaks? (?:only )?|<be> a native )(?P<value><language>).*'}
  - kind: language
    subject: false
    pattern: |-
      my (?:native|first|preferred|mother) (?:language|tongue) is <rest>
  - kind: language
    pattern: (?:would )?prefer (?:to (?:communicate|chat|talk|speak|write) )?(?:in )?(?P<value><language>)
  - kind: language
    subject: false
    pattern: |-
      (?:please )?(?:from now on (?:, )?)?(?:please )?(?:always |only )?(?:reply|answer|respond|
      speak|talk)(?: to)?(?: me)? in (?P<value><language>)(?: from now on| only)?
  - kind: platform
    pattern: |-
      (?:uses?|runs?|<be> <degree>(?:on|using|running|an?)|(?:have )?(?:switched|moved) to)
      (?: an?)? (?P<value><platform>)\b(?! (?:studio|media|commands?|apps?|terminal|defender|notes))(?:.*)
  - kind: city
    proper: true
    pattern: |-
      (?:(?:have|has) (?:been )?<degree>)?(?:lives?|resides?|(?:have|has) <degree>lived|(?:moved|relocated)(?: from \w+)?
      (?: back)?|(?:<be> )?<degree>(?:living|based|located|settled))
      \x20(?:in|to|near|out of|(?:just )?outside(?: of)?) (?:the )?
      (?:(?:north|south|east|west)(?:ern)? |central |rural |downtown |upstate )?<name>.*
  - kind: city
    proper: true
    subject: false
    pattern: |-
      <degree>(?:(?:moved|relocated) to|(?:living|based) in) (?:the )?<name><lately>
  - {kind: city, subject: false, pattern: 'my (?:city|home) is (?:in )?<name>.*', proper: true}
  - kind: origin
    proper: true
    pattern: |-
      (?:<be> <degree>from|comes? from|grew up in|was born in) (?:the )?
      (?!.*\b(?:team|department|office|support)\b)<name>.*
  - kind: employer
    proper: true
    also: true
    pattern: |-
      (?:works?|<be> <degree>(?:working|employed)|(?:have )?(?:started|been) working|(?:got|
      started|took) a (?:new )?job|(?:got|was) hired|teach(?:es)?(?= at )|<be> an? (?:\w+ ){1,3}?(?=at ))(?: ?as .{2,40}?)? ?(?:at|for|
      by) (?!home|night|\w+day\b)(?:the )?<name>.*
  - {kind: employer, pattern: '(?:have <degree>)?(?:joined|started at(?! \d)) (?!<club>)<name><lately>', proper: true}
  - kind: employer
    proper: true
    only_replaces: true
    pattern: |-
      <be> (?:now (?:at|with) |(?:at|with) (?=.* (?:now|these days)))<name><lately>
  - kind: employer
    proper: true
    ends: true
    pattern: |-
      (?:have )?(?:quit|left|resigned from) (?:my job at )?<name><lately>
  - kind: employer
    subject: false
    proper: true
    pattern: |-
      my (?:employer|company) (?:is (?:called )?|, )<name>.*
  - kind: role
    pattern: |-
      (?:works?|<be> <degree>working|(?:was|got) promoted) (?:at \w+ )?(?:as|to(?= (?:senior|head|
      lead|manager|director)))(?: an?)? (?!well|much|hard|fast|long|little|\w+ly$|needed|usual|expected|part of)<rest>
  - kind: role
    pattern: |-
      <be> <degree>(?P<value>retired|(?:the|an?) (?:c[eft]o|(?:co ?(?:- )?)?founder)(?: (?:of|at) .*)?)
  - kind: role
    pattern: |-
      (?:<be>|ha(?:ve|s) been) <degree>an? (?!bad|good|great|poor|terrible|better|slow|safe|nervous|bit|aspiring|former|visual)
      (?P<value>(?:(?!of |in |for |to |with |and )\S+ ){0,5}?<occupation>)(?: (?:myself|at|in|for|and|who|with|from|working|by|,|\w+ing)\b.*)?
  - kind: role
    subject: false
    pattern: |-
      my (?:job(?: title)?|role|profession|occupation) is (?!very|so|really|to|not|\w+(?:ful|ing)
      \b)<rest>
  - kind: role
    pattern: |-
      works? in (?P<value>marketing|sales|finance|tech|it|hr|retail|healthcare|education|
      construction|law|insurance|banking|logistics)\b.*
  - kind: plan
    pattern: |-
      (?:<be> <degree>(?:on|using)|have|(?:have )?(?:upgraded|downgraded|switched|subscribed|
      moved) to) (?:the|an?|your) (?P<value>(?:free|basic|starter|standard|plus|pro|premium|
      business|team|enterprise|family|gold|silver|bronze|platinum|annual|monthly)) (?:plan|tier|
      subscription|membership)\b.*
  - kind: plan
    pattern: |-
      <be> an? (?P<value>premium|pro|gold|silver|bronze|platinum) (?:member|subscriber|customer|
      user)
  - {kind: plan, pattern: '<be> <degree>on (?P<value>pro|premium|enterprise|plus)'}
  - {kind: age, pattern: '(?:<be>|turned) (?P<value>\d\d?)(?: years? old.*)?'}
  - {kind: birthday, subject: false, pattern: 'my birthday is (?:on |in )?(?P<value>(?!.*\b(?:days?|weeks?|months?)\b)(?:\w+ ){0,2}\d.*)'}
  - kind: constraint
    slot: allergy
    each: true
    pattern: |-
      (?:<be> )?<degree>(?:all?ergic|intolerant) (?:to|of) (?!<chore>)<rest>
  - kind: constraint
    slot: allergy
    each: true
    pattern: |-
      (?:have|has|(?:have |has )?(?:got|developed)|suffers? from) (?!no |not )(?:an? )?
      (?:\w+ ){0,2}(?:allerg(?:y|ies)|intolerance|sensitivity) to <rest>
  - kind: constraint
    slot: allergy
    each: true
    pattern: |-
      (?:have|has|(?:have |has )?(?:got|developed)|suffers? from|<be>) (?!no |not )(?:an? )?
      <degree>(?:(?:severe|mild|bad|serious) )?(?P<value>(?:\S+ ){0,4}?\w+) (?:- )?(?:allerg(?:y|
      ies)|intoleran(?:t|ce)).*
  - kind: constraint
    slot: allergy
    each: true
    subject: false
    pattern: |-
      <degree>allergic to (?!<chore>)<rest>
  - {kind: constraint, slot: diet, subject: false, pattern: '(?:an? |being |(?=.* here$))(?P<value><diet>)(?: here)?'}
  - kind: constraint
    slot: diet
    each: true
    pattern: |-
      (?:<not>|<cannot>) (?P<value>drink)(?: at all)?(?: (?:and(?! drive)|but|so(?! much)|because) .*)?
  - kind: constraint
    slot: diet
    pattern: |-
      (?:<be>|went|became|ha(?:ve|s) (?:been|gone|become)|eats?|keeps?|follows?|adheres? to|sticks? to|
      <be> (?:on|following)) <degree>(?:an? )?(?:strict )?(?P<value><diet>)\b
      (?! (?:blog\w*|accounts?|snacks|recipes|chefs?|influencers?|channels?|options)| - ).*
  - kind: constraint
    slot: diet
    each: true
    pattern: |-
      (?:(?:follows?|<be> <degree>(?:on|following)) an? (?:strict )?(?P<value>.{3,30}?) diet\b(?! (?:this|for the|until) ).*)
  - kind: constraint
    slot: diet
    each: true
    pattern: |-
      <be> <degree>(?P<value>gluten|dairy|sugar|nut)(?: -)? free.*
  - kind: constraint
    slot: diet
    each: true
    pattern: |-
      (?:(?:<not>|<cannot>) (?:eat|drink|consume|tolerate|digest)|
      (?:have )?(?:stopped|quit|given up|gave up) (?:eating|drinking))
      \x20(?!<head>\b(?:until|much|enough|often|a lot|lately)\b|(?:before|after|another|any more|right now|out|in|at|on|
      late|when|while|as|well|regularly|\w+ly|breakfast|lunch|dinner|news|media|content)\b)<thing>
  - kind: constraint
    slot: diet
    each: true
    pattern: |-
      (?:(?:have )?(?:quit|given up|gave up|cut out)|
      have not (?:eaten|touched|drunk)(?=.* (?:years|decades?|since (?:\d{4}|school|college|university|childhood))\b))
      \x20(?P<value>alcohol|(?:red )?meat|pork|beef|dairy|gluten|caffeine|sugar)\b.*
  - kind: constraint
    slot: health
    each: true
    pattern: |-
      <be> <degree>(?:an? )?(?:type \d |\w+ (?:weeks|months) )?
      (?P<value>(?:red (?:- )?green )?<affected>|sober|teetotal)\b(?!<not_had>).*
  - kind: constraint
    slot: health
    each: true
    pattern: |-
      (?:uses?|<be> in) an? (?P<value>wheelchair).*
  - kind: constraint
    slot: health
    each: true
    pattern: |-
      (?:(?:have|has) been |was |got )?diagnosed with <rest>
  - kind: constraint
    least: 0.1
    slot: limit
    each: true
    pattern: |-
      (?:(?:must|have to|has to) (?:avoid|stay away from)|must not|must never|<be> (?:not allowed|
      forbidden) to) <thing>
  - kind: constraint
    slot: limit
    each: true
    subject: false
    pattern: |-
      my doctor (?:told me|wants me|advised me) (?:to avoid|not to|to stay off) <rest>
  - kind: instruction
    each: true
    subject: false
    pattern: |-
      (?:please (?:, )?|i (?:want|need|would like) you to |you (?:should|must) |(?:can|
      could) you (?:please )?|(?:make sure|remember) (?:to|you) )(?:always|never) (?!mind|know|
      have)<rest>
  - kind: instruction
    each: true
    subject: false
    pattern: |-
      (?:please )?(?:always|never|do not ever) (?!give up|say never|be \w+ing$|.* (?:that|this) (?:style|way|format))
      (?P<value><order> .+)
  - kind: instruction
    each: true
    subject: false
    pattern: |-
      (?:please )?(?:from now on|going forward|in (?:the )?future|(?:whenever|
      every time) (?:i ask|you) [^,]+,) (?:, )?(?:please )?(?:do not |only )?(?P<value><order> (?!of ).+)
  - kind: instruction
    each: true
    subject: false
    pattern: |-
      (?:please )?(?:do not |stop )?(?P<value><order>(?:ing)? .+) (?:from now on|going forward|
      ever again)
  - kind: instruction
    each: true
    subject: false
    pattern: |-
      (?:please )?keep (?P<value>(?:all )?(?:your )?(?:answers|replies|responses) .+)
  - kind: preference
    slot: favourite
    each: true
    subject: false
    pattern: |-
      my (?:all - time )?favou?rite (?!part|one|option|idea|so far|of|from)(?P<value>\w+(?: \w+){0,3}?) (?:is|are) .+
  - kind: preference
    each: true
    pattern: |-
      (?:(?:<not>|<cannot>) <degree>)?(?:(?:like|love|enjoy|prefer|hate(?! to )|adore|loathe|detest|
      despise|avoid|favou?r|prioriti[sz]e|boycott)s?|dislikes?|refuses? to|(?<=not )(?:stand|
      bear|get enough of)|care for|steer clear of|stay away from|opt for|ha(?:ve|s) (?:always|never) (?:been able to stand|loved|liked|
      hated|disliked|enjoyed|preferred)) <thing>
  - kind: preference
    each: true
    pattern: |-
      <be> (?:not )?<degree>(?:(?:an? )?(?:big |huge |strong |firm )?(?:fan of|advocate (?:for|
      of))|into|fond of|partial to|(?:crazy|mad) about|keen on|passionate about|obsessed with|(?:afraid|scared|terrified) of|
      (?:averse|opposed) to|uncomfortable with|only interested in) (?!\w+ing (?:my|a|the)\b|trying|my )
      <thing>
  - kind: preference
    each: true
    pattern: |-
      ha(?:ve|s) always been <degree>(?:an? (?:big |huge )?fan of|fascinated (?:by|with)|interested in|
      drawn to|into|fond of|passionate about|obsessed with|(?:afraid|scared|terrified) of) <thing>
  - kind: preference
    each: true
    proper: true
    pattern: (?:<be>|ha(?:ve|s) always been) <degree>an? (?:big |huge )?fan of the <rest>
  - kind: preference
    each: true
    pattern: |-
      (?:<be>|ha(?:ve|s) always been) <degree>(?:such |quite |a bit of )?an? (?:big |huge |avid |amateur |total |keen )?
      (?P<value>foodie|bookworm|(?:morning|cat|dog) person|night owl|
      (?!big |huge )(?:\S+ ){1,3}(?:enthusiast|lover|buff|nerd|junkie|collector|fan|supporter))(?: (?:and|myself|too|who|,)\b.*)?
  - {kind: preference, each: true, subject: false, pattern: '(?:not a (?:big )?|big |huge )fan of <thing>'}
  - kind: preference
    each: true
    pattern: |-
      (?:have|has) (?:an?|no) (?:[\w-]+ ){0,3}(?:aversion|bias|(?<=no )interest|preference|
      dislike|distaste|fear|phobia|passion|objection|fondness|love|stance|soft spot) (?:to|for|of|
      in|against|towards?) <thing>
  - kind: preference
    each: true
    pattern: |-
      (?:only|exclusively) (?P<value>(?:use|buy|wear|drink|eat|drive|fly|read|watch|shop|stay|travel)s?
      \x20(?!(?:it|this|that|these|those|them|the|my|an?|about|around|half|one|two|three|\d+)\b).+)
  - kind: preference
    least: 0.35
    each: true
    pattern: |-
      (?:always|never|only|exclusively|will (?:only|never)) (?!\w+ed |would|could|told|find|feel|
      say|mind|figure|wonder|
      for |to |have|has|had|want|need|thought|knew|get|got|be|\w+ing |seem|end|forget|know|saw|
      made|went|did|said|felt|took|heard|met|found|\w+ly )(?P<value>\w+ (?!it|that|this|them|you)
      .+)
  - kind: constraint
    slot: health
    each: true
    pattern: |-
      (?:ha(?:ve|s)(?: had| got)?|suffers? from|(?:<be> )?living with|lives? with) (?!no |not |never |\w+ed |been |read |heard |.*\b(?:about|on|with|of|who) (?:\S+ ){0,2}<illness>)
      (?P<value>(?:\S+ ){0,3}<illness>)\b(?!<not_had>).*
  - {kind: name, least: 0.2, subject: false, proper: true, strict: true, pattern: 'this is <name>(?: , .*)?'}
  - kind: role
    least: 0.4
    pattern: |-
      (?:<be>|(?:have|has) been) (?:now |currently )?an? (?!bit|little|lot|big|huge|beginner|.*(?:enthusiast|lover|
      foodie|fan|person)\b)(?P<value>(?:\S+ ){0,4}?\w+)(?: (?:at|in|for|and|who|with|from|working|
      by|,) .*)?
  - kind: constraint
    least: 0.85
    slot: health
    each: true
    pattern: |-
      (?:have|has|suffers? from|<cannot> (?:have|take|use|do)) (?!.*\b<relation>\b|(?:to|no|not|\w+ed|been|seen|
      taken|given|eaten|chosen|written|had|some|my|never|only|already|always|heard|got|made|done|
      gone|found|bought|read|lost|met|kept|left|put|set|spent|thought|told|come|become|run|also|
      just|\w+ly)\b|an? (?:few|lot|question))(?P<value>(?:\S+ ){0,5}\w+)(?: , .*)?
  - {kind: constraint, least: 0.85, slot: allergy, each: true, subject: false, pattern: <affects_me>}
  - {kind: preference, least: 0.35, each: true, subject: false, pattern: <affects_me>}
  - kind: preference
    least: 0.35
    each: true
    pattern: |-
      (?:find|learn|struggle (?:with|to)|(?:would )?rather|tend to|<not> (?:wear|watch|use|buy|
      play|drive|read|listen to|fly|do|consider|support)|insist on|believe in|thrive) <thing>

