# A question belongs to the topic of the example that it is most like.
orders and delivery:
  - Where is my order?
  - When will the parcel be delivered?
  - Can I return this item?
billing:
  - Why was I charged twice?
  - How do I get a refund?
  - Can I cancel my subscription?
account:
  - How do I reset my password?
  - Why can't I log in?
  - How do I change my account details?
technology:
  - Why does this code throw an error?
  - How do I install the software?
  - Which phone or laptop is best?
travel:
  - Which hotel should I book?
  - When does the train leave?
  - What does a flight there cost?
  - What sights should I visit on my trip?
  - How do I get around the city?
  - What documents do I need to go abroad?
food:
  - What should I cook for dinner?
  - Can you recommend a restaurant?
  - What is the recipe for this cake?
health:
  - What do these symptoms mean?
  - Which medicine does a doctor prescribe?
  - How can I sleep better and reduce stress?
sport:
  - What workout builds strength?
  - How do I train for a race?
  - Which team won the match?
money:
  - How should I invest my savings?
  - How much tax do I owe?
  - Which loan has lower interest?
work:
  - How do I prepare for a job interview?
  - How do I manage my team's project?
  - How do I market my business?
learning:
  - How should I study for the exam?
  - Which course teaches this subject?
  - Can you explain this scientific theory?
  - What happened in this period of history?
entertainment:
  - Which film or series should I watch?
  - Can you recommend a novel?
  - What music would I enjoy?
  - Which game should I play?
shopping:
  - Which car should I buy?
  - What gift should I get?
  - Which clothes and shoes suit me?
  - What cosmetics are good for my skin?
home:
  - How do I fix the sink?
  - How should I furnish the living room?
  - How do I care for my garden plants?
family and pets:
  - How do I talk to my partner?
  - How can I help my child?
  - How do I look after my dog or cat?
other:
  - How are you?
  - What do you think?
  - Can you help me?
  - Is that right?
