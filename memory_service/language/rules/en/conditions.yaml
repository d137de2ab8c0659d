parts:
  opening: (?:^|(?<=[.!?,;:\n] )|(?<=\n)|(?<=and )|(?<=but )|(?<=also )|(?<=just ))

# Wording that plainly sets a condition.
rule: |-
  \b(?:must(?!(?: have|'ve| be (?:so|a|an|really|great|nice|hard|tough))\b| (?:say|admit))|
  (?:it|they|that|this|which|delivery|every\w+|some\w+|nobody|nothing|you|(?:the|my|any) \w+(?: \w+)?) (?:has to|have to|
  needs? to|should|shouldn't|may not|cannot (?:be|exceed|cost)|can't (?:be|exceed|cost))|
  (?:is|are) not to|(?:rather|prefer)(?: that)? (?:not|(?:you|it|they) (?:did|do|does|were|was) ?n[o']t)|
  (?:any|every|no)thing (?:but|except|over|above|after|before|with)|only(?= ?[.,!;]|$)|as long as|
  on condition|provided that|no way|not an option|not acceptable|make sure|be sure to|ensure|under no circumstances|no (?:later|earlier|more|less|sooner) than|
  at (?:most|the latest|the earliest)|not (?:exceed|before|after|allowed)|deadline|non-negotiable|
  (?:budget|limit|maximum|minimum|max)(?: \w+){0,3} ?(?:is|of|:|[$€£\d])|
  (?:is|are|it's) (?:essential|crucial|vital|mandatory|required|forbidden|important that)|
  only (?:if|by|on|after|before|between|via|contact|want|accept|use|call|send|available)|
  (?:i|we) (?:can only|insist|require|refuse|(?:do not|don't) want|(?:will not|won't|cannot|can't)
  \x20(?:accept|pay|spend|afford|go (?:over|above)|wait|be (?:home|reached|there)))|
  need (?:\w+ ){1,4}(?:by|before) |(?:keep it|stay) (?:under|below|within))|
  \bplease,? (?:do not|don't|dont|never|no|only|avoid)\b|
  <opening>(?:(?:do not|don't|dont)(?! (?:worry|know|have|think|see|get me|be silly|remember))|
  never(?! mind| (?:heard|seen|been|\w+ed)\b)|always|avoid|no \w+(?: \w+)?,? please)\b
# Words that point to one; each different one counts.
cue: |-
  \b(?:only|no|not|never|nothing|without|unless|instead|before|until|under|keep|stay|leave|must|
  should|need|ha(?:ve|s) to|can'?t|cannot|won'?t|don'?t|please|pls|if|any|all)\b

# Model-written examples for the encoder, one a line.
conditions: |-
  Please don't charge the card you have on file.
  I need it to arrive by Friday at the latest.
  my budget is $300 max
  Do not cancel the rest of the order.
  It has to be a direct flight.
  no phone calls please, email only
  I want the refund on my original card, not as store credit.
  Whatever you do, don't reset my router.
  I can't do mornings, I'm at work until 1.
  Make sure I keep my current phone number.
  I'm allergic to latex, so nothing with latex in it.
  dont sign me up for anything
  The room must be wheelchair accessible.
  Only go ahead if there's no fee.
  Please check with me before you make any changes.
  i don't want a new contract
  We need to be seated together, my son is only four.
  Never share my account details with my ex-husband.
  Keep the monthly bill under 50 euros.
  aisle seat only
  I'd rather not have to reinstall everything.
  It needs to work on Windows 10, we can't upgrade.
  Please leave my savings account alone.
  No substitutions.
  can you make sure the box doesn't show what's inside? it's a surprise
  I won't accept a refurbished unit.
  Our data has to stay in the EU.
  I'm fine with any airline as long as a checked bag is included.
  Don't send anything to my old address.
  must be signed for
  I can only be reached after 6pm.
  Please do not run a hard credit check.
  Downtime during business hours is not an option for us.
  i need the invoice in my company's name
  Anything over $120 a night is too much for me.
  Don't close this ticket until I've confirmed it works.
  I'm deaf so calling me won't work
  The replacement should be the same colour as the original.
  pls no layovers in chicago
  It's really important that I don't lose my photos.
  I don't want to pay anything extra.
  Just so you know, I can't leave before the 14th.
  Do NOT turn on auto renew.
  If it isn't in stock, refund me instead of putting it on backorder.
  The transfer needs to clear before my rent is due on the 1st.
  text me, don't call
  Would you mind keeping my wife's line exactly as it is?
  We're bringing a dog, so the hotel has to allow pets.
  I only want to cancel the TV package, not the broadband.
  Nothing gets deleted without my approval.
  Please avoid using FedEx, they can never find my house.
  refundable fares only please
  Remember that I need all of this in writing.
  Under no circumstances should my account go into overdraft.
  I have to be in Boston before 9am on Monday.
  not interested in upgrades so please stop offering them
  The technician needs to ring ahead before coming over.
  A shared bathroom is a dealbreaker.
  I don't have a printer, so the return can't involve printing a label.
  Could you please send everything in one shipment?
  we need at least 25 seats on whatever plan you suggest
  Don't freeze the card yet, I'm abroad and it's the only one I have.
  My mother can't manage stairs. Ground floor, please.
  Charge me in pounds, not dollars.
  You're not allowed to access our production database.
  tuesdays are out for me
  I'd prefer that you didn't contact the seller directly.
  One condition: my loyalty points stay intact.
  All my meals need to be gluten free.
  Please don't leave the parcel with a neighbour.
  i cant go any higher than 40 a month
  Company policy requires us to keep SSO enabled at all times.
  Switch the plan if you like, but I'm not giving up unlimited data.
  No paper statements, ever.
  Hold off on the payment until I get paid on the 28th.
  The return date is fixed, so don't move it.
  hands off my custom settings lol, they took me ages
  I would be grateful if you could use my work card for this booking.
  Fixed rate or no deal.
  if it ships after the 20th dont bother, i'll have moved by then
  The parcel should go to the side entrance, not the front.
  I won't be home on Tuesdays, so not that day.
  Do not substitute another brand.
  Keep the total under 120 dollars.
  It absolutely cannot arrive later than the 20th.
  No phone calls please, I'm hard of hearing.
  Be sure to include a gift receipt.
  We can only take deliveries in the morning.
  I don't want any marketing emails out of this.
  The jacket must be machine washable.
  If it's not in stock, cancel rather than backorder.
  My wife is not to find out about this order.
  Use the PayPal account and nothing else.
  It's essential that the label shows apartment B.
  Anything over a week is too late for me.
  Please don't close this ticket until I confirm.
  I expect the shipping fee to be waived.
  Leather is out of the question.
  Always copy my assistant on updates.
  The replacement needs to be brand new.
  The parcel should go to the side entrance, not the front.
  I won't be home on Tuesdays, so not that day.
  Do not substitute another brand.
  Keep the total under 120 dollars.
  It absolutely cannot arrive later than the 20th.
  No phone calls please, I'm hard of hearing.
  Be sure to include a gift receipt.
  We can only take deliveries in the morning.
  I don't want any marketing emails out of this.
  The jacket must be machine washable.
  If it's not in stock, cancel rather than backorder.
  My wife is not to find out about this order.
  Use the PayPal account and nothing else.
  It's essential that the label shows apartment B.
  Anything over a week is too late for me.
  Please don't close this ticket until I confirm.
  I expect the shipping fee to be waived.
  Leather is out of the question.
  Always copy my assistant on updates.
  The replacement needs to be brand new.
others: |-
  Hi, I have a question about my order.
  I want to return a jacket.
  I need help with my account.
  Can you check the status of my refund?
  My package has not arrived yet.
  I can't log in to the website.
  I forgot my password.
  The site is really slow today.
  It says my card was declined.
  I was charged twice.
  Yes, that's right.
  No, that's all, thank you.
  Okay, let me try that.
  That didn't work.
  I don't have the receipt.
  I don't know my account number.
  I'm not sure what my membership level is.
  I'm a gold member.
  My name is on the account.
  I bought it last month.
  It was the wrong size.
  The shirt has a stain on the sleeve.
  How much is shipping?
  When does the store open?
  Do you have these boots in stock?
  What is your return policy?
  Why is my bill so high?
  How do I change my address?
  Thanks so much for your help!
  Have a nice day.
  Sure, one moment.
  By mail please.
  That sounds good.
  I see, that's disappointing.
  This is really frustrating.
  I never received the confirmation email.
  The promo code doesn't work.
  I'd like to cancel my subscription.
  I would like to upgrade my plan.
  I'm looking for a hotel in the centre.
  I need a train to the airport.
  Could you give me the phone number?
  My flight was delayed by three hours.
  The internet keeps dropping.
  The app crashes when I open it.
  I tried restarting it already.
  I got an error message.
  It's the blue jeans for 54 dollars.
  I moved recently.
  I just wanted to check on it.
  I've been waiting for a week.
  I was told it would be here by now.
  The tracking says delivered.
  Is there anything else you need from me?
  Sorry, I made a typo.
  I changed my mind about the purchase.
  There's a charge I don't recognise.
  I didn't order this.
  Great, that fixed it.
  No problem.
  Oh no, really?
  I think it was on Monday.
  Let me find it.
  It's a gift for my sister.
  I've been a customer for years.
  I went hiking last weekend and it was great.
  The weather has been lovely lately.
  My kids loved the museum.
  I've been really busy at work.
  That's a great idea, I'll give it a go.
  I don't think so.
  I can't believe it's Friday already.
  Can you recommend a good book?
  What should I cook tonight?
  Tell me more about that.
  How does this work?
  I'm thinking about learning the guitar.
  We had pizza for dinner.
  I don't understand.
  Please help me with this.
  Yes please, go ahead.
  I have the original packaging.
  The item is out of stock on your site.
  I'd like to know more about the premium plan.
  Can I speak to a manager?
  My email is the same as before.
  I paid with a credit card.
  The search isn't showing any results.
  I added it to my cart but nothing happened.
  I want to know when my subscription is due.
