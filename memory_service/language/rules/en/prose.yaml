# Marks of style.
connective: |-
  \b(?:however|therefore|moreover|furthermore|consequently|nevertheless|thus|hence|although|because|
  meanwhile|in addition|for example|as a result|instead|otherwise|finally|but|so|then|also|plus)\b
casual: |-
  \w'(?:m|re|ve|ll|d|t)\b|\b(?:it's|that's|hey|yeah|yep|nope|gonna|wanna|kinda|cool|awesome|lol|
  stuff|super|okay|ok)\b|!|[\U0001f300-\U0001faff]
formal: |-
  \b(?:dear|sincerely|regards|kindly|hereby|pursuant|shall|regret|furthermore|moreover|therefore|
  consequently|accordingly|in accordance|we (?:would|wish|are pleased)|please (?:note|be advised))\b

# A short line of a document that says nothing of its subject.
boilerplate: |-
  page \d+(?: of \d+)?|- ?\d+ ?-|skip to (?:main )?content|back to top|table of contents|
  (?:copyright|©|\(c\)) ?(?:© ?)?\d{4}\b.{0,60}|.{0,60}all rights reserved\.?|
  (?:accept|reject|manage)(?: all)? cookies|share (?:this|on) \w+|
  was this (?:page|article) helpful\?.{0,12}|this page (?:is )?intentionally left blank\.?
