# Our own words in a context.
today: Today is {day}.
weekdays: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
headings:
  facts: Profile
  left_open: Left open last time
  summary: This conversation so far
  recalled: Said earlier
  asked_before: The user has asked this before
  documents: Documents
  symbols: Exact values
  window: This conversation
  tool_loop: Work on the query so far
labels: {goal: goal, confirmed: confirmed, pending: pending, model_written: summary}
left_on: The last message above is from {day}.
gaps: Some messages above are left out.
from_document: 'From {place}:'
same_document: 'Same document, {place}:'
probe: End your reply with the mark {mark}.
schema: 'Reply with JSON only, of this type ("?" marks an optional key):'
style:
  line: 'Style: {ranges}.'
  separator: '; '
  words: sentences of {low} to {high} words
  characters: sentences of {low} to {high} characters
  connectives: connectives in about {share}% of sentences ({words})
  no_connectives: no connectives
  questions: about {share}% questions
  exclamations: about {share}% exclamations
  casual: a casual tone
  formal: a formal tone
  neutral: a neutral tone
