# Words that say nothing about what a passage is about.
stop: |-
  a about above after again all also am an and any anything are aren as at be because been before
  being both but by can cannot could couldn d did didn do does doesn doing don down during each even
  ever for from had hadn has hasn have haven having he her here hers herself hey hi him himself his
  how i if in into is isn it its itself just ll m me might mine more most much must my myself no nor
  not of off oh ok okay on only or other our ours ourselves out over own please re really s shall
  she should shouldn so some something such t than thank thanks that the their theirs them
  themselves then there these they this those through to too under until up us ve very was wasn we
  were weren what when where whether which while who whom whose why will with would wouldn wow yeah
  yes you your yours yourself

# Forms that the stemmer does not join.
irregular: {
  ate: eat, eaten: eat, became: become, began: begin, begun: begin, bought: buy, broke: break,
  broken: break, brought: bring, built: build, came: come, caught: catch, children: child,
  chose: choose, chosen: choose, drank: drink, drawn: draw, drew: draw, driven: drive,
  drove: drive, fallen: fall, feet: foot, fell: fall, felt: feel, flew: fly, flown: fly,
  forgot: forget, forgotten: forget, fought: fight, found: find, gave: give, given: give,
  gone: go, got: get, gotten: get, grew: grow, grown: grow, heard: hear, held: hold, hid: hide,
  hidden: hide, kept: keep, knew: know, known: know, led: lead, left: leave, lent: lend,
  lost: lose, made: make, meant: mean, men: man, met: meet, paid: pay, ran: run, ridden: ride,
  rode: ride, said: say, sang: sing, sat: sit, saw: see, seen: see, sent: send, shot: shoot,
  slept: sleep, sold: sell, spent: spend, spoke: speak, spoken: speak, stole: steal,
  stolen: steal, stood: stand, sung: sing, swam: swim, taken: take, taught: teach, teeth: tooth,
  thought: think, threw: throw, thrown: throw, told: tell, took: take, went: go, wives: wife,
  woke: wake, women: woman, won: win, wore: wear, worn: wear, written: write, wrote: write,
}

question_word: \b(?:when|where|who|why|how (?:much|many|long))\b

traits:
  first_person: \b(?:i|my|me|we|our|mine)\b
  second_person: \b(?:you|your)\b
  negation: \b(?:no|not|never|cannot|nor|dont|cant|wont)\b|n't
  question: \?
  time: |-
    \b(?:yesterday|today|tonight|tomorrow|ago|last|next|since|recently|lately|weeks?|weekend|
    months?|years?|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:19|20)\d\d)\b
  asks_when: \b(?:when|how long|(?:what|which|how many) (?:date|day|week|month|year|time)s?)\b
  # The query leans on the turns before it.
  follow_up: |-
    ^\W*(?:and|also|but|so|then|what about|how about)\b|
    \b(?:it|its|that|this|those|these|they|them|their|he|she|him|her|his|ones?|other|else)\b|
    (?<!is )(?<!are )\bthere\b
