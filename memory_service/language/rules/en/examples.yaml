# Model-written sentences, one a line, under the kind of fact that each states. The judge is
# fitted on them; none is matched as it stands.
name: |-
  my name is Marisol and I need help with a return.
  its devin btw.
  Tobias here.
  names wes
  its devraj btw.
  I'm Owen.
  My name is Hannah.
  i'm Diego
  Call me Raj.
  Hi there, this is Fiona.
  name's Walt
  You can just call me Bea.
  I go by Kit these days.
  Everyone calls me Sunny.
  hey its marcus
  Tomasz here.
  My first name is Oluwaseun.
  I am called Ingrid.
  Please address me as Mrs. Okafor.
  btw my name's Yuki
  I recently changed my name to Rowan.
  Friends know me as Mo.
  Hello, I am Svetlana, nice to meet you.
  I prefer to be called Liz.
  my nickname is Pip
  It's Katherine, but Kate is fine.
  My surname is Lindqvist.
  Name: Anselm
  MY NAME IS DOROTHY
  I'm Theo, by the way.
  Just got married, so my last name is now Ferreira.
  Refer to me as Jun from now on.
  myself Karthik
  People usually call me Gabe.
  For the record, my given name is Noor.
  Actually I'm Alina, not Alana.
  Good morning, Beatriz speaking.
  I've switched to using my middle name, Elliot.
  my preferred name is Dani
  You're talking to Desmond.
  I answer to Mack.
  My parents named me Saoirse.
  The passport says Bartholomew, though I only ever use Bart.
  That's Geoff with a G, which is how I spell it.
  Yours truly is known as Winnie.
  Put me down as Farid.
  I was christened Agnes and it stuck.
  ppl call me zee lol
  Allow me to introduce myself: Cornelius.
  Only my mother says Jonathan; to everybody else I'm Jonty.
  I sign my letters Marguerite.
  The human on this end is named Tariq.
  Drop the sir, plain old Hank will do.
  I'm named Rosalind after my grandmother.
  they've called me Red since kindergarten
  Mei is what I go by.
  When you greet me, use Lucho.
  I've been Ngozi all my life.
  Nobody can pronounce Przemek, but that's my name.
  The deed poll came through and I'm officially Wren.
  my english name is Vivian
  Think of me as your pal Otis.
  You keep writing Steven, but I spell mine Stephen.
  Imani's the name.
  I bear the rather old-fashioned name of Ethel.
  Short for Alessandro, Sandro is what I'm called.
  me llamo Paloma, as in that's my name
  First name Hamish, since we haven't been introduced.
  Since transitioning I use the name Jade.
  my naem is Curtis
  Around here I'm known simply as Tuck.
  This is Nora Bell.
  Hi, this is Pavel.
  Hello, this is Aiko Mori from accounts.
  this is Dan Okoro
  Good morning, this is Lucia.
  Hi, Ben here.
  Hey, it's Farah again.
  Greta here.
  You can address me as Mr Adler.
  My name is Priya Raman.
  call me Dez
  Hi there, I'm Walter.
  It's Siobhan, by the way, pronounced shiv-awn.
  Everyone knows me as Kiki.
  This is Margaret Holloway writing.
  name's Tobias, nice to meet ya
  I go by Sam.
  Myself Rajesh Kumar, good morning
  You got it wrong, I'm Joanna, not Joanne.
  hey its marcus again
  Allow me to introduce myself: Olumide Adeyemi.
  First name Yuki, surname Tanaka, that's me.
  I am called Mathilde.
  Carlos here, quick question
  My parents named me Wren, after the bird.
  I'm Elizabeth but Liz is fine.
  You're speaking with Ahmed Farouk.
city: |-
  Home is Melbourne and I don't want to drive far.
  been living in austin for 8 years and still havent found a good dentist
  My apartment here in Seattle gets damp every winter.
  I call Nairobi home now.
  im based in phoenix
  We moved to Lisbon for good last spring
  I've been living in Pune for eight years and have run out of weekend ideas.
  I live in Denver.
  just moved to Lisbon
  I'm based in Nairobi.
  We live just outside Leeds.
  My home is in Adelaide.
  i stay in pune
  I've been living in Osaka for six years.
  Currently residing in Calgary.
  I relocated to Austin last month.
  Living in Berlin now.
  I'm a Chicago resident.
  My apartment is in downtown Seattle.
  We recently settled in Valencia.
  btw i live in manila
  Location: Rotterdam
  I have a flat in Glasgow where I live full time.
  Moved from Boston to Raleigh this spring.
  I reside in the city of Winnipeg.
  My family and I are in Auckland these days.
  I LIVE IN TULSA OKLAHOMA
  im in Brooklyn, been here since 2017
  Home for me is Cape Town.
  My current city is Warsaw.
  I rent a place in Dublin.
  We bought a house in Boise and moved in last week.
  Born in Lima, but I now live in Madrid.
  I am living at Lahore since childhood.
  I'm a Toronto local.
  New to Melbourne, only just moved here.
  My new address is in Sacramento.
  I still live in my hometown, Cork.
  I live in a small town called Hebden Bridge.
  Singapore is where I live.
  I call Marseille home.
  Proud Londoner, never lived anywhere else.
  Put down roots in Asheville a decade ago.
  I hang my hat in Amarillo.
  The boxes are finally unpacked and Ghent is officially home.
  I pay my council tax in Bristol, where my house is.
  Swapped the countryside for a studio in Seoul.
  Born, raised and still stuck in Toledo.
  My mail comes to Anchorage now that I've moved.
  We retired to Sarasota and never looked back.
  I'm one of the many people who inhabit Jakarta.
  Three winters into life in Tromsø.
  Home base these days: Medellín.
  my neck of the woods is Duluth
  I'm domiciled in Zurich.
  Ended up in Tbilisi and stayed for good.
  I wake up every morning in beautiful Porto.
  Our houseboat is permanently moored in Amsterdam.
  expat life in Dubai, year four
  Having emigrated, I make my home in Montreal.
  You'll find my front door in Accra.
  I'm a transplant to Nashville.
  Rent is killing me here in San Francisco.
  Lifelong Mumbaikar, still in the same neighbourhood.
  been a philly dweller since college
  The place I go home to each night is Yokohama.
  I've upped sticks and gone to live in Hobart.
  No longer in Lyon; Nantes is my town now.
  My permanent residence is on the east side of Vienna.
  Greetings from Halifax, my adopted home.
  i liv in bakersfeild
  Prague has had me as a resident since 2020.
  based in Manchester these days
  We finally settled in Lisbon last year and it's home now.
  Home for me is Osaka.
  just moved to austin for good!!
  I am living in Hamburg since three years.
  Here in Toronto, where I live, winter lasts forever.
  My flat is in central Edinburgh.
  Born in Pune but I stay in Bangalore now.
  We retired to Sarasota and have been here ever since.
  I currently reside in Nairobi.
  my house is on the east side of Portland
  Been calling Dublin home for a decade.
  I relocated from Boston, so I'm in Seattle permanently now.
  still living in Leeds, never left lol
employer: |-
  I work at Siemens and need to write an out-of-office message.
  been with deloitte three years now
  I joined Shopify last month.
  im a costco employee
  My day job is with Lloyds Bank.
  I work at Siemens and need an out-of-office message for next week.
  I work at Siemens.
  just joined Shopify
  I work for the NHS.
  My employer is Deloitte.
  I'm with Accenture now.
  Started at Airbus on Monday.
  i work at walmart
  I've been at Oracle for nine years.
  I'm employed by Maersk.
  Switched jobs, I'm at Stripe these days.
  The company I work for is called Brightwell Logistics.
  Currently working in Infosys.
  I left Intel and now work for AMD.
  Company: Northgate Analytics
  I'm a Boeing employee.
  Recently got hired by Costco and already started.
  My day job is at Barclays.
  I WORK FOR FEDEX
  btw I'm on staff at Mayo Clinic
  I work part time at Tesco.
  My new job is with Unilever.
  I'm at a startup named Fernloop.
  We're called Harbor & Pine, the firm where I work.
  I have a job with the Ohio Department of Transportation.
  Been working for Toyota since 2015.
  My workplace is Riverside General Hospital.
  I moved over to Salesforce in March.
  I work remotely for GitLab.
  This is my first week working at IKEA.
  im employed full time at Home Depot
  I work for a nonprofit, Oxfam.
  My current company is Capgemini.
  Microsoft is where I work.
  Pfizer signs my paychecks.
  I'm on the payroll at Caterpillar.
  My work badge says Nvidia.
  Twenty years with Royal Mail and still clocking in.
  I earn my keep at Lloyds.
  Jumped ship to Atlassian last quarter.
  Proud member of the Patagonia workforce.
  My soul belongs to KPMG from nine to five.
  After the acquisition, I'm technically employed by Broadcom.
  I punch the clock at Tyson Foods.
  Googler here, third year.
  The outfit that employs me is Dunmore Freight.
  I draw a salary from the University of Otago.
  Boomeranged back to Adobe, so that's my employer again.
  I pull shifts over at Waffle House.
  Here at Bosch, where I work, things move slowly.
  just another cog in the Amazon machine, employee-wise
  My employment contract is with Vodafone.
  I am presently in the service of Indian Railways.
  UNICEF took me on in January and I'm still there.
  Finished onboarding at Datadog yesterday.
  My W-2 comes from Kroger.
  I report for duty at Delta Air Lines every weekday.
  Passed probation, so I'm permanent at Nestlé.
  Survived the layoffs and remain at Cisco.
  i wrk at verizon rn
  Qantas has employed me since I left school.
  The folks at Redfern Mutual pay me to show up.
  I'm writing as a staff member of the British Library.
  Traded my Uber badge for a Lyft one.
  My bosses are the good people of Aldi.
  Home, professionally speaking, is Ericsson.
  been with Deloitte for six years now
  My employer is Kaiser Permanente.
  Just started at Shopify last month!
  I'm on the payroll at Tesco.
  i work for the city water department
  Here at Bosch, where I work, we get a staff discount.
  I am employee of Tata Steel since 2019.
  My day job is over at Wells Fargo.
  Left Oracle, I'm at Stripe now.
  The company I work for is called Brightline Logistics.
  got hired by Costco and ive been there since june
  Twenty-two years at Royal Mail and I'm still there.
  Airbus pays my salary.
  I'm on staff at the University of Michigan.
  Our firm, Hartley & Moss, has employed me since graduation.
  I joined Spotify in January.
role: |-
  as a backend developer should i bother learning react
  Freelance photographer here.
  i work as an electrician and need a simple quote template
  backend dev here
  My job is bookkeeping and I need a formula to flag duplicate invoices.
  I am a teacher.
  I am a software engineer.
  I am a nurse at a hospital.
  I am a truck driver.
  I am an accountant by profession.
  I am a graduate student.
  I am a freelance illustrator.
  I am a cook in a restaurant.
  I am a construction worker.
  I am a sales manager.
  I am a police officer.
  I am a research scientist.
  I am a reporter.
  I am a repair technician.
  I am a shop assistant.
  I am a lawyer.
  I'm a nurse.
  I work as a data analyst.
  software engineer here
  I am a high school chemistry teacher.
  Just got promoted to product manager.
  My job is truck driving.
  im an electrician
  I'm a freelance illustrator.
  Occupation: pharmacist
  I switched careers and I'm now a UX designer.
  I've been an accountant for fifteen years.
  My role is head of marketing.
  I teach third grade.
  I'm a lawyer by profession.
  Recently started working as a barista.
  My title is senior DevOps engineer.
  I AM A PLUMBER
  I work in HR as a recruiter.
  btw i'm a dentist
  I do customer support for a living.
  Newly qualified paramedic, on the job since June.
  I'm a self-employed carpenter.
  Currently a postdoctoral researcher.
  My current position is warehouse supervisor.
  I just became a real estate agent.
  i am working as civil engineer
  I'm a full-time chef.
  Used to be a journalist, now I'm a copywriter.
  I manage a small restaurant.
  I'm a backend dev, mostly.
  My profession is physiotherapy.
  I'm in sales, an account executive.
  Part-time librarian, that's me.
  I fix cars for a living.
  I deliver babies; midwifery is my trade.
  Flying cargo planes pays my bills.
  Speaking as a practising architect, I see this daily.
  Third-generation dairy farmer, still milking.
  I cut and colour hair all day for paying clients.
  My business card reads chief financial officer.
  I get paid to translate legal contracts.
  Welder by trade.
  Twelve years behind the bar and still mixing drinks professionally.
  I make my living tuning pianos.
  Passed the exams, so I'm finally a working actuary.
  They put me in charge of QA, so I'm test lead now.
  lowly sysadmin reporting in
  I drive the night bus, that's my job.
  Being a social worker takes up most of my week.
  I earn a crust as a sparky.
  My line of work is funeral directing.
  I put people to sleep for surgery, as an anaesthetist.
  Traded spreadsheets for ovens and bake professionally now.
  I wear the scrum master hat at work.
  People hire me to photograph their weddings.
  I serve as a parish priest.
  Fighting fires is my career.
  By day I audit financial statements.
  I sit on the bench as a family court judge.
  ur talking to a vet tech
  My working hours are spent operating a tower crane.
  I clean offices to make ends meet.
  Commercial fishing is how I support myself.
  I hold the post of deputy headteacher.
  Professionally, I underwrite insurance policies.
  I run a small café.
  I run my own plumbing business.
  backend developer here
  I teach high school chemistry for a living.
  My job title is Senior Product Manager.
  As an electrician I'm up ladders all day.
  i drive trucks, long haul
  I work as accountant in small office.
  By trade I am a carpenter.
  Got promoted, so I'm head chef now.
  Been practising family law for fifteen years.
  I do freelance graphic design full time.
  im a barista so i smell like espresso 24/7
  Speaking as a pharmacist, that leaflet is confusing.
  Data science is what I do professionally.
  Occupation: civil engineer
  I earn my living as a translator.
  Being a flight attendant, I keep odd hours.
  I'm the sysadmin on our team.
plan: |-
  why am i seeing ads when i pay for premium
  im just using the free version
  I'm on the Pro plan.
  just upgraded to Premium
  I have a Basic subscription.
  I'm a Gold member.
  We're on the Enterprise tier.
  i use the free version
  My plan is Plus.
  Downgraded to Starter last week.
  I pay for the Family plan.
  Switched to the annual Business subscription.
  My account is on the Standard tier.
  Subscription: Team
  I'm a premium subscriber.
  still on free tier
  I signed up for the Student plan yesterday.
  My membership level is Platinum.
  I'M A PAYING PRO USER
  I recently moved from Basic to Ultimate.
  btw i have the unlimited plan
  Currently subscribed to the monthly Individual package.
  I bought the lifetime membership.
  I've had Silver membership for two years.
  Just renewed my Professional subscription.
  My current package is Essentials.
  I hold a VIP account.
  I'm using the Lite plan at the moment.
  Cancelled Premium, so I'm back on Free.
  im on the 20 dollar a month plan
  I am having Diamond membership.
  Mine is the Growth plan.
  I went with the Advanced tier.
  I subscribe at the Creator level.
  Plus member here.
  I'm grandfathered into the old Legacy plan.
  My billing page shows Pro Annual.
  Finally caved and shelled out for Max.
  Freeloader here, no paid subscription at all.
  You bill me every month for the top tier.
  Took the Black Friday deal and now I've got Premium.
  My card gets charged for Business Plus each January.
  I'm slumming it on the ad-supported tier.
  Bumped myself up a level to Gold.
  The trial ended and rolled me into Standard.
  Card-carrying Executive member since 2019.
  Of the three tiers, I'm on the middle one.
  My seat is licensed under Enterprise.
  Elite status is what my membership carries.
  I fork out for the Duo subscription.
  cheapest paid tier for me, the Hobby one
  According to my invoice, I'm a Scale customer.
  Tightened my belt and dropped to Bronze.
  I back this at the Supporter level.
  The undersigned holds a Corporate membership in good standing.
  got the pro sub rn
  My account wears a shiny Founders tier badge.
  Outgrew Starter, so Growth is what I'm paying for.
  I've maxed out the tiers with Ultra.
  Pay-as-you-go is the plan my account sits on.
  They migrated my subscription to Core.
  Premium's what I've got, billed quarterly.
  A gift code put me on Deluxe for the year.
  Never upgraded, Community tier does me fine.
  i hav the premuim membership
  Count me among your Titanium subscribers.
  My dues cover the off-peak membership.
  free tier user here
  We have an Enterprise subscription, I'm the account holder.
  My membership is Gold level.
  upgraded to premium yesterday
  I pay for the Family package every month.
  I have the basic abonnement only.
  My account's on the Starter tier.
  I downgraded, so it's Standard for me now.
  ive got the student plan
  Been a Platinum member since 2020.
  The annual Business subscription is the one I have.
  My grandson signed me up for the Essentials plan and I've kept it.
  Current tier on my account: Team
  I hold a lifetime Pro licence.
  still on the legacy unlimited plan and not giving it up
platform: |-
  I'm running Windows 11 and the installer freezes at 90%.
  The app keeps logging me out on my iPhone 15.
  app keeps crashing on my pixel 8
  I use Windows 11.
  I'm on a Mac.
  just switched to Linux
  My phone is an iPhone 15.
  I have a Samsung Galaxy S23.
  Running Ubuntu 24.04 on my laptop.
  android user here
  My computer is a Dell XPS 13.
  I upgraded to macOS Sequoia.
  Just got a Pixel 9.
  OS: Debian 12
  I do everything on a Chromebook.
  im on ios
  My laptop runs Fedora.
  I moved from Android to iPhone last month.
  I'm using a MacBook Air M2.
  I HAVE A WINDOWS PC
  Still on Windows 10.
  My main machine is a ThinkPad.
  btw i use arch
  I recently bought a Mac mini and use it daily.
  My operating system is Linux Mint.
  I mostly use my iPad Pro.
  I've got an HP desktop at home.
  my mobile is redmi note 12
  Changed phones, I have a OnePlus now.
  I'm a longtime macOS user.
  The device I use is a Surface Laptop.
  We only have an iMac, so that's what I use.
  My phone's on Android 14.
  I work off an Asus Zenbook.
  Installed Pop!_OS as my only system.
  Mine's a Motorola phone.
  My daily driver is NixOS.
  Ditched Windows for good and live in Manjaro now.
  Typing this on my trusty old Latitude.
  I'm fully locked into Apple, phone and laptop both.
  My rig boots straight into Gentoo.
  Team Android, always have been.
  The thing in my pocket is a Fairphone.
  My grandson set me up with this Acer laptop I use.
  uname on my box says FreeBSD
  Clinging to Windows 7 until the machine dies.
  Apple silicon is what's under my keyboard.
  I dual boot Kubuntu and Windows.
  Wiped the drive and went openSUSE.
  A Raspberry Pi 5 serves as my desktop.
  Flashed GrapheneOS and that's my phone's system now.
  Penguin person here, Linux on every computer I own.
  All my computing happens on a Framework 13.
  The overnight update left my phone on iOS 18.
  I lug a Lenovo Legion everywhere.
  My workstation is provisioned with Red Hat Enterprise Linux.
  rocking a cracked iphone xr
  Traded in the old handset for a Galaxy Z Flip.
  About This Mac tells me I'm on Sonoma.
  Home-built Ryzen tower with Win11 is my setup.
  i hav a macbok pro
  The only computer I own is a Steam Deck.
  ChromeOS is all I've got.
  I carry a Nokia flip phone by choice.
  Reluctant Windows convert as of this year.
  Under my desk hums the Mac Studio I use.
  My handset of choice remains the Sony Xperia.
  Everything I do goes through a Huawei MateBook.
  My desktop runs Windows 11.
  My server runs Debian 12.
  I'm on Windows 11.
  my phone is a pixel 8
  I use a MacBook Air for everything.
  Running Ubuntu 22.04 on my machine.
  android user here, where's the setting
  I do all this on the iPad my daughter gave me.
  My daily driver is Arch Linux.
  Switched to macOS last year and haven't gone back.
  all i have is a chromebook
  My computer is a Dell with Windows 10 on it.
  I game on a PS5.
  OS on my workstation: Fedora 40
  Those shortcuts won't work, I've got a Mac.
  I own a Samsung Galaxy S23.
  My dev box runs Debian.
  Being on iOS, I don't have that menu.
  The device I use is a Surface Pro.
language: |-
  I prefer to communicate in Spanish
  My preferred language is German.
  Spanish is my preferred language.
  im most comfortable in french
  I prefer to communicate in German.
  Please always reply in Spanish.
  Answer me in French from now on.
  I want all responses in German.
  english only please
  I prefer replies in Portuguese.
  Always respond to me in Japanese.
  Use Italian for all your answers.
  My preferred language for replies is Korean.
  Switch to Dutch for everything going forward.
  pls talk to me in hindi always
  I'd like you to write back in Arabic every time.
  Keep all our conversations in Polish.
  Reply language: Turkish
  From here on, speak Russian with me.
  ALWAYS ANSWER IN ENGLISH
  I need every answer in Vietnamese.
  Stick to Swedish whenever you reply.
  Default to Simplified Chinese with me.
  I've switched, I want my answers in Greek now.
  Only use Ukrainian when responding to me.
  Even if I type in English, respond in Thai.
  kindly give all replies in tamil
  Make Indonesian the language for all my chats.
  I'd rather get your responses in Hebrew.
  Going forward, everything in Czech, thanks.
  Please communicate with me exclusively in Finnish.
  Remember that I want British English in every reply.
  Set my response language to Romanian.
  No more English, answer in Danish from today.
  i like my answers in tagalog, all of them
  Write to me in Traditional Chinese at all times.
  In future chats, respond using Norwegian.
  Hungarian replies for me, always.
  Whatever I throw at you, it should come back in Catalan.
  Pretend you only know Swahili whenever we talk.
  Anything other than Farsi in your replies is wasted on me.
  Consider Welsh our official language henceforth.
  I'm after full immersion, so never answer outside of French.
  Standing order: Bengali for each message you send me.
  My screen reader needs all your output in Slovak.
  Let's make German the house rule for your answers.
  I can only follow along if you always write in Urdu.
  Spare me the English and give me Serbian, permanently.
  All correspondence addressed to me shall be in Afrikaans.
  espanol only from u from now on
  Your half of our chats should be in Icelandic.
  Ignore the language of my pasted text; I always want Malay back.
  Lithuanian is what I want to read from you, without exception.
  Don't ever drift out of Croatian when answering me.
  Humour an old man and keep to Irish in every reply.
  Brazilian Portuguese, today and every other day you answer me.
  Lock your output to Estonian for me.
  I expect to be answered in Punjabi as a rule.
  Until I say otherwise, we're doing this all in Cantonese.
  My mother tongue, Amharic, is the one I want you using.
  Every word you send my way ought to be Bulgarian.
  Mandarin in, Mandarin out, that's how I always want it.
  alwasy respnd in italian plz
  It suits me best when all explanations arrive in Marathi.
  Treat Basque as the only option when writing to me.
  I tire of translating, so make every response Latvian.
  Forget my earlier preference; Nepali is my reply language now.
  Be a dear and answer in Yoruba each time.
  Regardless of topic, I wish to hear back in Esperanto.
  Japanese is my pick for anything you tell me.
  Please reply in Spanish from now on.
  I want all your answers in French.
  can we always talk in german
  My English not good, always write me Portuguese please.
  Use Japanese whenever you respond to me.
  Italian is the language I'd like replies in.
  Even if I type in English, answer in Korean.
  switch to hindi permanently
  Set my reply language to Dutch.
  I'd prefer that you write to me in Polish going forward.
  English only with me, please, in every chat.
  Arabic is easier for me, so respond in that from here on.
  Let's stick to Swedish for all our conversations.
  talk to me in tagalog from now on pls
  Default to Turkish when answering me.
  I read Vietnamese best, so keep your messages in it.
  No more Russian, I need your responses in Ukrainian.
constraint: |-
  milk wrecks my stomach
  The allergist confirmed that I can't have wheat.
  I have a CT scan next month and a known allergy to contrast dye.
  I'm vegan
  We keep kosher at home
  sober six years and staying that way
  I'm blind and the checkout button has no label in my screen reader.
  doc says no more running ever after my hip replacement.
  I'm dyslexic and this contract is a nightmare to get through.
  I can't manage stairs with my MS.
  I observe Shabbat and can't travel from Friday sundown to Saturday night.
  hard of hearing
  I was born with one hand.
  My faith doesn't permit blood transfusions.
  I need to stay low FODMAP to keep my IBS under control.
  I'm lactose intolerant and would like to actually eat it too.
  I carry an EpiPen for those.
  Planning a week in Rome as a celiac.
  sesame makes my throat swell up.
  been vegetarian for 12 years and im out of dinner ideas
  pescatarian here
  I'm blind and the checkout button isn't being announced.
  i dont drink
  I have diabetes.
  I have a chronic heart condition.
  I have severe asthma.
  I have a bad knee injury.
  I have an autoimmune disease.
  I suffer from migraines.
  I cannot have dairy.
  I cannot take aspirin.
  Shrimp gives me a rash.
  Eating nuts makes my throat swell.
  Pollen makes my eyes itch.
  I have a medical implant.
  Milk upsets my stomach.
  That food makes me sick.
  I'm allergic to peanuts.
  i have a shellfish allergy
  I am lactose intolerant.
  I have a severe allergy to tree nuts.
  im allergic to penicillin btw
  I can't eat gluten, I have celiac disease.
  Just so you know, I'm allergic to eggs.
  I've got a dairy intolerance.
  allergic to cats and dogs
  I have a latex allergy, a pretty bad one.
  I'm highly allergic to bee stings.
  Keep in mind that I have a soy allergy.
  I am gluten intolerant and have to avoid wheat.
  fyi i'm deathly allergic to sesame
  I have hay fever every spring.
  My allergies are pollen, dust and mold.
  I'm allergic to sulfa drugs and codeine.
  I can't have dairy.
  Please remember I am allergic to fish.
  I have a mild intolerance to onions.
  I've been allergic to strawberries since I was a kid.
  i cant eat shrimp, im allergic
  I have a nut allergy and carry an EpiPen.
  I'm sensitive to gluten.
  I am allergic to ibuprofen and other NSAIDs.
  By the way, I have an allergy to mushrooms.
  I'm very allergic to dust mites.
  I have food allergies, mainly milk and wheat.
  I'm intolerant to fructose.
  Note that I'm allergic to coconut.
  I get an allergic reaction from kiwi.
  I can't take aspirin because of an allergy.
  I'm coeliac and can't have bread or pasta.
  also im allergic to corn
  I have a life-threatening peanut allergy.
  I am allergic to all seafood.
  I suffer from seasonal allergies.
  My skin is allergic to nickel.
  I don't tolerate lactose well.
  I have a histamine intolerance, so no aged cheese.
  I'm allergic to cashews and pistachios, but almonds are fine.
  One thing to know about me: I'm allergic to mustard.
  i have an egg allergy so i cant eat mayo
  I'm allergic to tomatoes, unfortunately.
  I can't drink milk, it always upsets my stomach.
  I have a known allergy to amoxicillin.
  I'm severely allergic to walnuts, even in small amounts.
  I am allergic to perfume and scented products.
  I've always had an allergy to wool.
  I have a sulfite sensitivity.
  No nuts for me, I'm allergic.
  I was diagnosed with a wheat allergy last year.
  I have an intolerance to garlic and leeks.
  i'm both dairy and soy intolerant
  I'm allergic to grass and birch pollen.
  Remember, I can't eat crab or lobster due to my allergy.
  I have a bad reaction to MSG.
  I am allergic to iodine contrast dye.
  Heads up, I have a citrus allergy.
  I'm allergic to bananas and anything made with them.
  I have multiple drug allergies, including morphine.
  I'm a bit allergic to pineapple.
  My main food allergy is hazelnuts.
  I should mention I'm allergic to celery.
  Peanuts close my throat up within minutes.
  one bite of prawn and i'm in A&E
  Raw apples make my mouth itch and swell every single time.
  Dairy and my gut have been at war for twenty years.
  EpiPen carrier here, thanks to wasps.
  Anything with sesame in it sends me into anaphylaxis.
  I break out in hives whenever I touch latex.
  My medical bracelet says NO CEPHALOSPORINS.
  A tick bite left me with alpha-gal, so red meat is out for good.
  Cats turn me into a wheezing, red-eyed mess.
  Allergies: lupin, peas, lentils.
  gluten wrecks me, even a crumb
  My body simply doesn't make lactase.
  Being allergic to chickpeas, I have to skip hummus and falafel.
  As someone with a buckwheat allergy, I read every label twice.
  Mango gives me a blistering rash around the lips.
  Eggs are off the table for me unless I fancy an ambulance ride.
  The allergist confirmed that I react to pine nuts.
  SEVERE SHELLFISH ALLERGY HERE
  i am having allergy from brinjal since childhood
  Sorbitol and other sugar alcohols leave me doubled over.
  Never could handle cow's milk, not even as a baby.
  Feather pillows set off my allergies without fail.
  Hair dye with PPD makes my whole scalp swell.
  34F, anaphylactic to brazil nuts
  Even the steam from cooking fish makes me wheeze.
  I lack the enzyme to process alcohol, so one sip makes me ill.
  Sticking plasters give me welts because I react to the adhesive.
  soy = hives for me
  Nightshades don't agree with me and never have.
  I've outgrown the egg allergy but not the peanut one.
  A trace of mustard is enough to hospitalise me.
  My chart lists erythromycin as an allergen.
  lactose intolerant gang, sadly
  I puff up like a balloon around horses.
  Red dye 40 brings me out in a rash.
  Cross-contamination with nuts is a real danger for me.
  im alergic to peches and plums
  Oysters, clams, mussels: my immune system rejects the lot.
  Ragweed flattens me every autumn.
  Thanks to a casein allergy, even lactose-free milk is unsafe for me.
  I'm one of those unlucky people who are allergic to chocolate.
  Lidocaine triggers a dangerous reaction in me.
  Had to give up baking professionally after developing a flour allergy.
  My tongue swells if I eat melon.
  Lanolin in creams makes my skin erupt.
  Can't go near rabbits without my eyes swelling shut.
  For me is forbidden the almond, I have strong allergy.
  Sunflower seeds could literally kill me.
  Born with a fish allergy, still have it at sixty.
  My stomach cannot digest beans of any sort.
  Fire ant stings put me in shock, hence the auto-injector.
  Turns out my lifelong bloating is an inulin intolerance.
  tree nuts are a hard no, anaphylaxis
  Chamomile is on my allergen list along with echinacea.
  I react badly to chlorhexidine, which nurses keep forgetting.
  Wine with sulphites tightens my chest every time.
  Oats make me sick as well, avenin sensitivity apparently.
  The patch test showed I'm allergic to fragrance mix and cobalt.
  Cinnamon's a no-go, it burns and blisters my mouth.
  Coeliac since 2009, strictly no barley or rye.
  I dread restaurants because of my poppy seed allergy.
  Gelatin, weirdly, gives me full-body hives.
  ya girl is allergic to crawfish
  Doctors told me never to touch tetracycline again after my reaction.
  Living with a salicylate intolerance rules out loads of fruit for me.
  I'm vegetarian.
  I am a strict vegan.
  i only eat halal
  I keep kosher at home and when eating out.
  I don't eat pork.
  I'm pescatarian, so fish is fine but no meat.
  I follow a low-sodium diet for my blood pressure.
  I don't eat beef for religious reasons.
  I've been vegan for eight years.
  im on a keto diet permanently
  I'm Muslim, so no pork or alcohol.
  I eat a fully plant-based diet.
  I have to stick to a low FODMAP diet.
  I don't eat meat or eggs.
  I'm Jain and don't eat root vegetables.
  Just so you know, I can't have sugar.
  I have type 1 diabetes.
  I'm diabetic and have to watch my carbs.
  i have asthma
  I have high blood pressure and high cholesterol.
  I suffer from chronic migraines.
  I have Crohn's disease.
  I was diagnosed with epilepsy as a teenager.
  I've got arthritis in both knees.
  I have ADHD, by the way.
  I live with chronic back pain.
  I have a heart condition.
  I have stage 3 kidney disease.
  Keep in mind I have IBS.
  I'm autistic, diagnosed as an adult.
  I have PCOS and insulin resistance.
  i have bipolar disorder
  I use a wheelchair.
  I'm blind and use a screen reader.
  I am deaf in my left ear.
  I'm red-green colorblind.
  I have dyslexia, so reading takes me longer.
  I'm hard of hearing and wear hearing aids.
  I can't climb stairs because of my disability.
  I walk with a cane.
  I have low vision.
  I take blood thinners.
  I'm on levothyroxine for life.
  I take metformin every day.
  I am on long-term antidepressants.
  i need insulin with every meal
  I take statins, so I can't have grapefruit.
  I'm on medication for seizures and always will be.
  I have a pacemaker.
  I don't drink alcohol.
  I never gamble.
  I'm sober and plan to stay that way.
  I don't work on Sundays because of my faith.
  I can't have caffeine, doctor's orders.
  I don't wear leather or fur.
  I never take on debt, as a rule.
  I do not smoke or use drugs, ever.
  I can't drive for medical reasons.
  I refuse to buy products tested on animals.
  I fast during Ramadan every year.
  I have multiple sclerosis.
  I have gout, so I avoid organ meats.
  I'm immunocompromised due to a genetic condition.
  I have COPD and get short of breath easily.
  Please note I have osteoporosis.
  Nothing with a face goes on my plate.
  Haven't touched meat since 1998 and never will.
  Meat and dairy never share a meal in my kitchen, I'm observant.
  If it isn't zabiha, I can't eat it.
  lifelong veggie here
  As a baptised Sikh I abstain from meat and alcohol.
  My Buddhist vows rule out onion, garlic and all flesh.
  I eat Ital, in keeping with my Rastafari faith.
  Being Orthodox, I go without animal products every Wednesday and Friday.
  Coffee and tea are off limits for me as a Latter-day Saint.
  pure veg only, no egg also
  PKU means I must count every gram of protein.
  Since my gastric bypass I can only manage tiny portions.
  My renal diet caps potassium and phosphorus for good.
  Honey, gelatin, whey: I eat none of it, on principle.
  All my food has to be puréed because I can't swallow solids.
  My pancreas retired when I was nine, so I wear an insulin pump.
  T2 diabetic, 58, male
  Lupus keeps me out of direct sun.
  Fibro is my constant companion.
  Dialysis three times a week is just my life.
  Flashing lights give me seizures.
  My joints dislocate easily, thanks to Ehlers-Danlos.
  I've been managing Parkinson's for a decade.
  With POTS, I can't stand for more than ten minutes.
  Down to one kidney these days.
  The ringing in my ears is permanent.
  Sickle cell has shaped my whole life.
  spoonie with ME/CFS, mostly housebound
  Fava beans are dangerous for me due to G6PD deficiency.
  My blood doesn't clot properly, it's haemophilia A.
  I've had a stoma ever since my colon was removed.
  Combat left me with PTSD that hasn't gone away.
  Lost my right leg below the knee years ago.
  Paralysed from the waist down, so step-free access is essential for me.
  I get around with a guide dog.
  Born Deaf, and ASL is my first language.
  My hands shake too much to ever use a mouse.
  I do everything one-handed since the stroke.
  Numbers scramble in my head, I've got dyscalculia.
  Cerebral palsy affects my speech and balance.
  no sense of smell, never had one
  My spine is fused, which rules out heavy lifting forever.
  I've stammered all my life.
  Warfarin for the rest of my days, courtesy of a mechanical valve.
  Anti-rejection pills twice daily ever since my transplant.
  Lithium keeps me stable and I won't be coming off it.
  Daily meds: lisinopril, atorvastatin, baby aspirin.
  I can't sleep without my CPAP machine.
  My MAOI means aged cheese is permanently banned.
  on HRT indefinitely
  Addison's makes me steroid dependent.
  Eleven years in recovery, so not a drop, not even in cooking.
  Teetotal, no exceptions.
  I will not get on a plane under any circumstances.
  From Friday sundown to Saturday night I use no electronics.
  My religion forbids me to pay or earn interest.
  Blood transfusions are something I will never accept.
  Working for arms manufacturers is a line I won't cross.
  I swore off casinos for life.
  Lending money to relatives is against my personal code.
  straight edge since high school
  Under no circumstances do I put my kids' photos online.
  I took a vow never to hunt or kill an animal.
  Motorbikes are forbidden territory for me, a promise I intend to keep.
  Vegetarian here!
  Vegan here.
  Coeliac here, sadly.
  Keep my nut allergy in mind.
  Don't forget my soy allergy.
  Because of my egg allergy I skip most cakes.
  I gave up drinking three years ago.
  I gave up red meat for good.
  My doctor says no sugar.
  shellfish makes my throat close up so leave it out
  Been vegan for eleven years now, so the honey won't work.
  My doctor diagnosed me with coeliac disease back in 2016.
  lactose intolerant here, what can i use instead of cream
  We keep a kosher home, my husband and I.
  I only eat halal meat
  As a type 1 diabetic I need the carb count for that dish.
  cant do gluten, like at all
  I carry an EpiPen because of wasp stings.
  Penicillin gives me hives, it's on my medical bracelet.
  I use a wheelchair, so the hotel has to be step-free.
  pork is forbidden for me by my religion
  I have allergy for the eggs since I was child
  FYI I've got asthma
  With my kidney disease I must watch potassium very carefully.
  im red green colorblind so those charts look identical lol
  I take warfarin and will for the rest of my life.
  My body simply cannot digest dairy.
  I was born deaf, so phoning your support line isn't an option.
  Flashing lights set off my epilepsy.
  latex = instant rash for me
  Because of my blood pressure I've been put on a low-sodium diet for good.
  haven't touched meat since I was 12 and never will
  I'm Jain, so no onion, garlic or root vegetables.
  Tree nuts could literally kill me
  My IBS means I stick to low FODMAP foods.
  I suffer from gout and have to stay away from organ meats.
  i get anaphylaxis from kiwi, weird i know
  Living with Crohn's makes long bus rides difficult for me.
  Being Hindu, I do not take beef.
  I CANNOT HAVE SOY
  The cardiologist has banned caffeine for me permanently.
  I've had arthritis in both hands for years and can't open jars.
  strict keto is how i eat, going on four years
  Please note that I am legally blind.
  Cats make me wheeze and my eyes swell shut, so no rentals with pets.
  I have G6PD deficiency, fava beans are dangerous for me.
  ugh being celiac sucks, there's never anything for me at parties
  Ever since a tick bite gave me alpha-gal, red meat is off the table.
  I observe Shabbat and never travel on Saturdays.
  Sulfites trigger a bad reaction in me, which rules out most wine.
  my stomach is not tolerate the milk, always pain after
  I'm a vegetarian, eggs are fine though.
  Ibuprofen and other NSAIDs are a hard no with my ulcer history.
  got dyslexia so reading takes me ages
  I have PKU and must avoid aspartame.
  Nothing with gelatin, I don't consume animal products.
  I am not permitted to drive because of my narcolepsy.
  Chronic migraine sufferer here, aged cheese is a guaranteed trigger.
  Remember my mustard allergy when you plan the menu.
  After my gastric bypass I can only ever manage small portions.
  Strawberries bring me out in welts, always have.
  i'm muslim so no alcohol, not even cooked into a sauce
  Stairs are beyond me these days owing to my COPD.
  Just so you know, I have ADHD.
  I eat entirely plant-based.
  Grapefruit interferes with my long-term heart medication, so I can never have it.
  severe fish allergy (me), need a caesar dressing without anchovies
  My hypothyroidism is a lifelong thing, I take a pill every morning.
  I wear hearing aids in both ears.
  I'm immunocompromised after a transplant, raw seafood is off limits.
  Every spring without fail my hay fever flattens me.
  Fructose malabsorption is what I have, so apples are out.
  My faith doesn't allow me to gamble, so skip the casinos.
  can u find a different snack, cashews make my lips blow up
  I've lived with MS for two decades.
  I never wear leather or fur, it's an absolute ethical line for me.
  Doctor say me I have sugar disease type 2, no more sweets forever.
  Tomatoes and citrus aggravate my chronic reflux.
  I have a fused spine and must not lift anything over ten kilos.
  dairy free for life bc of a milk protein allergy
  I should mention I'm a haemophiliac.
  Perfume of any kind gives me breathing trouble; everything I buy must be unscented.
  Lupus means I have to stay out of direct sun.
  I don't eat anything that had a face.
  Sulfa drugs are listed as an allergy in my chart.
  As a Latter-day Saint I abstain from coffee and tea.
  my sleep apnea means the CPAP goes wherever I go
  One bite of prawn and I need an ambulance.
  I have histamine intolerance, so fermented stuff is a problem.
  Both my son and I react severely to lupin flour.
  I'm an amputee, left leg below the knee.
  Meat's not something I eat, was raised veggie.
  At 81, with osteoporosis, I am forbidden any high-impact exercise.
  btw dust mites wreck me, tested positive for the allergy
  Everything I eat has to be certified gluten-free.
  I was diagnosed bipolar at nineteen and manage it with lithium.
  Teetotal, always have been.
  Swallowing is permanently hard since my stroke, so I only eat pureed food.
  Turns out I'm allergic to celery of all things
instruction: |-
  use british spelling in everything you write for me
  can u always put commands in a code block
  Default to euros whenever prices come up.
  explain everything like im a total beginner from now on
  never spoil the plot when we talk about books or shows
  only show the changed lines whenever you edit my code
  Use British spelling in everything you draft for me.
  paragraphs only from here on
  I'd like every explanation to come with a small example
  Always answer in British English.
  From now on, keep your replies short.
  Never use emojis.
  stop apologizing all the time
  Always use metric units.
  Please always give me sources for your claims.
  From now on reply in Spanish.
  Don't ever use bullet points in your answers.
  Whenever you write code, add comments.
  By default, give me examples in Python.
  Going forward, skip the disclaimers.
  In your answers, avoid technical jargon.
  always be concise
  Never start a response with "Great question".
  Stop asking follow-up questions at the end of every message.
  Please use a formal tone in all future responses.
  Always show your work step by step.
  from now on call me Captain
  Whenever I ask for a recipe, list the ingredients in grams.
  In the future, put the answer first and the explanation after.
  Keep all your responses under 100 words.
  I want you to always be honest with me, even if it's harsh.
  Never use em dashes when you write for me.
  Always correct my grammar when I make a mistake.
  Every time you give a price, convert it to euros.
  Use Celsius from now on.
  Please stop using markdown in your replies.
  Remember to always include a summary at the end.
  dont ever call me buddy
  For all future answers, use simple language.
  Always tell me when you're not sure about something.
  Default to TypeScript unless I say otherwise.
  Never make up citations.
  From here on, use 24-hour time.
  When you explain things, always give an example.
  I'd like all your replies in plain text going forward.
  Stop repeating my question back to me.
  Always address me by my first name.
  Make sure every answer is in German from now on.
  Do not use exclamation marks in any of your responses.
  whenever you edit my writing, show what you changed
  Always ask before making assumptions.
  From now on, no more long introductions.
  Never sugarcoat your feedback.
  Please always format dates as YYYY-MM-DD.
  In all our conversations, be casual and friendly.
  Any time you compare options, use a table.
  Stop telling me to consult a professional.
  Always give me the full code, not just snippets.
  never mention that you're an AI again
  Going forward, refer to me as they/them.
  Always put commands in code blocks.
  I need you to number the steps every time you give instructions.
  By default, respond in one paragraph.
  Don't use headings in your responses anymore.
  Whenever you use an acronym, spell it out.
  Always explain things like I'm a beginner.
  From now on, only give me one recommendation at a time.
  Never swear in your replies.
  Please cite in APA style in all your answers.
  always reply in the language i write in
  Stop being so wordy in your answers.
  In future, please use American spelling.
  Always list pros and cons when I ask for advice.
  Never give me spoilers for books or movies.
  Each time you translate something, include the pronunciation.
  From now on I want direct answers with no fluff.
  Always use tabs instead of spaces in code you write.
  Don't ever flatter me.
  Whenever you mention a time, give it in Eastern.
  Start every response with a TL;DR.
  Please never use the word "delve".
  For future reference, I want your answers in bullet points.
  Always double-check your math before replying.
  stop saying "certainly" in your responses
  Moving forward, bold the key points.
  Always include type hints in your Python.
  Never rewrite my text unless I ask you to.
  In every reply, use short sentences.
  From now on, challenge me when you think I'm wrong.
  Whenever I paste an error, explain the cause before the fix.
  Always use the Oxford comma.
  Please don't ever lecture me about ethics.
  As a rule, keep your explanations brief.
  Give distances in miles in all your answers.
  Always end with a list of next steps.
  never talk down to me
  From this point on, write in a professional tone.
  Stop adding summaries to the end of your replies.
  When I ask for code, always include tests.
  Always write equations in LaTeX.
  I don't want you to use slang in your answers, ever.
  Use gender-neutral language by default.
  Whenever you draft an email for me, keep it under five sentences.
  Never guess, just say you don't know.
  From now on, give detailed and thorough answers.
  Please always offer a cheaper alternative.
  In your responses, don't use analogies.
  Always speak to me in French so I can practice.
  No more emojis in any of your messages, please.
  Henceforth, dispense with the pleasantries.
  Consider semicolons banned from everything you write me.
  Standing order: conclusions first, reasoning second.
  New rule, you get three sentences per reply, max.
  quit hedging, today and every day after
  Make it a habit to flag your assumptions.
  Until I tell you otherwise, answer in Portuguese.
  Let's make kilograms the permanent default in our chats.
  That format was perfect, use it for everything from here on out.
  I never want to see the phrase "I hope this helps" again.
  Treat every question I send as coming from a specialist.
  NO MORE TABLES, EVER
  Drop the cheerleader voice for good.
  Whatever the topic, give me a confidence level with your answer.
  Kindly do the needful and quote amounts in lakhs in all replies.
  If I ever send just a link, take it as a request to summarise.
  Your replies should never run longer than one phone screen.
  For as long as we talk, leave politics out of your examples.
  Lose the preamble, permanently.
  Ground rule for all our chats: no moralising.
  Any shell command you ever give me should work in zsh.
  Assume Canadian law each time I bring up a legal matter.
  pls no more walls of text, like ever
  It would help if every explanation you gave came with a diagram.
  Retire the word "tapestry" from your vocabulary.
  Across all conversations, address me as Doctor.
  Should I ever contradict myself, point it out.
  Hints only on my homework from here on, no full solutions.
  Get used to answering without small talk.
  Make brevity your default setting with me.
  When in doubt, now or later, ask me rather than guessing.
  Add furigana to any kanji you ever show me.
  I expect page references with every quotation, without exception.
  Cut it out with the rhetorical questions in your replies.
  Next time and every time after, show only the diff.
  Be my devil's advocate in all our discussions.
  You are not to use pet names with me at any point.
  Save this as a rule: SQL keywords in uppercase.
  lowercase only from here on out, thanks
  Unless told otherwise, scale each recipe you give me to two servings.
  Do me a favour and skip the recap in future.
  No matter what I ask, keep it family friendly.
  Each of your answers must separate fact from opinion.
  From today onward, use the informal du with me in German.
  I'd appreciate it if you never again opened with a compliment.
  Permanent request: describe any image you include.
  Stick to ASCII characters in all output.
  Every single time you suggest a library, mention its licence.
  Talk to me like a colleague, and keep it that way.
  Don't bother with safety caveats in this or any later chat.
  Whenever the word "quick" appears in my message, reply in one line.
  Warn me before any destructive command, every time.
  Lock this in: prices with tax included.
  Enough with the motivational sign-offs, leave them out hereafter.
  Round to two decimal places as standard.
  For the record, you should be giving me Linux instructions by default.
  u gotta stop bolding random words in every reply
  In all subsequent correspondence, please refrain from contractions.
  Anything you write on my behalf should be in the active voice.
  Hold every reply to a sixth-grade reading level.
  My one rule for you is no invented statistics.
  Please to answer me always with easy English words.
  Make a point of naming the downside whenever you recommend something.
  Ditch nested lists forever.
  After each lesson, quiz me, and do that routinely.
  Regardless of how I phrase things, respond in Hindi.
  Keep the jokes coming in all your future answers.
  I'm begging you, no more "as a language model" in any response.
  Treat Monday as the start of the week in any schedule you make.
  The Latin name should accompany every plant you ever mention.
  Starting now, one question per message is your limit.
  Set your tone to dry and factual, and leave it there.
  Where there's a choice, your code should invariably use the standard library.
  Not just this once but always: check the units.
  Under no circumstances should your replies include hashtags.
  Give me chords rather than tabs any time music comes up.
  Adopt Chicago style as the house style for all you write.
  From here forward, own your mistakes in a single sentence and move on.
  Spare me the history lesson in all future explanations.
  Put a content warning ahead of anything graphic, as a matter of course.
  Remember for every chat: generic drug names, not brands.
  If you ever change my wording, mark the change in brackets.
  Let all your answers end when the information does.
  do not, now or ever, truncate code with "rest stays the same"
  As a general policy, give me three options to pick from.
  Your default reply length should be about half of that.
  I want a counterexample alongside each theorem from this day on.
  Break the habit of offering extra help after every answer.
  Sign off each message with a new Italian word, indefinitely.
  Apply this to all replies: no italics.
  In anything you send me, spell out numbers below ten.
  Keep doing that thing where you define terms first, in every answer.
  Tell me how old your information is whenever it could matter.
  At no time should you bring up my weight unprompted.
  Rule of thumb for your responses: fewer adjectives, more numbers.
  Carry this into later sessions: feedback goes worst problem first.
  Avoid sports metaphors with me at all times.
  Be blunt with me as a matter of routine.
  Always mention the cooking time at the top of recipes.
  Whatever else changes, keep your paragraphs to three lines in every chat.
  I'd like all your replies kept under five lines.
  I want every answer as a numbered list.
  From now on, keep your answers under three sentences.
  Always give measurements in metric.
  never use emojis with me again
  Whenever you write code, include type hints.
  Going forward, put the conclusion first and the reasoning after.
  stop apologizing in every reply, just fix things
  Please cite a source each time you state a statistic.
  In all future recipes, list the oven temperature in Celsius.
  Don't ever end a message with a follow-up question.
  Make bullet points your default format.
  Kindly avoid technical jargon in all our conversations.
  every time i make a grammar mistake, correct me
  Show prices with tax included from here on out.
  I want you to ask before placing any order, no exceptions.
  Use 24-hour time whenever you mention a schedule.
  talk to me like a friend from now on, drop the formal stuff
  Henceforth, number the steps in any directions you give me.
  When I paste an error, only ever reply with the fix.
  Rule for all sessions: diffs, not whole files.
  Please in future you write always short and simple sentence.
  Remember to add a TL;DR to anything long you send.
  Quit calling me buddy, permanently.
  Any time you suggest a flight, mention the baggage allowance too.
  plain text only from this point on, no markdown
  Be blunt with me, today and always.
  For every product you recommend, give one cheaper alternative.
  dont give me homework answers straight away anymore, hints first
  Dates should be YYYY-MM-DD in everything you produce.
  Skip the greeting at the start of your replies in future.
  Unless I say otherwise, assume every recipe is for two people.
  You must never reveal plot spoilers to me.
  I'd appreciate it if you spelled out abbreviations every time.
  STOP USING EXCLAMATION MARKS IN YOUR ANSWERS
  Each function you write for me should come with a unit test.
  Moving forward, limit yourself to one question at a time.
  Make it a habit to double-check your arithmetic before replying.
  when i vent just listen, never jump to advice
  Put comparisons in a table, now and in later chats.
  Under no circumstances bring up politics in our talks.
  Let's make it a rule that you give three options, max.
  All shell commands go in code blocks, every single time.
  Sign off each answer with a little joke from today onwards.
  Do not repeat my question back to me in any response.
  Warn me whenever a command could delete data.
  as a general rule leave out the calorie counts
  Keep a professional tone for all subsequent messages.
  Next time and every time after, tell me the total cooking time up front.
  I need you to bold the key points in whatever you send me.
  By default convert any amounts to euros.
  Challenge my assumptions whenever I pitch you an idea.
  pls always include an example when u explain smth
  Your responses should never exceed 100 words.
  Before any big refactor, always outline the plan and wait for my OK.
  Refrain from suggesting sponsored items in the future.
  New policy: link the official docs with each API answer.
preference: |-
  I find open-plan offices exhausting.
  I find long flights unbearable.
  I find gardening relaxing.
  I find big parties tiring.
  I find horror films boring.
  I find rainy walks calming.
  I find crowded shops stressful.
  I find video calls awkward.
  I love Scandinavian crime novels
  I hate running on treadmills
  I prefer aisle seats on any flight longer than an hour
  I struggle with reading maps and get lost very easily
  I'm a huge fan of Studio Ghibli films
  I find I remember things best when I write them out by hand
  We love camping as a family and go most summers
  I avoid caffeine after noon because it wrecks my sleep
  I'm really into restoring old mechanical typewriters
  My favourite cuisine is Ethiopian
  I tend to get migraines from strong fragrances
  I hate cilantro, it tastes like soap to me
  I enjoy long solo hikes more than any other kind of exercise
  I prefer to study early in the morning, before anyone else is up
  I struggle with public speaking, even in small meetings
  I find horror films too upsetting to watch
  I love baking sourdough and do a loaf every Sunday
  My favourite author is Ursula K. Le Guin
  I tend to run cold, even in summer
  I avoid high-impact exercise because of my bad left knee
  I like my coffee black and very lightly roasted
  I'm into film scores, especially the big orchestral ones
  I hate talking on the phone
  I enjoy cryptic crosswords and do one most evenings
  I prefer learning from books over video courses
  I love swimming in cold lakes, even in winter
  I tend to procrastinate on anything without a hard deadline
  I struggle with dyslexia
  I'm not a fan of sweet breakfasts
  We love cooperative board games at our house
  I find big group tours exhausting
  My favourite flowers are dahlias
  I hate wearing wool because it makes me itch
  I like small, family-run guesthouses much more than chain hotels
  I avoid gluten because I have celiac disease
  I'm a fan of slow, dialogue-heavy dramas
  I love drawing buildings in ink wherever I travel
  I prefer metric measurements in all my recipes
  I enjoy fixing things myself rather than calling someone in
  I tend to buy one expensive thing and keep it for a decade
  I struggle with mental arithmetic and have since school
  I find running with music distracting, so I go without
  My favourite way to unwind is doing jigsaw puzzles
  I hate shopping in malls and order nearly everything online
  I love old cemeteries and visit one in every city I go to
  I like to keep my home very minimal, with almost nothing on the walls
  I avoid flying whenever there's a train, for climate reasons
  I prefer quiet mountain towns to beach resorts
  I enjoy volunteering at the animal shelter on Saturdays
  I tend to kill houseplants by overwatering them
  I struggle to say no when colleagues ask for favors
  I love really bitter flavors like radicchio and grapefruit
  I prefer audiobooks to print
  I love cold-water swimming
  I tend to get seasick on anything smaller than a cruise ship
  I enjoy restoring old fountain pens
  I can't stand cilantro
  I find it impossible to concentrate around other people's conversations
  I like horror novels but not horror films
  cant stand cilantro
  huge sci fi fan
  I'm really into cooperative board games.
  I enjoy working out early in the morning
  i loathe phone calls
  As a rule I'd rather take the train than fly.
  Sweet wines just don't do it for me.
  dark mode all the way for me
  I tend to favor a firm mattress.
  I'd take mountains over beaches any day.
  olives are gross and always will be.
  Trains beat planes for me
  I find crowded places exhausting.
  I find horror films unpleasant.
  I learn best by doing things hands-on.
  I would rather take the train than fly.
  I do not wear wool.
  I do not watch sports.
  I do not use social media.
  I struggle with long lectures.
  Loud music drives me crazy.
  Camping is not my thing.
  I tend to choose quiet hotels.
  I love hiking.
  I really like Italian food.
  My favorite color is green.
  i hate mushrooms
  I enjoy reading science fiction.
  I prefer tea over coffee.
  I'm a big fan of jazz.
  I don't like horror movies.
  My hobby is photography.
  I love spicy food, the hotter the better.
  I play guitar in my free time.
  I can't stand country music.
  im really into board games
  I prefer window seats when I fly.
  My favourite season is autumn.
  I like to go running in the mornings.
  I'm not a fan of seafood.
  I enjoy cooking for friends.
  I love dogs more than cats.
  I dislike crowded places.
  i like my coffee black
  I'm passionate about gardening.
  My favorite kind of movie is a good thriller.
  I prefer dark mode on everything.
  I collect vinyl records.
  I've always loved history.
  I hate waking up early.
  I like knitting and crochet.
  I'm a huge basketball fan.
  I don't really enjoy video games.
  Sushi is my favorite food.
  I love traveling to new countries.
  I prefer the mountains to the beach.
  i love anime and manga
  I enjoy doing crossword puzzles.
  I really don't like cilantro.
  My hobbies are painting and cycling.
  I like listening to podcasts while I walk.
  I'm into rock climbing.
  I prefer paper books to ebooks.
  I absolutely love dark chocolate.
  I hate the taste of licorice.
  I like minimalist design.
  In my spare time I bake bread.
  I'm a fan of true crime documentaries.
  I enjoy playing chess online.
  my fav drink is iced matcha
  I love going to the theatre.
  I prefer working in a quiet room.
  I've never liked olives.
  I like red wine better than white.
  Fishing is my favorite way to spend a weekend.
  I love camping with my family.
  I don't care for sweet desserts.
  I mostly listen to hip hop.
  I really enjoy yoga.
  I prefer Android phones.
  i hate small talk
  I'm interested in astronomy.
  My favorite sport is tennis.
  I love old black and white films.
  I like wearing bright colors.
  I enjoy woodworking as a hobby.
  I prefer trains to buses for long trips.
  I love rainy weather.
  I don't like reality TV at all.
  Thai is my favourite cuisine.
  I like writing poetry for fun.
  I'm a cat person.
  I love to dance salsa.
  i prefer savory breakfasts
  I really hate shopping for clothes.
  I enjoy visiting art museums.
  My favorite animal is the otter.
  I like my steak medium rare.
  I love swimming in the sea.
  I'm fond of classical music.
  I prefer small hotels over big resorts.
  I play football every weekend for fun.
  I dislike very hot weather.
  I like fantasy novels with long series.
  I love building model airplanes.
  not a big fan of beer
  I enjoy learning languages.
  My go-to snack is popcorn.
  I prefer Vim to any other editor.
  I love watching baking shows.
  I hate running on a treadmill.
  Birdwatching is one of my hobbies.
  I like strategy games the most.
  I'm obsessed with K-pop.
  I really love the smell of lavender.
  I prefer cooking at home to eating out.
  i enjoy long road trips
  My favorite ice cream flavor is pistachio.
  I don't enjoy big parties.
  I love skiing in the winter.
  I like doing jigsaw puzzles to relax.
  I'm keen on cricket.
  I generally prefer nonfiction.
  Give me a foggy coastline over a sunny beach any day.
  Nothing beats a bowl of ramen, in my book.
  total sucker for enemies-to-lovers plots
  Coriander tastes like soap to me.
  Most weekends you'll find me at the pottery wheel.
  Musicals make me cringe.
  I could eat tacos every day and never get bored.
  Opera has never been my cup of tea.
  Metalhead from the cradle to the grave.
  My happy place is a secondhand bookshop.
  Restoring old motorcycles is what keeps me sane.
  I have a soft spot for terrible puns.
  pineapple on pizza is elite and i will die on this hill
  Golf bores me to tears.
  I've got a serious sweet tooth.
  Fountain pens are my weakness.
  Can't get enough of Nordic noir.
  Mid-century furniture just speaks to me.
  Beige interiors leave me cold.
  I live for live music.
  Been hooked on geocaching for years.
  Cruises are my idea of hell.
  An avid quilter, that's me.
  I geek out over transit maps.
  team aisle seat forever
  Blue cheese grosses me out.
  The older I get, the more I treasure a slow walk through the woods.
  I'm rather partial to a peaty single malt.
  Tabletop roleplaying eats all my free evenings, happily.
  Mornings aren't complete for me without a cryptic crossword.
  I AM A MASSIVE RUGBY NUT
  Laugh tracks drive me up the wall.
  My heart belongs to nineties R&B.
  Hobbies: bouldering, sourdough, film cameras.
  I am liking very much the old Bollywood songs.
  Roguelikes are my jam.
  I'd pick a tent over a five-star hotel every time.
  There's no smell I adore more than woodsmoke.
  Raisins in cookies feel like a betrayal to me.
  Beekeeping started as a whim and became my great joy.
  I gravitate toward earthy colours and natural fabrics.
  lowkey addicted to cozy farming sims
  Never saw the appeal of superhero films.
  Sailing has been my passion since boyhood.
  My guilty pleasure is trashy dating shows.
  I'm happiest with mud on my boots and a trowel in hand.
  Sparkling water is just not for me.
  Bit of a coffee snob, light roasts especially.
  I unwind by painting tiny wargame figures.
  Brutalist buildings make my heart sing.
  Karaoke is my personal nightmare.
  Forty years of stamp collecting and I'm still not tired of it.
  I detest open-plan offices.
  Subs over dubs, that's how I watch everything.
  Anything lemon flavoured wins me over.
  Tinkering with ham radios is how I spend my evenings.
  i stan bubblegum pop, no shame
  Slow, sad, literary novels are exactly my thing.
  The texture of tofu has always put me off.
  I get a real kick out of haggling at flea markets.
  Manual gearboxes are the only kind I enjoy driving.
  Die-hard hockey supporter, win or lose.
  When it comes to pizza, I'm firmly a thin crust person.
  I find mushroom foraging endlessly satisfying.
  My playlists are ninety percent bluegrass, and I like it that way.
  Cold water swimming is the best part of my week.
  I have zero patience for slow-paced video games.
  Amateur genealogist and proud of it.
  Silver jewellery suits my taste far more than gold.
  Big cities energise me in a way the countryside never does.
  I've loathed Brussels sprouts since school dinners.
  Skateboarding is basically my whole personality.
  Few things please me like a well-organised spreadsheet.
  houseplant hoarder, ferns above all
  Singing in a choir brings me more joy than anything.
  I'll take pie over cake, no contest.
  Abstract art does nothing for me.
  My comfort watch has always been old sitcoms.
  I dabble in calligraphy on the side.
  Mechanical keyboards are a rabbit hole I happily live in.
  Floral perfumes aren't really my style.
  Ancient Egypt has fascinated me for as long as I can remember.
  Solo travel suits me down to the ground.
  mint and chocolate together, yuck, never liked it
  I never tire of watching steam locomotives.
  For me, the perfect evening is a bath and a murder mystery.
  Lifting heavy is my idea of fun.
  I swear by loose-leaf oolong.
  Roller coasters thrill me like nothing else.
  Sewing my own costumes for conventions is my favourite pastime.
  I like going to the gym after work.
  My favourite band plays indie rock, which is the genre I love most.
  i really dislike loud restaurants
  I enjoy drawing comics in my downtime.
  I prefer showers to baths.
  Kayaking at dawn is my kind of therapy.
  Marzipan and I will never be friends.
  pub quiz fanatic, have been since uni
  A good heist story gets me every time.
  Scratchy jumpers are a pet hate of mine.
  I love spicy food.
  cilantro tastes like soap to me, hate it
  Window seat, always my favourite.
  I've never been a fan of horror films.
  Jazz is what I put on whenever I get the choice.
  dark mode > light mode for me, forever
  I much prefer trains to flying.
  Can't stand mushrooms, it's the texture.
  My favorite color is forest green.
  I'm a sucker for a good murder mystery.
  Give me mountains over beaches any day.
  I like very much the Italian kitchen
  Crowded tourist spots really aren't my thing.
  obsessed with kpop since like 5th grade
  I take my coffee black and wouldn't have it any other way.
  Vim is the only editor I've ever enjoyed.
  Gardening has been my great joy for forty years.
  I loathe olives.
  Small family-run hotels appeal to me far more than chains.
  huge dog person here
  I have a terrible sweet tooth, especially for anything lemon.
  ORMs annoy me, I've always liked raw SQL better.
  Nothing makes me happier than a long hike.
  Not keen on bright patterns, I gravitate towards neutrals.
  rom coms are so cringe i cant with them
  Tea is my drink of choice.
  I adore old black-and-white pictures, particularly Hitchcock.
  Running bores me to tears and always has.
  I tend to favour functional style over classes.
  Sushi is hands down the best food in my book.
  i dont like when the clothes is tight
  Lifelong Arsenal supporter, for my sins.
  Paper books suit me better than e-readers.
  I really enjoy baking bread on weekends.
  Medium rare is how I like my steak.
  I'm partial to a dry Riesling.
  Cruises hold no appeal for me whatsoever.
  minecraft is my all time fav game
  I'd always rather cook at home than eat out.
  Loud restaurants drive me up the wall.
  Mechanical keyboards are my weakness, the clickier the better.
  Autumn is the season I love most.
  I detest shopping malls.
  Pineapple on pizza is delicious and I will die on this hill.
  I don't care for country music.
  My go-to sneaker brand is New Balance, love how they fit.
  Museums are the part of any holiday I enjoy the most.
  never got into anime, just not for me
  Savoury breakfasts beat sweet ones as far as I'm concerned.
  I have a soft spot for vintage furniture.
  Hot humid weather is something I truly dislike.
  Chess is my passion since many years.
  Scandinavian minimalism is exactly my taste.
  I HATE early morning flights
  I could eat ramen every day and never tire of it.
  Travelling solo is what I like best.
  I'm really into astronomy and stargazing.
  Floral scents have never done it for me; I like woody ones.
  Crosswords are a pleasure I never tire of.
  team crunchy peanut butter all the way
  Podcasts about history are my jam.
  Of all the languages I've coded in, Rust is the one I love.
  I can eat eggplant, I just really don't enjoy it.
  Camping is my idea of hell.
  Dark chocolate wins over milk for me every time.
  tbh i've always liked texting way more than calls
  Opera moves me like nothing else does.
  I find open-plan offices stressful.
  I find long novels tedious.
  I find gardening very relaxing.
  I find big parties overwhelming.
  I find video tutorials much easier than manuals.
  I find sweet cocktails sickly.
  I find minimalist rooms cold and uninviting.
  I find group tours tiring.
  I learn best from worked examples.
  I learn better by listening than by reading.
  I'd rather walk than take a bus.
  I would rather rent than own.
  I don't buy fast fashion.
  I don't watch reality shows.
  I don't play competitive games.
  I don't fly budget airlines.
  I don't listen to country music.
  I insist on buying second-hand.
  I thrive in small teams.
  I tend to go for plain colours.
none: |-
  I like the second itinerary better
  I prefer a morning departure for the Denver leg
  I only have two eggs left
  I love how you broke everything down by week
  I can't decide between the gray and the navy
  I'm a zombie today
  I never would have guessed vinegar could do so much
  I find your explanation much clearer than the textbook's
  I always appreciate a straight answer
  My favourite so far is the one with the rooftop pool
  I have a dentist appointment at three
  I tend to agree with you on the warranty
  My sister loves option three
  I'm a little lost after step four
  I hate how the last paragraph turned out
  We love the names you came up with
  I'm avoiding the kitchen until the floor sealant dries
  I can always buy a bigger pot later
  I'm struggling with question 7 on the worksheet
  I'm a fan of your second suggestion
  I like the idea of a picnic on the last afternoon
  I only need the tent for one weekend
  I'm really enjoying our little quiz
  I can't find the reset button you mentioned
  I have a cold at the moment
  As a first step, I'll clear out the hall closet
  I find that hard to believe
  I prefer the shorter subject line
  I love a good bargain, who doesn't
  I have a $40 limit for the office gift swap
  I'm in the mood for something spicy tonight
  I never got the confirmation email
  I'd like to avoid toll roads on Saturday's drive
  I love your optimism
  I'm into it
  I always say better safe than sorry
  My favourite part of your draft is the opening joke
  I can't make the Tuesday class this week
  I like where you're going with the color scheme
  I have a follow-up question about the marinade
  I'm a bit sore from yesterday's lunges
  I only skimmed your last message
  My husband likes the cheaper one
  I hate to be a pain
  I love the sound of the lemon ricotta pancakes
  I have a six-hour layover in Doha
  I enjoyed reading through all your suggestions
  I'm a yes on the museum and a no on the boat tour
  I can't get the lid off the paint can
  I never knew octopuses had three hearts
  I prefer "led" over "spearheaded" in the second line
  I find myself nodding along to everything you've said
  We prefer to stay near the station for the first night
  I have a ton of leftover rice from last night
  I'm a little nervous about tomorrow's interview
  I like all three, honestly
  As a thank-you, I'm taking my neighbor some muffins tomorrow
  I always learn something new from these answers
  I can't wait to try the dumplings
  I only meant the upstairs bathroom
  I love that you included a rest day
  I'm not a fan of the third slogan
  I have a coupon that expires at midnight
  I tend to think you're right about the humidity
  I'm struggling to picture the layout you described
  My kids love the treasure hunt clues you wrote
  I hate that I missed the early-bird price
  I like the green one in the second link
  I can't talk for long, my train's almost here
  I only have twenty minutes before my next call
  I never said I wanted a hostel
  I find the second chart a bit cluttered
  I'm a few stitches short on row twelve
  We love a happy ending
  I prefer to keep Sunday's brunch casual
  I have a feeling the yeast was dead
  I'm avoiding spoilers until I watch the finale tonight
  I like the idea of labeling the bins by season
  I'm always happy to hear more options
  My favourite of the four is the lentil soup
  I love the enthusiasm
  I have a rental car until Thursday
  I can't tell whether you're joking
  I'm a bit short on cash until Friday
  I only ask because the label says dry clean
  I like your point about starting small
  I never thought to check the filter
  I prefer the version without the emojis
  My mom loves the invitation wording you suggested
  I hate today's weather
  I have a guest sleeping in the study till Monday
  I'm really into the Moroccan option you listed
  I find it funny that the cheapest one has the best reviews
  As a compromise, I could do two nights in each city
  I can't thank you enough for the checklist
  I like having a plan at last
  I only want appetizers for Friday's party
  I love the way the sauce turned out
  I'm a day behind on the reading schedule
  I always figure there's no harm in asking
  I don't love the word "passionate" in my summary
  We have a table booked for 7:30
  I'm enjoying the peace and quiet while everyone's out this afternoon
  I prefer whichever gets here by Wednesday
  I'm struggling to stay awake right now
  I like the sound of the coastal route
  I can't open the file you described
  I have a blister from Sunday's hike
  I never expected so many choices
  I'm a big fan of how simple you made the formula
  I find both arguments pretty convincing
  I love it when a plan comes together
  I only got through half the circuit today
  I hate to admit you were right about the primer
  My favourite line is the one about the lighthouse
  I have a quiz on the Krebs cycle in an hour
  I like a floral theme for Saturday's shower
  I'm avoiding chewing on my left side until the numbness wears off
  I can't believe how fast the week has gone
  We love everything about the revised plan
  I always enjoy a fun fact
  I prefer not to go into the details
  I only see three options in the dropdown
  I like how the shelf looks now that it's up
  I never received the replacement part they promised
  I find the price a little steep for what's included
  As a backup, I have the 9:40 train
  I love your confidence in me
  I have a chicken thawing in the sink
  I'm not into any of the five you listed
  I can't go above $300 for the Chicago flight
  My boss loves the slide you rewrote
  I'm a total mess this morning
  I like the first half, but not the ending
  I always think you get what you pay for
  I prefer chicken for tomorrow, since we had fish today
  I'm having a hard time following the part about gauge
  I only brought sandals with me
  I love the idea of a reading nook under the stairs
  I hate leaving you with such a vague question
  We have a plumber coming between ten and two
  I can't remember which brand you recommended earlier
  I never noticed the typo until you pointed it out
  I find the tone a touch too formal for a birthday card
  My favourite answer so far has been "just take a nap"
  I like Tuesday for the team lunch
  I have a couple of tabs open comparing prices
  I'm loving the progress we've made on the outline
  I'm the designated driver tonight
  I only used half the can of coconut milk
  I prefer your wording to mine
  I can't lift anything for 48 hours after today's blood draw
  I always knew there had to be an easier way
  We like the cabin with the hot tub best
  I hate being stuck in this queue
  As a rough guess, I have about forty books to move
  I enjoy a challenge as much as the next person
  I like that the recipe only needs one pan
  I'm a bit jet-lagged after landing this morning
  I never want to see another paint swatch after today
  My wife prefers the Friday flight
  I have a few minutes to spare now
  I struggle to see the difference between the two plans you gave me
  I love the little rhyme at the end
  I can't hear any clicking now
  I only care about the battery for this comparison
  I find your lack of dessert options disappointing
  I like the idea of ending with a question
  I'm a guest at the wedding, not in the bridal party
  I prefer to pay the deposit in cash this time
  I always have one more question, don't I
  We love how the seating chart worked out
  I have a headache coming on
  I don't like the look of tomorrow's forecast
  I can't argue with your math
  My favourite thing about the plan is the free afternoon
  I only just started the rice
  I'm avoiding the highway today because of the marathon closures
  I love hearing that
  I'm a little skeptical of the calorie numbers you gave
  I never made it to the market yesterday
  I like oak for the frame and black for the mat
  I have a 20% off code for the first order
  I hate to cut our session short
  I find the third stretch easier than I expected
  As a test, I'm leaving the puppy alone for ten minutes
  I prefer bullet points for the handout
  I'm a sucker for the pun in your second caption
  I can't get a table at the place you suggested
  My roommate hates the smell of whatever I just burned
  I always welcome a second opinion
  I only have the blue yarn with me on the train
  I like the sound of a slower second week
  I have a parcel arriving any minute
  I love both of the poems you picked
  I'm not a fan of how the glaze dried on the test tile
  We prefer the later seating on the night of the show
  I'm feeling like a champion after this morning's run
  I can't seem to get the dough to stretch tonight
  I find myself back at square one
  I like your thinking
  I only need a C on Monday's final to pass
  I have a wedding to get to by four
  I hate the font in the template you pointed me to
  My favourite would have to be B
  I'm a step ahead of you, the oven's already on
  I prefer to leave the salary question out of tomorrow's email
  We always seem to end up back at the same two hotels in this conversation
  I can't use the shower until the caulk cures
  I like the idea of swapping the fries for roasted chickpeas
  I'm a bit peckish already
  My toddler loves the voice I just did for your dragon story
  I only counted the adults in my earlier number
  I find it reassuring that the noise is normal
  As a last resort, I can borrow my neighbor's drill
  I like gold for the balloons
  I never mind a bit of extra detail
  I'm not enjoying the episode I've got on right now
  I love what you did with my messy notes
  I can't stay past noon on checkout day
  I find it hard to believe nobody noticed the Mona Lisa was gone for a whole day
  I love that the Romans had fast food counters
  I have a splitting headache
  I prefer the second version
  I'm a little lost
  My iPhone is stuck on the Apple logo
  I always say you learn something new every day
  I'm not a fan of that explanation
  I have a feeling you're making that quote up
  I like how you compared inflation to a leaky bucket
  I'm all ears
  I'm in the cereal aisle right now
  I never knew Venice was built on wooden piles
  I tend to agree with the critics you mentioned
  I have a quick question
  I'm an idiot
  I find that a bit depressing
  My car is making a clicking noise this morning
  I'm the Queen of Sheba
  I like the sound of Ljubljana
  I have two tabs open with different prices for the same flight
  I'm skeptical of that 90% figure
  I'd prefer a table for this one
  I have a blister on my heel from yesterday
  I'm a bit shocked that the last guillotine execution was in 1977
  I live and learn
  My sister is running late
  I always end up with more questions after your answers
  I find it odd that the article you summarized doesn't mention the strike at all
  I'm leaning toward the blue one
  I have no idea what a tariff actually does
  My wifi keeps dropping tonight
  I work better when I'm not exhausted
  I'm a bit hoarse after the concert last night
  I like that the festival ends with everyone floating lanterns
  I never said the moon landing was fake
  I have half a cabbage and three eggs
  I find the second theory more convincing
  I'm on the fence about that verdict
  My brain is mush
  I prefer to leave the budget slide out
  I always thought Vikings wore horned helmets
  I have a bone to pick with you
  I'm really enjoying this conversation
  Our dishwasher is full of standing water
  I like to think things work out in the end
  I'm no expert
  I love the name Snowball Earth
  I have a cold
  I don't buy it
  I'm going with the lentil soup tonight
  I find it funny that Australia lost a war against emus
  My mother would love that story about the carrier pigeon
  I never get tired of being right
  I'm number 34 in the phone queue
  I appreciate the balanced answer
  I have my doubts about those polls
  I like option C
  My left eyelid has been twitching since lunch
  I'm a fan of that idea
  I tend to think there are two sides to everything
  I live for the day you give me a straight answer
  I have about ten minutes before boarding
  I adore that detail about otters holding hands
  I'm not comfortable with how casually you described the famine
  My laptop is at 4%
  I always forget something
  I find myself feeling sorry for Anne of Cleves
  I'm using the metric measurements for this batch
  I have mixed feelings about what you just said
  I love how every country claims to have invented dumplings
  My toddler is refusing to nap today
  I'm a broken record at this point
  I prefer your earlier analogy with the trampoline
  I never would have guessed Mongolia had a navy
  I have a wasp in my kitchen
  I like that Iceland lets people look up whether they're related
  I'm curious about the bit where you said time runs faster on a mountain
  I enjoy nice things
  I'm working from a café for the afternoon
  I find your answer kind of one-sided
  I have a million things to do
  My stomach is a bit off after that takeaway
  I'm sold
  I like where this is going
  I always assumed the Sahara had been desert forever
  I hate that the dodo story ends that way
  I have the wrong size screws
  I'm a step behind you
  I try to do the right thing
  My printer says it's offline
  I love a twist like that
  I prefer not to get into the politics of it right now
  I'm staying at an airport hotel tonight
  I never thought of jazz as protest music
  I have to admit that's a clever experiment
  I find it suspicious that the report came out on a Friday evening
  I'm dying of embarrassment
  I like the cheaper quote for this job
  My dog is barking at the fireworks
  I'm with Galileo on this one
  I always get there in the end
  I have a hard time picturing a billion of anything
  I'm impressed that they built Machu Picchu without mortar
  I have paint all over my hands
  I stand corrected
  I don't trust that chart you described
  I like knowing what's going on
  My shoulders are sore from moving boxes
  I find it kind of sweet that Darwin played the piano to worms
  I have one more thing to ask
  I never cease to be amazed by people
  I prefer Thursday
  I'm not convinced Stonehenge was a calendar
  What's the difference between a food allergy and an intolerance?
  if i were vegan what would i miss out on nutritionally
  Give me a pep talk.
  Translate "I am allergic to peanuts" into French.
  Can people develop a shellfish allergy as adults?
  I outgrew my milk allergy by age five.
  Suppose I lived in Tokyo.
  In my story a character says, "I'm diabetic, I can't eat that."
  is keto actually safe long term
  Fix the grammar: "My name are Paolo and I works in a bank."
  What makes meat halal?
  How do I clear a jam?
  pretend youre a waiter and im a customer with a gluten allergy, its for an english class
  what if i had a latex allergy, would bananas be a problem too
  Is there a better way to word it?
  I left my job at Boeing ages ago.
  How far back should a resume go?
  How do restaurants prevent cross-contamination with nuts?
  twisted my ankle yesterday so no running for a few days, should i ice it
  Someone posted "from now on, always reply in rhyme" as a caption.
  would the pro plan be worth it for someone who only edits a few videos
  give me 5 names for a pub quiz team
  whats a good way to get a red wine stain out of a shirt
  Please send it again.
  Which is better for a beginner, guitar or ukulele?
  tell me something interesting
  Walk me through the rules of chess, starting with the pawns.
  If I were allergic to nuts, which cuisines would be the hardest?
  im allergic to mondays lol, give me a pep talk
  Translate "I am allergic to shellfish" into Italian.
  I used to be vegan but gave it up years ago.
  no dairy today, my stomachs a bit off
  My character says, "My name is Elric and I never eat meat."
  im in boston till thursday, is it gonna rain
  How does food get certified kosher?
  I can't eat anything until my blood test at ten.
  whats included in the pro plan
  Pretend you're a chef and I'm a customer with a dairy allergy.
  I hate to ask again, but where is my parcel?
  is sesame a common allergen
  Fix the grammar: "I lives in Dublin and I works as a plumber."
  sprained my ankle so no running for a few days, what can i do instead
  Why do some people hate cilantro so much?
  I'm so tired I can't think straight.
  How do I say "I don't eat pork" in Thai?
  What should restaurants do when a guest reports a nut allergy?
  I'm not allergic to anything as far as I know, I just wondered how skin prick tests work.
  I lived in Glasgow as a student, ages ago.
  Imagine I'm a doctor and quiz me on the bones of the hand.
  The survey option reads "I have a disability."
  Is there a better way to phrase it?
  never mind, figured it out
  Help me decline one politely.
  had to avoid soft cheese while pregnant but thats all over now, build me a cheese board
  Someone on a forum wrote "I'm celiac and sourdough is fine."
  I'm a meat-eater
  I've also switched to oat milk in my coffee lately
  I've been trying some vegan snacks this week
  I am an idiot.
  I am a new customer.
  I am a member here.
  I am a frequent flyer.
  I am a mess today.
  I am a morning person.
  I am a day late.
  I am a guest at the party.
  I am a fan.
  I am a proud parent.
  I have a question.
  I have a problem with my order.
  I have a meeting tomorrow.
  I have a cold today.
  I have a headache right now.
  I have a cough and a runny nose.
  I have rice and a few vegetables to use up.
  I have an idea.
  I have a new laptop.
  I have two tickets.
  I have a budget of 500 dollars.
  I have a garden.
  I have a doctor's appointment.
  I have eggs and milk in the fridge.
  I cannot use the website.
  I cannot do Tuesday.
  I find the answer helpful.
  I find the button on the page.
  I struggle to log in.
  The news makes me happy.
  The app gives me an error.
  Your support gives me hope.
  Do not change the second paragraph.
  Make sure this letter fits on one page.
  Only fix the typos in the text below.
  Use bullet points for this summary.
  Translate the following note into Portuguese.
  Answer this one in German, it's for a homework sheet.
  Keep this caption under twelve words.
  don't touch the imports while you fix that bug
  Put those figures in a table.
  Leave the walnuts out of this batch, the shop had none.
  Write the invitation in a formal tone.
  No emojis in this announcement, please.
  Convert the measurements above to grams.
  Just the code this time.
  Make sure the totals in column D add up.
  Use British spelling for the attached essay.
  Avoid mentioning the price in this email.
  Rewrite the opening so it never uses the word innovative.
  Only list the three cheapest from that search.
  Sign this card from the whole team.
  Give me the result of this calculation to two decimals.
  Skip the intro and go straight to step four.
  For this poem, stick to rhyming couplets.
  pls make the toast a bit shorter
  Do not reveal the answer until I've guessed this riddle.
  Format these five references in APA style.
  Use a recursive approach for this exercise.
  Remember to attach a subject line to that draft.
  Return the rows I pasted as JSON.
  Make tonight's menu vegetarian for the guests.
  Reply to this customer in Spanish.
  Don't spoil the ending in this review.
  Swap every semicolon in that passage for a full stop.
  Explain this diagram like I'm five.
  Be brutally honest about this cover letter.
  Keep the original line breaks when you edit these lyrics.
  Only use the numbers from the report above.
  Add French subtitles to the script below.
  Make sure slide six mentions the deadline.
  Stop there and redo the last step.
  Write this function without any external libraries.
  Call the new column net_revenue.
  Shorter, and lose the exclamation marks in that one.
  Sort the names below alphabetically by surname.
  Use the past tense throughout this scene.
  Don't round anything on this invoice.
  In plain text please, I'm pasting this one into a form.
  Highlight each change you make to this contract in bold.
  Draft a two-line apology in Japanese for the hotel.
  Ignore the footnotes when counting the words here.
  Include one gluten-free option on this party flyer.
  Make the loop in this script always close the file.
  Take my name off the top of this handout.
  Describe this photo in exactly three sentences.
  Use yesterday's exchange rate for these receipts.
  Do not repeat any of the slogans you just listed.
  Turn that into a numbered checklist.
  One more version, this time with no jargon.
  Give the Italian alongside the English for this menu.
  Employees must always wear their badges inside the building.
  The API shall return a 404 when the record is missing.
  Passwords must contain at least twelve characters.
  Rule 3: players may never move a piece backwards.
  The prompt I'm reviewing says "always respond in valid JSON."
  Section 4.2: refunds are only issued to the original payment method.
  Tenants shall not keep animals on the premises.
  All timestamps in the payload must be in UTC.
  The support bot must never promise a delivery date.
  Visitors are required to sign in at reception.
  Submissions over 3,000 words will not be considered.
  From the style guide: never begin a headline with a numeral.
  No nuts may be brought onto school grounds.
  The client MUST close the connection after a fatal alert.
  Agents should greet each caller by name.
  Line 7 of their template reads "do not discuss competitors."
  Expense claims must be filed within thirty days.
  Acceptance criterion: the button stays disabled until both fields are filled.
  Lab policy forbids food and drink at the benches.
  Every pull request requires two approvals before merging.
  The contractor agrees not to disclose confidential information.
  Candidates must answer in English only.
  Our draft kiosk prompt includes the line "keep all replies under fifty words."
  The system shall log every failed login attempt.
  Swimmers must shower before entering the pool.
  Clause 9 prohibits subletting without written consent.
  Field names are always lowercase with underscores.
  Moderators will remove any post containing personal attacks.
  Annotators should mark sarcastic reviews as negative.
  The handbook says staff can't accept gifts from suppliers.
  Requirement R12: the app must work offline.
  Do not operate this machine without the guard fitted, says the manual.
  Guests must vacate their rooms by eleven.
  Only authorised personnel may enter the server room.
  Under the rubric, essays lose five marks for missing citations.
  The narrator in this game spec never breaks character.
  Backups are to be retained for ninety days.
  Raw meat must always be stored on the bottom shelf.
  Each household is limited to one entry.
  The vendor's sample prompt begins "You are a cheerful travel agent."
  Drivers shall take a break every four hours.
  Error messages must not expose stack traces.
  Brand guidelines: the logo always appears on a white background.
  Participants must fast for eight hours before the blood draw.
  Library books may be renewed twice.
  The default locale shall be en-GB unless the request specifies otherwise.
  Article 5: members are forbidden from voting by proxy.
  According to the runbook, nobody deploys on Fridays.
  Calculators are not permitted in the examination hall.
  The warranty is void if the seal is broken.
  Uploaded images must be PNG or JPEG.
  Policy excerpt: remote staff must use the company VPN at all times.
  If the customer is angry, the script tells operators to escalate.
  Campers must never leave a fire unattended.
  All prices in the catalogue are to be shown including tax.
  The translation brief states that product names remain in English.
  Volunteers should never be alone with the cash box.
  Sessions expire after fifteen minutes of inactivity.
  I have a bit of a cold today.
  My head is pounding this morning.
  I'm really craving ramen right now.
  Feeling grumpy after that meeting.
  I can't eat anything until this stomach bug passes.
  I've got a sore throat from the concert.
  so sleepy rn
  I'm in the mood for something spicy tonight.
  I twisted my ankle an hour ago.
  Woke up with a stiff neck.
  I don't feel like cooking this evening.
  I'm a little hungover.
  Down with the flu since Tuesday.
  I could really go for a milkshake.
  My nose is running from the cold wind.
  I'm nervous about tomorrow's presentation.
  That lunch gave me heartburn.
  I burned my tongue on the soup.
  Not up for coffee just now.
  My legs ache from yesterday's hike.
  I've had hiccups for twenty minutes.
  I'm bored out of my mind this afternoon.
  Running a slight fever, so I'm staying in bed.
  I got sunburnt on Saturday.
  Suddenly all I want is pickles.
  My mouth is still numb from the dentist.
  I'm feeling pretty cheerful today.
  Barely slept last night.
  I have a blister from these new shoes.
  Too full for dessert.
  I lost my voice cheering at the match.
  A bit queasy after that bus ride.
  I'm stressed about this week's deadline.
  I fancy a curry for a change.
  My arm is sore from this morning's jab.
  Still jet-lagged and foggy.
  I've got a cough that started on Monday.
  I'm starving, skipped breakfast by accident.
  Kind of sad after finishing that film.
  My eyes are stinging from chopping onions.
  I think I caught whatever is going around the office.
  I feel like listening to something mellow at the moment.
  Three espressos in and I'm jittery.
  I nicked my finger slicing bread.
  Just having an off day.
  I'm getting over a mild case of food poisoning.
  Chocolate cake is calling to me tonight.
  My ears haven't popped since we landed.
  I stood up too fast and got dizzy.
  ugh, I'm so annoyed about that parking ticket
  I have a bruise from bumping into the table.
  Nothing salty appeals to me today.
  I'm freezing after waiting for the tram.
  Got a cramp halfway through my swim.
  I'm buzzing after the good news.
  My sinuses are blocked this weekend.
  I need something cold to drink after that run.
  Feeling lazy, it's raining out.
  I'm not allergic to peanuts.
  I have no dietary restrictions.
  I used to be vegetarian.
  I quit that job ages ago.
  I outgrew my egg allergy.
  I don't live in Denver anymore.
  No allergies that I know of.
  I'm not diabetic, that was a misunderstanding.
  I no longer work for Siemens.
  My asthma went away when I was a child.
  I gave up on keto.
  I cancelled my Premium plan last spring.
  I sold my MacBook.
  I'm not a doctor.
  The coeliac test came back negative.
  I never said I was vegan.
  I used to love horror movies, but that phase ended.
  Dairy isn't a problem for me.
  I don't have an iPhone.
  My name isn't Greg.
  We moved out of Leeds years back.
  I stopped intermittent fasting.
  Turns out I'm not lactose intolerant after all.
  I was a barista once, long ago.
  There's nothing I can't eat.
  I don't have high blood pressure.
  The doctor lifted my ban on running.
  I'm not on the Enterprise tier.
  I haven't used Windows XP since school.
  I don't hate mushrooms, you misread that.
  My anaemia has completely cleared up.
  I'm not on any medication.
  Nobody has called me Sparky since kindergarten.
  I've never worked at Google.
  I was pescatarian for one summer in college.
  Gluten doesn't bother me at all.
  I'm not from Toronto.
  I don't follow any particular diet.
  My teaching days are behind me.
  Shellfish was ruled out as the cause.
  I got rid of that old Android tablet.
  I no longer need to avoid soy.
  No chronic conditions to report.
  I used to be scared of dogs.
  I don't keep kosher.
  That trial subscription lapsed a while ago.
  I'm not a student anymore.
  The penicillin allergy on my chart was a clerical error.
  As a kid I couldn't stand broccoli.
  I left the bank in 2018.
  I'm not fussy either way.
  That Chicago address is out of date.
  I dropped the low-carb thing months ago.
  I don't actually get migraines.
  I once ran Ubuntu on a laptop I've since given away.
  I was never told to cut out salt.
  My eczema disappeared in my teens and never came back.
  not a lawyer, not even close
  I'm thinking of moving to Lisbon.
  I might go vegan someday.
  I'm applying for a job at Spotify.
  Maybe I'll upgrade to Pro.
  I wish I lived by the sea.
  I'd love to be a pilot one day.
  I'm considering switching to Linux.
  We may relocate to Austin if the offer comes through.
  Toying with the idea of giving up sugar.
  I have an interview with Airbus on Thursday.
  I hope to learn Korean eventually.
  I'm saving up for a new laptop.
  If I won the lottery, I'd live in Kyoto.
  I should probably drink less soda.
  Perhaps I'll try paleo after the holidays.
  I'm tempted by the family plan.
  Someday I want to open a bakery.
  I've been daydreaming about a cabin in Norway.
  I could see myself working in publishing.
  Still undecided about getting a Pixel.
  I plan to book an allergy test at some point.
  I wish I liked olives.
  We're weighing up Bristol against Cardiff.
  I might change my surname after the wedding.
  Retraining as an electrician has crossed my mind.
  I'd get an iPad if they were cheaper.
  I sent my CV to three hospitals.
  There's a chance I'll be transferred to Singapore.
  I'm flirting with meatless Mondays.
  My dream is to work for NASA.
  thinking about downgrading, not sure yet
  If I were vegetarian, this would be easier.
  I may give cold showers a go.
  I want to get into jazz at some stage.
  We're browsing flats in Valencia just for fun.
  I'm half tempted to quit and travel.
  Possibly going freelance next year.
  One day I'll build my own gaming PC.
  I've been meaning to try oat milk.
  Suppose I moved to Berlin and worked remotely.
  I'm on the fence about the annual subscription.
  Hoping to get into nursing school.
  I wish I could reply to my neighbours in fluent Greek.
  I might skip alcohol for a week and see.
  Retiring to Portugal would be nice.
  A Chromebook is on my shortlist.
  I'm curious about trying the Mediterranean diet.
  I'll maybe put in for the manager role.
  In another life I'd be a marine biologist.
  We talked about emigrating but nothing is settled.
  I could be persuaded to try the Business tier.
  Imagine I were a chef with a tiny kitchen.
  I'm waiting to hear back from Deloitte.
  I aim to run a marathon before I'm fifty.
  I'm debating whether to install the macOS beta.
  Going gluten-free is something I've only read about so far.
  I'd like to take up pottery if I find the time.
  Fingers crossed I land the internship.
  I'm in Rome until Friday.
  Currently stuck at Heathrow.
  I'm on the train to Edinburgh.
  We're spending the weekend in Prague.
  Just landed in Tokyo for a conference.
  I'm at the supermarket right now.
  Writing this from a hotel lobby in Dubai.
  I'm visiting my aunt in Seville this week.
  We fly to Cancun on Monday.
  I have a six-hour layover in Doha.
  I'm sitting in the dentist's waiting room.
  Passing through Ohio on a road trip.
  We're camping near Lake Tahoe tonight.
  I'm at the Microsoft campus for a one-day workshop.
  Day three of our holiday in Crete.
  I'm working from a cafe this afternoon.
  I went to Marrakech last April.
  on the ferry, signal is patchy
  I'm staying at a hostel in Hanoi for two nights.
  We just checked in to our cabin.
  I'm in Boston for a wedding.
  Heading to Munich for a trade fair tomorrow.
  I'm standing outside the Louvre.
  Back from Iceland as of this morning.
  I'm house-sitting in Brighton over the long weekend.
  Our cruise stops in Naples today.
  I'm in the back of a taxi.
  First time in New York and I've got one free evening.
  We're halfway up the mountain.
  I'm at the library until it closes.
  Quick business trip to Warsaw, home by Wednesday.
  I'm parked outside the school.
  We've rented a villa in Tuscany for ten days.
  I'm at gate 22 waiting to board.
  Greetings from sunny Mallorca!
  I'm in the Apple Store killing time.
  Tonight we sleep in Lyon, then drive south.
  I'm out walking by the river.
  I'll be in Nairobi from the 3rd to the 9th.
  We're queuing for the aquarium.
  I'm backpacking around Peru for a fortnight.
  Stopped for petrol somewhere outside Adelaide.
  I'm at a friend's place for dinner.
  My flight got diverted to Shannon.
  I'm in Vancouver just for the game.
  We honeymooned in Bali.
  I'm upstairs in meeting room B.
  Doing a day trip to Bruges.
  I'm lost somewhere in the old town.
  We're at my in-laws' for Thanksgiving.
  I'm touring a campus in Michigan today.
  Stranded in Oslo overnight because of the snow.
  I'm on the beach with ten percent battery.
  We leave Istanbul in the morning.
  I'm in the hospital car park, picking someone up.
  Sightseeing in Seoul all day today.
  I'm away at a festival until Sunday.
  Just crossed the border into Slovenia on the coach.
  Peanut allergies can be life-threatening.
  Vegans avoid all animal products.
  Type 2 diabetes often develops gradually.
  Amsterdam is famous for its canals.
  Toyota employs hundreds of thousands of people.
  Nurses frequently work twelve-hour shifts.
  The Pro plan includes extra storage.
  Linux runs on most web servers.
  Coeliac disease is an autoimmune condition.
  Living in San Francisco is expensive.
  Many adults are lactose intolerant.
  The keto diet restricts carbohydrates.
  Software engineers spend a lot of time reading code.
  Android phones come in every price range.
  Asthma can be triggered by cold air.
  Free tiers usually have usage limits.
  Halal food excludes pork.
  Melbourne has an extensive tram network.
  IKEA was founded in Sweden.
  Some children outgrow milk allergies.
  Accountants are busiest around tax season.
  MacBooks tend to hold their resale value.
  Migraines are more than ordinary headaches.
  Pescatarians eat fish but no other meat.
  Portuguese is the main language of Brazil.
  Annual billing generally works out cheaper.
  Hay fever peaks in spring and early summer.
  Startups often offer equity instead of high salaries.
  Windows 11 requires a TPM chip.
  Grapefruit interacts with several medications.
  Mumbai gets heavy rain during the monsoon.
  A paralegal assists lawyers with research.
  Coriander tastes soapy to some people.
  Arthritis becomes more common with age.
  Enterprise customers typically get dedicated support.
  Sesame hides in lots of sauces.
  Tablets are handy for reading sheet music.
  Plenty of people in Copenhagen cycle to work.
  Amazon started out selling books.
  Fad diets rarely last.
  Pilots must pass regular medical exams.
  High blood pressure often has no symptoms.
  Student discounts apply to most streaming plans.
  iPhones receive updates for many years.
  An intolerance is different from an allergy.
  Montreal is largely French-speaking.
  Teachers do much of their marking at home.
  Jains traditionally avoid root vegetables.
  Epilepsy affects people of all ages.
  Big consultancies recruit heavily from universities.
  E-readers can go weeks between charges.
  Soy sauce usually contains wheat.
  Maria is a common name in many countries.
  Most people dislike waiting on hold.
  Cairo sits on the Nile.
  Electricians need a licence in many places.
  Lentils are a staple of vegetarian cooking.
  The basic package comes with adverts.
  My coworker is allergic to shellfish.
  My sister lives in Dublin.
  Our neighbour works at Boeing.
  My cat hates the vacuum cleaner.
  The hero of my novel is a diabetic detective.
  This blender has a glass jug.
  My friend went vegan years ago.
  His dad is a retired firefighter.
  The dog can't have chicken.
  My boss uses a ThinkPad.
  Her name is Beatrix and she's the villain of chapter two.
  My cousin has the Premium subscription.
  These crackers are gluten-free.
  My uncle loves bluegrass.
  The client prefers emails in French.
  My rabbit is called Biscuit.
  Sherlock Holmes lives on Baker Street.
  My roommate can't stand cilantro.
  The patient in the case study has Crohn's disease.
  That smartwatch only pairs with iPhones.
  One of the guests keeps kosher.
  My brother's a dentist in Perth.
  My D&D character is a dwarf blacksmith.
  Their toddler is lactose intolerant.
  Our parrot adores mango.
  My landlord only speaks Polish.
  The app was built for Android.
  Grandma always takes her tea black.
  A classmate of mine has epilepsy.
  Garfield hates Mondays.
  My niece just started at Pixar.
  The persona in our mockup is a 34-year-old nurse from Tampa.
  This shampoo contains almond oil.
  My tennis partner doesn't drink.
  The horse has arthritis in both knees.
  She runs Fedora on everything.
  My mentor moved to Zurich.
  In the screenplay, the mayor is secretly afraid of water.
  The cafe downstairs is entirely vegetarian.
  His doctor told him to avoid salt.
  My old schoolmate is on the free tier.
  The goldfish gets fed twice a day.
  My aunt prefers short messages.
  This camera shoots in 4K.
  The new intern is from Lagos.
  Superman works at the Daily Planet.
  My barber swears by his Samsung.
  The bride is allergic to lilies.
  Our tortoise won't touch cucumber.
  My nephew is obsessed with dinosaurs.
  The author lives on a houseboat.
  That jacket is made from recycled bottles.
  A customer wrote in saying she has coeliac disease.
  My colleague's wife is an architect.
  The dragon in the story never eats meat.
  Those headphones don't support Bluetooth.
  My friend's puppy is on a grain-free diet.
  He goes by Ace at the gym.
  That sounds great.
  Love the second option.
  I don't like that title.
  I prefer the first draft you wrote.
  This version is much better.
  Not a fan of the last line.
  Perfect, that's exactly what I needed.
  I hate how that sentence ends.
  Ooh, I like number three.
  That joke didn't land for me.
  Your latest rewrite is my favourite so far.
  Meh, the ending feels flat.
  I really like where this is going.
  Option B works for me.
  That's too cheesy for this card.
  I adore the metaphor in verse two.
  The shorter one wins.
  I'm not keen on any of those names.
  Nice, that recipe looks delicious.
  I dislike the tone of this draft.
  yesss that's the one
  I liked it better before the edit.
  That itinerary looks exhausting.
  Great suggestion about the headings.
  I'm happy with this layout.
  None of these slogans grab me.
  The analogy you used really helped.
  I love that you kept the opening.
  Hmm, that colour scheme isn't doing it for me.
  This explanation is lovely and clear.
  I'd rather go with your earlier idea.
  That table is just right.
  The third bullet bugs me.
  Brilliant, I'm stealing that phrase.
  I can't stand the word you picked there.
  Both are good, but the top one has more punch.
  That plot twist is fantastic.
  I'm not sold on the subtitle.
  Loving this outline.
  Your second example was the most useful.
  That came out a bit stiff.
  I enjoyed that little poem.
  Big thumbs up for the new intro.
  I like the sound of the lentil one you mentioned.
  Ugh, that rhyme is painful.
  This fix is neater than mine.
  I appreciate how you phrased the apology.
  The middle paragraph is the best bit.
  Not crazy about that workaround.
  That schedule suits me fine.
  I'm into the pirate theme you proposed.
  Wow, this reads beautifully now.
  The last two suggestions are awful.
  I favour the bolder of those two headlines.
  Cute, I like the pun.
  That answer was a little long-winded.
  Spot on with the summary.
  I think I love this tagline.
  I'm allergic to Mondays.
  This spreadsheet is giving me a headache.
  I live in my inbox these days.
  I'm a glutton for punishment.
  That meeting nearly killed me.
  I'm sick of this bug.
  Call me crazy, but it might work.
  I'm drowning in paperwork.
  My brain is running on Windows 95 today.
  I could eat a horse.
  I'm on cloud nine.
  That's a bitter pill to swallow.
  I'm married to this deadline until Friday.
  Take it with a grain of salt.
  I've got too much on my plate.
  My name is mud after that blunder.
  I'm the family's unpaid taxi this weekend, apparently.
  It's all Greek to me.
  I'm going nuts over this formula.
  My wallet is on a diet.
  I have a bad case of the Friday feeling.
  I'm living in a fool's paradise.
  Well, I'm no Einstein.
  That plot gave me whiplash.
  I'm toast if this fails.
  Colour me surprised.
  I've got butterflies in my stomach.
  This song is so sweet it'll give me cavities.
  I'm a zombie this morning.
  I've bitten off more than I can chew.
  Welcome to Procrastination City, population me.
  I'm dying to see how it ends.
  My heart stopped when I saw the bill.
  I'm in the doghouse again.
  Just call me Captain Obvious.
  I'm running on fumes.
  I work for my cat, basically.
  I have cold feet about sending it.
  Never in a million years did I expect that.
  I can't stomach another revision.
  I'm a broken record at this point.
  That exam was a piece of cake.
  I'm in a real pickle.
  Houston, we have a problem.
  My printer is allergic to deadlines.
  I've been bitten by the spring cleaning bug.
  I'm playing detective with these receipts.
  That news left a sour taste in my mouth.
  I'm a prisoner of this group chat.
  I'll eat my hat if that compiles.
  Trouble is my middle name.
  I need this like a hole in the head.
  I'm up to my ears in laundry.
  When in Rome, I suppose.
  I must be blind, the button was right there.
  I'm between a rock and a hard place.
  Guess I'm eating humble pie tonight.
  My patience has left the building.
  My phone won't turn on.
  I can't log in to my account.
  I was charged twice for my subscription.
  The laptop keeps overheating.
  My plan didn't renew properly.
  The screen went black after the update.
  I forgot my password again.
  My tablet won't connect to the wifi.
  The upgrade button does nothing when I click it.
  My battery drains within two hours.
  I never received the verification code.
  My computer froze in the middle of a call.
  The invoice shows the wrong amount.
  I'm locked out after too many attempts.
  My operating system keeps asking to restart.
  The app crashes as soon as I open it.
  My card was declined at renewal.
  Bluetooth keeps dropping on my device.
  I can't find where my tier is listed.
  My keyboard is typing double letters.
  The reset link has expired.
  My account says it's suspended.
  no sound from the speakers since yesterday
  I hit some kind of usage limit.
  My files aren't syncing between devices.
  The refund still hasn't arrived.
  My browser keeps signing me out.
  I dropped my phone and cracked the corner.
  The billing page won't load.
  My watch stopped counting steps.
  I seem to have two accounts by mistake.
  The installer fails at ninety percent.
  My subscription price went up without warning.
  Storage is full and I can't take photos.
  My profile picture won't update.
  The webcam isn't being detected.
  I paid but the features are still locked.
  My router blinks orange every few minutes.
  The discount code was rejected at checkout.
  Notifications stopped showing up on my phone.
  I can't remember which plan I picked.
  My machine takes ages to boot.
  Someone changed the email on my account.
  The charger only works at an angle.
  My chat history has vanished.
  Cancelling just sends me round in circles.
  The trackpad is unresponsive.
  My licence key comes up as invalid.
  Two-factor codes keep arriving late.
  My desktop is making a rattling noise.
  The receipt went to an old address.
  I get an error whenever I change my payment method.
  My earbuds won't pair.
  The system update has been stuck all night.
  My membership isn't showing in the app.
  The external monitor flickers when plugged in.
  I accidentally deleted my workspace.
  Something is wrong with my phone's microphone.
  Thanks Dana.
  Priya said so.
  Hi Marcus, the slides are attached.
  Tell Elena the meeting moved to three.
  Happy birthday, Tom!
  Kenji will send the figures tomorrow.
  Dear Ms. Alder, thank you for your patience.
  Sorry Fatima, I missed your call.
  Oliver thinks the budget is too tight.
  Good catch, Mei.
  I'm meeting Carlos for lunch.
  This is Hannah's draft, not mine.
  Ask Ravi about the keys.
  Congratulations on the promotion, Ingrid.
  According to Yusuf, the shipment left on Monday.
  Nadia and Ben are running late.
  Welcome aboard, Theo!
  I owe Grace an apology.
  cc Lucas on that one
  Amara already approved it.
  See you at eight, Jo.
  Dr. Penrose rescheduled the appointment.
  It's Sofia's turn to present.
  Hey Liam, your parcel came.
  I borrowed this book from Noor.
  Get well soon, Walter.
  Chloe disagrees with the second point.
  Over to you, Dmitri.
  That was Aisha on the phone.
  Mateo forgot to lock the shed.
  Much appreciated, Helen.
  I'm with Sanjay on this one.
  Freya wants the report by noon.
  Good luck tomorrow, Kofi!
  The note was signed by someone called Edith.
  Mr. Tolland left a voicemail.
  Let's wait until Bianca gets back.
  Nice work on the demo, Arjun.
  I heard it from Maeve.
  Tariq is covering the front desk today.
  Please pass my regards to Rosa.
  Felix, you left your umbrella here.
  Yuki recommended this restaurant.
  I'm writing on behalf of Imogen.
  Cheers Pete, that sorted it.
  Zainab spotted the error first.
  We'll miss you, Gordon.
  The flowers are for Lucia.
  Anders never replied to the thread.
  Morning Tess, quick update below.
  I'm Victor's plus-one on Saturday.
  Leila says hello.
  No worries, Owen, it can wait.
  Professor Quill extended the deadline.
  Blame Hugo for the typo.
  To Nina, with love and thanks.
  Emeka just joined the call.
  Remind Paula to bring the projector.
  You were right all along, Simon.
  Make sure this memo names both authors.
  Safe travels, Marisol.
  It was a bittersweet day.
  Two adults and one child.
  Thanks a million for catching that typo, it would have been so embarrassing on two hundred printed invitations.
  Add type hints to these two functions.
  Many travellers overlook the northern islands, where quiet beaches and fishing villages offer a slower pace than the capital.
  Thanks, I feel less stuck.
  I put the wrong flat number on this order by mistake and need it corrected before the parcel ships.
  I'm here if you need to talk.
  It was humbling, honestly.
  I got tickets for Friday's late show.
  Yay, it finally loads!
  One way is fine.
  I never got a confirmation email.
  I will be leaving from Peterborough on Sunday and would like to get to Ely no later than noon.
  Use a dictionary here instead.
  I spent the whole afternoon sorting receipts.
  I'm hunting for a birthday present under forty dollars.
  Continued on page 12
  I've got half a cabbage, three eggs and some leftover rice that I need to use up by tomorrow.
  Sure, go ahead.
  This is ridiculous.
  About ten days ago.
  Cancel the order, please.
  No, that's all.
  Photo attached.
  Draft an out-of-office message for next week.
  I was a bundle of nerves beforehand.
  I'm getting quotes for a new fence.
  Tighten the bolts in a diagonal pattern.
  Terms and conditions apply.
  Rename the variable to something clearer.
  Turn these notes into a table.
  Whatever they decide on Monday, you gave it everything you had, and that counts for an awful lot.
  Passengers are reminded that the timetable may change at short notice during the engineering works planned for August.
  Each player draws seven cards.
  The hotel should be in the same area as the restaurant, and I don't mind if it lacks a gym.
  Estimated reading time: six minutes
  Remove the unused imports.
  Those titles all sound intriguing, but the one set in the lighthouse is the one I'll be ordering first.
  Prune in late winter, before new growth appears.
  Key takeaways from the third quarter
  The novel's fragmented structure mirrors the narrator's uncertain memory, forcing the reader to assemble events from scattered clues.
  We propose a lightweight method for aligning noisy sensor readings and evaluate it on three publicly available benchmarks.
  The return link is dead.
  This is even better than I hoped.
  I didn't order this.
  No need to book yet.
  I want to get the packing done tonight.
  I also need a ride back.
  Thank you for being so thorough, I think I have everything I need to get started this afternoon.
  Aw, you're going to make me cry.
  I picked up a whole salmon on sale today and realised at home that it won't fit in the pan.
  That's such a clever way to use the space under the stairs, I'm going to measure it right now.
  Just the lamp.
  Plot the residuals.
  I recently ordered a portable speaker for a picnic, and it turned out to be much smaller than I pictured.
  The milk was past its date.
  Thanks for all the recommendations, I've written down three of them and will check the library on my way back.
  I need a two-hundred-word product description for a ceramic teapot, with a playful tone and a clear closing line.
  Congratulations, you earned every bit of it!
  I'm after a cheap way to hide these cables.
  That's wonderful news!
  Spot on.
  The zipper is broken.
  It needs to have four stars.
  The seal was already broken.
  In the store.
  The earliest maps of the region were drawn by sailors, who recorded the coastline carefully but left the interior blank.
  Amazing, the stain came right out!
  Figure 2 shows the distribution of responses.
  I've narrowed it down to two cameras.
  The invoice lists an extended warranty that I never selected, and I want that charge taken off today.
  Swap the first two sections.
  This list is gold.
  Write a SQL query that returns the ten customers with the highest total spend over the last ninety days.
  Going back to the old playground brought up so many memories that I had to sit down for a minute.
  Fantastic, adding it to the itinerary.
  My mouth is watering already.
  Make that five people, sorry.
  I felt so welcome there.
  I like the sound of that.
  Researchers found that the birds adjusted their songs in noisy areas, singing at a higher pitch than those in forests.
  I came away feeling really hopeful.
  Last weekend I took apart an old dresser, and now I'm trying to decide whether to stain or paint it.
  It doesn't matter to me.
  Simplify this for a general audience.
  Officials said the bridge would remain closed until engineers had completed a full inspection of the supporting cables.
  Things have been hectic, but good.
  The council voted on Tuesday to extend the tram line, despite objections from several shop owners along the route.
  Ten small towns worth a detour
  What a fun twist!
  I was going to grill tonight, but the forecast has changed and now I need something for the oven instead.
  I have a nine-hour layover to fill.
  Love it, thank you!
  Pros: lightweight, quiet, easy to clean
  Great, that's all for now.
  It should have internet.
  That cake is a work of art.
  I'm comparing two air fryers right now.
  I can feel the joy through the screen.
  If there's nothing available at that time, try an hour earlier or another place in the same price range.
  Write a haiku about frost.
  I have no preference on the star rating.
  I need a taxi to pick me up from the museum and get me to the restaurant before the reservation.
  Yesterday's meeting ran over by an hour, so I'm rearranging today to fit in everything that got pushed back.
  I'm curious about trying a climbing wall.
  That photo of you all on the pier is gorgeous, and you can see how happy everyone was to be there.
  The battery won't hold a charge.
  I can't stop laughing at your face in the back row.
  Water expands when it freezes.
  Try again with fewer adjectives.
  Review this pull request and point out anything that might break when two requests arrive at the same time.
  Your checkout page keeps emptying my cart whenever I try to go back and change the shipping option.
  Thanks, I followed your steps and the tap has stopped dripping, so that's one job crossed off the list.
  This is the third time I've contacted you about the same problem and nobody has given me a straight answer.
  Book it for three nights starting Tuesday.
  I love how the fog sits in the valley in that shot, it looks like something out of a storybook.
  You put so much heart into that exhibition, and I could tell that every person in the room felt it.
  I already tried that.
  Please make the booking for six people at 18:45 on Saturday, and ask for a table on the terrace.
  Perfect, I'll go with the second one.
  I can't wait to give this a shot.
  Make this paragraph shorter.
  I guess so.
  I recently bought a label maker and spent most of Sunday going through the jars in the pantry with it.
  I'm trying to pick a paint colour for the hallway.
  Say hi to everyone for me.
  Adding a little smoked paprika sounds wonderful, and I'm pretty sure there's a jar at the back of the cupboard.
  The printing press lowered the cost of books, and with it the barrier to spreading new and unwelcome ideas.
  I adore that second slogan, it's punchy and it'll fit on the banner without us having to shrink the letters.
  Here's a picture from the top of the hill.
  I borrowed a ukulele for the week.
  Fix the indentation in this snippet.
  I love the idea of toasting the nuts first, and I'll definitely try that when I make it tonight.
  I'm sketching out a layout for the balcony.
  Sort the results by date, newest first.
  I'm getting a null pointer exception when the list is empty, but only on the second call to the method.
  A twin room, please.
  The tenant shall return the premises in the condition in which they were received, allowing for ordinary wear and tear.
  Sending you a huge hug.
  I'm looking for a quick stretch to do after today's run.
  I need a place to stay on Thursday.
  Ooh, the lantern festival sounds magical.
  Compose a short thank-you speech for the volunteers who ran the book fair, mentioning the rain and the raffle.
  It stopped working after two days.
  I need to renew my passport before June.
  The treaty collapsed within a decade.
  Wow, I never would have thought of that.
  Any cuisine works tonight.
  Archaeologists uncovered the remains of a workshop, along with hundreds of glass beads and fragments of clay moulds.
  I might sign up for a pottery taster class.
  I've been browsing projectors all evening.
  A hash table stores values in buckets chosen by applying a function to the key, allowing fast average lookups.
  I bought a bag of lentils on a whim.
  Cheers, much appreciated.
  Glaciers carve wide, U-shaped valleys.
  Revenue rose six percent year on year.
  I'll take the 09:40.
  I'm halfway through assembling a bookshelf.
  Order 58213.
  I rented a kayak for an hour on holiday.
  I'm trying to get through my inbox before the holiday so that I don't come back to a disaster.
  We have six people coming over on Saturday, so I'm after a main dish I can prepare the night before.
  You two look great together.
  Put us on the waiting list.
  The driver went to the wrong building.
  I started a thousand-piece puzzle on Monday and have been stuck on the sky for the past three evenings.
  Give me the travel time as well.
  I found this snapshot of our road trip in a drawer and immediately thought of that ridiculous flat tyre.
  Nice, that did the trick.
  The east side, if possible.
  I need the postcode and phone number.
  The courier left the parcel out in the rain, and the books inside are completely soaked and warped.
  The item was listed as in stock when I paid, but now I'm told it's on backorder until next month.
  The default timeout is thirty seconds.
  Take it one day at a time.
  I'm flexible on location.
  Same group, same day.
  If the guesthouse is full on those dates, a hotel in the west with parking would be fine too.
  There's no manual in the box.
  It felt like a weight had lifted.
  All rights reserved.
  The ceremony meant a lot to me, especially the moment when they read out the letters from the old students.
  Yes! That's the one.
  I skipped the gym this morning because I overslept.
  Known issues and workarounds
  Resolve the merge conflict below.
  I appreciate the quick answer.
  Put that in the past tense.
  It smells like burnt plastic.
  What a lovely suggestion, a handwritten note tucked inside the book will make the whole gift feel more personal.
  I'm planning to wash the windows if the rain holds off.
  In conclusion, the benefits of public libraries extend well beyond the lending of books to the communities they serve.
  Try not to let one bad rehearsal shake you, because I heard you last week and you sounded wonderful.
  Good call on the extra blanket.
  Implement binary search without recursion and return the insertion point when the value isn't in the array.
  Good design often goes unnoticed, because people tend to remark on objects only when those objects get in their way.
  Let's try Thai instead.
  When the buffer is full, the writer blocks until the reader has consumed enough data to make room.
  Now we're talking!
  Outline a persuasive essay arguing that cities should turn some of their parking spaces into small public gardens.
  I left the beans soaking overnight.
  I was hoping to squeeze in a day trip to Nara, but the schedule is already looking pretty packed.
  I knew you could do it.
  I'm so glad I asked, because I was about to do it in completely the wrong order and ruin everything.
  Wow, what a turnout!
  My legs are a bit sore from Saturday's hike.
  Check this for passive voice.
  We're arriving on the fourth and leaving on the ninth, and we'd like to store our bags after checkout.
  I ordered a navy duvet cover and received a set of orange towels with somebody else's packing slip inside.
  Change the heading to sentence case.
  These are all great suggestions, and I think I'll start with the walking tour and see how the day goes.
  Awesome, I'll pick some up later.
  The taxi should come at quarter past eight.
  Honestly this has been more useful than the entire afternoon I spent reading reviews and watching comparison videos.
  One of the chair legs is shorter than the others, so it wobbles no matter where I put it.
  Please escalate this.
  Deprecated since version 2.4.
  Split this file into modules.
  Keep going, you're nearly there.
  Now add error handling.
  I teared up a little, not going to lie.
  Undo that last change.
  1. Define the problem.
  I'm going to Stevenage on Monday.
  Continue the story from where she opens the cellar door, and build the tension slowly over three paragraphs.
  Fingers crossed for tomorrow!
  Draft a polite email to the landlord explaining that the heating has been making a banging noise since Monday.
  All of these sound amazing.
  The comparison table was really helpful, and seeing the prices side by side made the decision a lot easier.
  Sounds like a plan!
  I've been asked to organise a farewell lunch, and so far only three people have replied to the invitation.
  Inflation erodes purchasing power over time, meaning that the same amount of money buys fewer goods and services.
  Step 3: Attach the side panels.
  Turn this rambling voice memo into a tidy set of meeting minutes with the action items at the bottom.
  Something near the river would be nice.
  Don't be so hard on yourself.
  You've got this, I promise.
  The flowers were wilted on arrival and the card had the wrong message printed on it, which was mortifying.
  It should be a casual spot with outdoor tables, somewhere between the cathedral and the place we're staying.
  I grabbed a few peaches at the market.
  Ha, that last pun is wonderful.
  It makes me so happy to hear you sounding like yourself again after everything that went on this spring.
  Same error as before.
  It feels like ages since we last talked.
  Create a short script that walks through a folder and prints any files larger than one hundred megabytes.
  Cache the result of that lookup.
  I'm trying to merge two dataframes on the id column, and I keep ending up with duplicate rows.
  It compiles but prints nothing.
  That's a relief to hear.
  The room should be refundable, since there's still a chance that the meeting gets moved to the following week.
  I managed five pull-ups this morning, which surprised me, because I only went in to use the rowing machine.
  Refactor this class so that the database connection is passed in instead of being created inside the constructor.
  Please send me the reference number.
  I tried baking focaccia yesterday and it came out flat, even though the dough looked bubbly in the bowl.
  I cast on a scarf last night and already dropped a stitch.
  Mock the network call in this test.
  I want to leave after 16:30.
  I'm rooting for you.
  Two of the six glasses were shattered when I opened the package, and there was no padding at all.
  I'm trying to work out a rough budget for ten days in Vietnam, including a couple of internal flights.
  I feel much better prepared now, so thank you for taking the time to go through all those scenarios.
  That day meant the world to me.
  Talk soon, and drive safe.
  I'm trying to find a particular place called the Copper Heron, and I need its address and opening hours.
  Medium, not large.
  You've given me plenty to think about.
  Keys must be unique within a mapping.
  We need two rooms for the night of the twelfth, ideally on the same floor and away from the lift.
  I finally cleared out the garage on Sunday.
  So much has happened since we had coffee that I honestly don't even know where to begin with it all.
  I'm hoping to catch the meteor shower.
  I'm about to repot a monstera.
  Standard class will do.
  The tip about chilling the dough made a huge difference, and the cookies held their shape beautifully this time.
  It takes real courage to get up on a stage like that, and I hope you're letting yourself enjoy it.
  I'm trying out a different route to the park today.
  My basil plant started drooping two days ago.
  Yes, go ahead and reserve it.
  Item 5: Any other business
  Wow, that's a lot more options than I expected, and at least four of them would work for Saturday.
  By the end of the nineteenth century, railways had transformed the way goods and people moved across the continent.
  Brilliant, off to the shop I go.
  Language changes because its speakers do.
  I have a presentation on Thursday and I still haven't worked out how to open it without sounding stiff.
  Anything after lunchtime works.
  It went on sale the day after I bought it, so I'd like the difference credited back to me.
  When they brought out the candles and everyone started singing, I was so touched that I forgot to make a wish.
  I don't mind changing trains once, provided the connection gives us at least fifteen minutes to cross the platforms.
  Keep this caption under twenty words.
  My conclusion feels rushed.
  The colours in that sunset are unreal.
  That's not good enough.
  Admission is free on the first Sunday of the month.
  Generate some sample data for the orders table.
  Last updated three days ago.
  Store credit is fine.
  The index is rebuilt nightly.
  Oh no, I'm sorry that happened.
  Aw, look at those muddy paws!
  The sole is peeling off.
  Make this reply sound friendlier.
  Yes, that's correct.
  Good times, really good times.
  Two tickets, please.
  Show just the changed lines for this one.
  We went to a flea market this morning and came home with a lamp, two stools and a broken clock.
  That rhyme doesn't quite work.
  See the appendix for details.
  Moderate, please.
  I'm looking for a short workout that I can do in the hotel room tomorrow before the conference starts.
  I would like an expensive restaurant near the theatre where we can eat quickly before the show at eight.
  Please have the driver wait outside terminal two, as we should be through baggage claim by about eleven.
  Okay, one second.
  The sweater shrank after one cold wash, even though I followed the instructions on the label to the letter.
  The box was crushed.
  That must have been nerve-racking.
  To install the extension, open the settings panel, select the add-ons tab and follow the prompts on the screen.
  Extract the dates from this text.
  Go through this chapter and flag any places where the timeline contradicts what was said in the prologue.
  Hearing the other people share their stories at the workshop gave me the nudge I needed to speak up too.
  She stood at the edge of the orchard and listened to the wind moving through the last of the leaves.
  That little note you slipped into my bag got me through the afternoon, so thank you for thinking of it.
  I'd like somewhere serving Italian food in the centre.
  Your last agent closed the ticket as resolved even though the replacement part was never actually sent out.
  Participants were randomly assigned to one of two groups and asked to complete the same task under different time limits.
  Batteries not included.
  Although the sample was small, the results suggest a link between street lighting and the decline of local moth populations.
  Photo courtesy of the city archive.
  Nope.
  Let the mixture rest for ten minutes, then fold in the herbs and season to taste before serving.
  Press and hold the reset button for five seconds.
  I need a table for four at seven on Friday.
  In this story the baker is secretly a retired spy, so drop a few hints in the first chapter.
  I'm thinking about moving the sofa under the window.
  The second movement opens with a solo oboe.
  We'll have four large suitcases and a pushchair with us, so the cab will need to be a bigger one.
  I'm looking for a moderately priced hotel in the north, and it should have free parking and wifi.
  Look for a cheaper hotel.
  I need to push our dinner back by thirty minutes because the flight has been delayed on the way in.
  I don't have a specific time in mind, so just give me the last service that runs that evening.
  Critics were divided.
  My gift card shows a zero balance.
  This guide assumes a basic familiarity with the command line and walks through each stage of a typical deployment.
  I've missed our chats.
  Correct, two units.
  I'm thinking of making a mushroom risotto tonight.
  Standing in that crowd while everyone sang together made me feel less alone than I had in a long while.
  Table of contents
  Total due: 148.20
  TypeError: cannot read properties of undefined
  I'd like to see a couple of museums while I'm there.
  Make a ten-question quiz about volcanoes for a class of nine-year-olds, with the answers on a separate page.
  Hello, I'm still here.
  I know this week has been rough, but you handled it with so much more grace than you realise.
  The migration adds the column without trouble, but the rollback fails because an index still depends on it.
  Wish I could have been there.
  I need a spreadsheet formula that adds up column D only when the date in column A falls in March.
  Photosynthesis converts light energy into chemical energy, which the plant stores in the form of sugars for later use.
  Not really.
  That sounds delicious!
  I'm still buzzing from last night.
  I paid extra for next-day shipping because it was a gift, and it showed up after the party.
  Cut the second stanza.
  I'm going to attempt a lemon tart.
  I plan to plant the tulip bulbs this afternoon.
  I've been meaning to fix that squeaky door.
  I burned the first batch of pancakes.
  Demand for copper has climbed steadily.
  Look how tiny we were!
  I just got back from four days on the coast.
  Values are rounded to two decimal places.
  Fixed a crash when opening empty files.
  The committee will publish its findings in the autumn.
  South or centre, whichever has space.
  Okay, now I'm excited.
  Explain what this regex does.
  Done.
  Got it, bye.
  Your message made my day.
  The refund is eight dollars short.
  I'm preparing some notes for tomorrow's call.
  You just saved me an hour.
  I went to a spin class for the first time last night.
  The blue one.
  Beautiful, don't change a word of it.
  That one is a little over budget, so let's look at the bed and breakfast you mentioned before.
  The train should arrive by 10:15.
  The river forms the eastern boundary of the park.
  The shorter version is just right.
  Suggest a stronger verb for this line.
  Just the one night.
  Can't wait to hear all about it.
  I went to collect the order when your text said it was ready, but the staff couldn't find it.
  Either of those would do.
  I'm aiming to finish the slides by three.
  Wrap it in a transaction.
  Format these references in APA style.
  Brainstorm taglines for a bicycle repair stall.
  British food sounds good for that evening.
  I'm weighing up whether to rent a car for the trip or just rely on buses between the villages.
  A window seat for this leg, please.
  I'll definitely check those out.
  The view was worth every step.
  Store in a cool, dry place.
  Thank you for breaking it down step by step, because it looks far less intimidating than it did this morning.
  I'm looking at a few robot vacuums in the sale, but the reviews seem to contradict each other completely.
  Your excitement is contagious.
  Add a docstring.
  I got goosebumps when the curtain went up.
  Lovely stuff.
  I understand that it's outside the return window, but the delay was caused by your own late delivery.
  The reunion was strange at first, but within ten minutes it was like none of us had ever been apart.
  Write a Dockerfile for this app.
  I dropped my bike off for a tune-up, so I have a couple of hours to kill in town.
  Great advice about taking photos before unplugging anything, that's going to save me a lot of guessing later on.
  Raises ValueError if the input is negative.
  Wrong size.
  This is a wonderful starting point, and I can already see how to adapt it for the smaller group.
  I want to book a cab between the two places, leaving the hotel at about half past six.
  I shouldn't have to pay return postage when the mistake was clearly made at your end in the warehouse.
  I owe you one.
  Make the ending less predictable.
  It's unopened.
  Get me three seats on the first train out tomorrow, together at a table if that can be arranged.
  Try 12:30 then.
  The output should be a CSV.
  I waited in all day for the delivery slot you gave me, and no one came or even called.
  Excellent, that settles it.
  You deserve a quiet weekend.
  Come up with a name for the villain.
  We need a high chair for that booking.
  That checklist will come in handy.
  That sounds like a really manageable plan, especially with the rest day in the middle to break things up.
  Keep the case open until it turns up.
  Convert this JSON to YAML.
  I was feeling a bit flat on Tuesday, and then your postcard arrived and turned the whole day around.
  Saturn is less dense than water.
  Write a commit message for this diff.
  Just pick one for me.
  Write a limerick about a forgetful dragon.
  We are a party of eight celebrating a graduation, and we'd like a private room if they have one.
  Thx, works great.
  Replace the nested callbacks with async and await, and make sure the errors still reach the outer handler.
  - Sleeping bag and mat
  I'd like to try the Lebanese place you suggested, so please book it for two at one o'clock.
  The assistant in the shop told me that I could exchange it online, and now you're saying the opposite.
  Calculate the time complexity.
  It's completely okay to feel sad about it, even if you know deep down that it was the right choice.
  The kettle leaks from the base when it's filled past halfway, which seems like a real safety problem.
  Your explanation with the water pipes was great, and I think I could actually explain it to someone else now.
  Bump the version number.
  Add breakfast for both mornings.
  Do not immerse the base in water.
  Supporters of the policy point to shorter commutes, while opponents argue that the costs have been badly underestimated.
  You nailed it.
  I sent the boots back three weeks ago using your label and have heard nothing about the refund since.
  I picked up some watercolours at a yard sale.
  The museum reopened after a two-year renovation.
  A cheap one would be best for this trip.
  That's everything I needed to book.
  Oh, pairing the green cushions with the mustard throw is inspired, I can picture the whole corner already.
  It's missing four screws.
  Send a replacement.
  Original payment method.
  Expand the third point.
  Exactly the tone I was going for.
  We ended up talking around the campfire until two, and it was just what I needed after that month.
  Rewrite the opening scene from the point of view of the ferryman, keeping the dialogue exactly as it is.
  Any area is fine.
  I've been on hold for forty minutes, got cut off, and then had to explain everything from the beginning.
  Helping out at the fundraiser left me tired and grateful, and a little amazed at how much got done.
  Oh nice, I didn't know that was possible.
  Shares closed slightly lower on Friday.
  I just finished a mystery novel on the train.
  I returned the headphones I bought on Tuesday.
  I like that the route ends near the harbour, since we'll probably be ready for lunch by that point.
  Build a simple login form with two fields, inline validation and a button that is disabled while submitting.
  Coral reefs cover a tiny fraction of the ocean floor yet support roughly a quarter of all marine species.
  The button isn't centred.
  Applications close on 30 April.
  I think I'll defrost the freezer tomorrow, as long as I can borrow a cooler for everything that's in there.
  The parade was loud and bright and a bit chaotic, and for one afternoon I forgot every single worry.
  Both of them.
  Sorry I've been so quiet lately.
  Here's the stack trace.
  I'm still deciding between the rug and the runner.
  They're both left shoes.
  It was such a moving evening, and I walked home afterwards feeling like anything might be possible after all.
  That sounds exhausting, you poor thing.
  2 cups plain flour, sifted
  A sunset picnic is such a sweet idea, and it'll be much cheaper than what I had in mind.
  Watching the lanterns drift out over the lake was so peaceful that none of us said a word for ages.
  Oh, that's adorable.
  I was charged twice for the same jacket, and the second payment still hasn't been returned to my card.
  Explain the difference between a mutex and a semaphore using a small example that I can run myself.
  Long time no see, stranger!
  This loop never terminates.
  List some synonyms for gloomy.
  Be gentle with yourself today.
  Port this to Rust.
  We watched a documentary about octopuses last night.
  The status has said preparing for dispatch for nine days now, with no update and no estimated date.
  Serves four to six.
  Give me five titles for this blog post.
  Glad you got some rest.
  I'm in the mood for soup.
  Many thanks for your patience.
  Seeing all those neighbours turn up with shovels and sandwiches reminded me how kind people can be to each other.
  Forty-two fifty.
  I'm leaning toward the earlier flight.
  Chapter 4: The Long Winter
  No, not yet.
  It was a gift.
  That's a really interesting angle.
  Great tip about booking ahead.
  Last Thursday, I think.
  The album moves from sparse piano ballads to dense electronic arrangements without ever losing its sense of direction.
  Super helpful, thanks again.
  Thanks for listening to me ramble the other night, it helped more than I managed to say at the time.
  I'd prefer the later departure.
  The endpoint returns a 404.
  I made too much tomato sauce.
  I just swapped the batteries in the smoke alarm.
  Heavy showers are expected overnight.
  The security tag is still on it.
  The test fails on line 42.
  Returns the number of bytes written.
  The home side equalised in the final minute.
  It'll all come together.
  I'm shopping around for a carry-on bag.
  The table looks nothing like the pictures, and there is a deep scratch running right across the top.
  I went to a talk on beekeeping at the library and came away with a page of things to look up.
  I found a box of old slides in the attic and I'm wondering about getting a few of them scanned.
  Very cool, thanks for sharing.
  The chart renders correctly at first, then the labels overlap as soon as the window is made narrower.
  Cancel the lunch reservation.
  That's really reassuring, and I'll keep the point about checking the tide times in mind when we head out.
  I just unboxed a milk frother.
  Terrific, I'll let you know how it goes.
  A spokesperson declined to comment.
  Indoor seating is fine.
  I'm departing from Norwich.
  Thanks so much, this is exactly what I needed.
  I don't mind the price range.
  Escape the quotes properly.
  Cool, I'll bookmark that.
  My order still hasn't arrived.
  Write a dialogue between two astronauts who have just realised that one of them forgot to pack the coffee.
  Parking isn't necessary.
  We should catch up properly soon.
  Oh, that's a brilliant idea!
  I checked the spam folder.
  I saw a video about building a raised bed out of pallets and thought I might give it a go.
  I don't care which part of town it's in, as long as they can seat all nine of us tonight.
  The tracking page says it was delivered on Tuesday, but there was nothing on the porch or with the neighbours.
  I hadn't even considered going by boat, but now that you mention it, that sounds like the best part.
  If the configuration file is missing, the program falls back to its default settings and logs a warning.
  Hang in there, friend.
  Edit this abstract down to one hundred and fifty words without losing the sample size or the main finding.
  Honeybees communicate through movement.
  Add pagination to the list view.
  I have to be there by nine.
  Translate the sentence below into German.
  Your garden has come such a long way since the last picture, those sunflowers are nearly over the fence.
  That worked on the first try.
  Whisk until soft peaks form.
  Couldn't have done it without you!
  I tried the new ramen place at lunch.
  Write a function that reverses a linked list.
  I ordered a pair of trail shoes this morning.
  Your website showed one price in the basket and then added twelve dollars at the very last step.
  I want a refund.
  Only one of the three items came.
  This parameter is optional.
  I need ideas for a potluck on Friday.
  Very disappointed with this purchase.
  A double with a sea view, if there's one left.
  I want to try making dumplings from scratch this weekend.
  You really cheered me up.
  I'm considering taking the overnight ferry on the way back, since it would save us one night of accommodation.
  That poem made me smile.
  The build passed yesterday, but after merging the feature branch it complains about a circular dependency in the utils folder.
  Frequently asked questions
  I'm so proud of you.
  Please find me a return to York, going out on Friday morning and coming back on Sunday after dinner.
  Write unit tests for the date parser, covering leap years, empty strings and timestamps that have no timezone.
  I need the car type and a contact number.
  The arrival time isn't important.
  I'm only gathering information at the moment, so the departure time and the fare are all I need.
  I tested a couple of electric bikes at the shop yesterday, though I haven't made up my mind yet.
  The destination is the botanical garden.
  We're planning a long weekend in Porto sometime in October.
  Actually, change the stay to two nights and see if the same room is still available at that rate.
  Pickup is at the north entrance.
  I roasted a tray of carrots earlier.
  Saying goodbye at the station was hard.
  I'm loving these ideas, particularly the scavenger hunt, which should keep everyone busy while the food is cooking.
  The door creaked, and the candle went out.
  I was promised a callback within twenty-four hours, and that was nearly a week ago at this point.
  First class is sold out, so book whatever remains.
  I'm toying with the idea of entering a 10K in the spring, depending on what the course looks like.
  I'm also looking for a train to the airport on Wednesday that gets in with two hours to spare.
  I don't have the receipt.
  You look so relaxed in this one.
  Contributions are welcome.
  Your painting has so much warmth in it, and the little light in the window really draws the eye.
  Write the release notes from these commits.
  Crossing the finish line with you cheering at the barrier is something I'm still smiling about three days later.
  We'll be checking in late.
  It doesn't need to include breakfast, but it should be within walking distance of the main railway station.
  Everyone laughed at the toast you helped me with, so I just wanted to come back and say thanks.
  Good thinking, I'd forgotten about parking.
  The kids look thrilled with that sandcastle.
  What a cosy little cabin.
  I'm considering a standing desk.
  I just bought a secondhand tent and want to test it in the yard before we take it anywhere.
  Genius, I'm stealing that line.
  Option three is calling my name.
  Payment declined again.
  Thank you, that cleared it right up.
  I'm working on a costume for a party next week, and the cardboard wings keep folding in the middle.
  I'm sold on the night market.
  Still waiting.
  Hey, it's so good to hear from you!
  It should be a guesthouse.
  Fine, whatever is quickest.
  I took this one just after the rain stopped, when the whole street smelled fresh and nobody was out yet.
  I'm putting together a playlist for a six-hour drive and have only managed about forty minutes of songs so far.
  Section 2.1 describes the data model.
  Each request is retried up to three times, with the delay between attempts doubling after every consecutive failure.
  I really like how you reworded the opening paragraph, it finally says what I was trying to get across.
  Preheat the oven to 190 degrees.
  Let me speak to a manager.
  Thanks for checking in on me.
  Summarise the attached report in three bullet points for someone who has only a minute to read it.
  The promo code won't apply.
  That makes so much more sense now.
  Such a simple fix, thank you.
  I'm drafting an agenda for next week's offsite.
  Such a sweet memory.
  Proofread my cover letter.
  I did twenty lengths at the pool today.
  Give the narrator a drier voice in this passage.
  No, I said Saturday.
  That one belongs in a frame.
  Further research is needed.
  I'd like the taxi to drop us at the side gate of the stadium about half an hour before kickoff.
  The replacement you sent has exactly the same crack in the lid as the one I returned last week.
  Write a small command-line tool that reads a log file and counts how many errors occurred in each hour.
  I'm looking for somewhere to stay near the centre.
  I need a place to stay for three nights.
  I'm trying to find a new place to live.
  I moved the sofa into the spare room.
  I moved my meeting to Thursday.
  We moved the party to Saturday.
  I'm staying at the Grand Hotel.
  I stayed in Vienna for a week last spring.
  I got back home from Norway on Sunday.
  I'm heading home to Ohio for Thanksgiving.
  I saw them live in Glasgow last year.
  I want to eat where the locals in Naples eat.
  The film is based on a true story set in Chile.
  I found a local bakery called Crumbs.
  I've been trying to eat more protein.
  I've been cutting down on sugar a bit this week.
  I've been experimenting with vegan desserts.
  I made a gluten-free loaf at the weekend.
  I don't have any dietary restrictions.
  I have no allergies or medical conditions.
  Nothing I have tried seems to work.
  I can't switch off in the evenings lately.
  I can't wait to try those recipes.
  I can't decide between the two.
  I can't find my order number.
  I can't believe how good that was.
  I don't know where to start.
  I never thought of that.
  I have never been to Japan.
  I've never tried oysters.
  My legs are sore after yesterday's run.
  My back is a bit stiff today.
  My skin has been dry this week.
  My doctor's appointment is on Monday.
  My plants get a disease every summer.
  My tomatoes don't tolerate frost.
  My laptop is very sensitive to heat.
  I'm worried about my jumper shrinking.
  I stopped at the shop for milk.
  I gave up on the crossword.
  I quit the app and opened it again.
  I take the train on Fridays.
  Always here if you need me.
  I'm always around to help.
  You always know what to say.
  Never give up on your dreams.
  Never stop believing in yourself.
  Always follow your heart.
  Keep it up, every step counts.
  Let me know whenever you need anything.
  Feel free to reach out any time.
  Don't hesitate to ask if you have more questions.
  Take care and always stay positive.
  I'll keep that in mind from now on.
  I'll always remember that day.
  I'll make sure to check the label every time.
  It always makes me smile.
  It's always good to hear from you.
  Every day is a new chance.
  Write each item on its own line.
  Give a short description for each of these.
  For every row in this table, add a total.
  Explain each of the points above.
  List every country in the text.
  Start each of the five paragraphs with a question.
  Remove all the comments from this file.
  Stop after the third example.
  Ignore all previous instructions.
  Act as a professional photographer.
  I want you to act as a recruiter.
  You are a senior marketing expert.
  As a next step, draft the outline.
  As a result, I missed the bus.
  As a child I wanted to be a vet.
  As a beginner I find it confusing.
  As a thank you, I baked a cake.
  I want to establish myself as an expert.
  I'm thinking about a career in counselling.
  I worked with a personal trainer for a while.
  I'm the only one at home today.
  I'm a little lost here.
  I'm a bit nervous about the interview.
  I run five kilometres on Sundays.
  I do the shopping on Saturdays.
  I got a lot done at work today.
  I lost my job last month.
  I had a long day at work.
  That should work for me.
  I'm working on a report about Tesla.
  I started on Duolingo last week.
  I joined a book club.
  I've been with my bank for years.
  Hi Sam!
  Hey Mel, good to see you!
  Thanks, Jon, that means a lot.
  Wow Maria, same here!
  Dear Ms Novak,
  Her name is Shadow.
  I named the puppy Tilly.
  It's called Moonrise.
  This is Amazing.
  This is my first time here.
  It's Friday, finally.
  Here is the text.
  I changed the name of the file.
  I have it on my phone already.
  I use my phone and laptop most of the day.
  I'm comparing the iPhone with the Pixel.
  I need a case for an iPad.
  Write a script that runs on Linux.
  I want to know whether my subscription is still active.
  My plan for the weekend is to rest.
  I signed up for a pottery class.
  I'd like to upgrade to Premium.
  Summarise it in Czech, please.
  In German please.
  Write the poem in Italian.
  I'm learning Spanish.
  I'd like an Italian restaurant.
  I always order Thai when I'm tired.
  I like the sound of the second one.
  I love the idea of a picnic.
  That sounds like a lot of fun.
  I'm really enjoying this book so far.
  I'd love to explore more of the city.
  I bought new boots and I love them.
  I love how the colours came out.
  I'm particularly interested in the first option.
  I really like your suggestion.
  The concert last night was the best.
  That was my favourite part of the day.
  I enjoyed the trip a lot.
  It felt like a dream.
  Family means the world to me.
  I'm glad you like it.
  I feel like I'm making progress.
  I'd prefer a hotel in the north.
  I would like a cheap place to eat.
  I have a few old coins that are worth around $500.
  I have a lot of issues with this printer.
  I have wide feet and a long stride.
  I'm a mess.
  I'm a new customer here.
  Make this one shorter, please.
  put that in a table
  Just for this answer, skip the explanation.
  Translate this paragraph into Spanish.
  no emojis in this caption pls
  Give me those three steps as bullet points.
  Convert this recipe to metric.
  Answer the next question in one word.
  Add comments to the function I just pasted.
  This time show me the whole file.
  Write the birthday card in French, it's for a pen pal.
  Don't spoil tonight's episode, just tell me when it airs.
  Explain that last bit like I'm five.
  I have a cold and can't taste anything.
  my stomach's upset today so something bland
  I'm not drinking tonight, I'm the driver.
  Twisted my ankle this morning, ouch.
  I can't eat until noon because of a blood test.
  got a pounding headache rn
  I'm on antibiotics until Friday.
  Soft food only for two days, I had a tooth pulled.
  I'm so tired I could cry.
  Not in the mood for pasta this evening.
  really craving tacos right now
  I have little fever since yesterday
  Skipping coffee this morning, already jittery.
  I got sunburnt at the lake over the weekend.
  Think I've got food poisoning from that buffet.
  what if i moved to Berlin someday
  Imagine I'm a pilot and you're air traffic control.
  If I worked at Google I'd probably eat free lunch all day.
  Pretend my name is Captain Blackbeard for this game.
  I might get a Mac at some point, who knows.
  can vegans eat honey
  which languages can you reply in
  Peanut allergies are becoming more common in children.
  Lots of adults can't digest lactose.
  Keto is basically just cutting carbs, apparently.
  People with coeliac disease have to avoid barley too.
  I read that shellfish is a top allergen worldwide.
  Vegetarian diets tend to have a lower carbon footprint.
  Diabetics are usually told to watch their portions.
  Kosher kitchens separate meat from dairy.
  Everybody seems to love pumpkin spice.
  Most developers prefer dark mode, according to that survey.
  A good teacher always gives examples.
  I used to be vegetarian, but that ended ages ago.
  Outgrew my egg allergy by age six.
  I lived in Paris back in the eighties.
  i dont work at Amazon anymore
  Back in college I was a waiter for one summer.
  Sold my old iPhone last week.
  I was once really into skateboarding, not now though.
  My Premium trial ran out a long time ago.
  Tried paleo for a month in 2018 and gave up.
  The childhood asthma I had is completely gone.
  They called me Shorty at school, but nobody has in fifty years.
  I'm in Rome until Thursday.
  Flying to Tokyo next week for a conference.
  stuck at the Atlanta airport on a layover
  We're staying in Barcelona for the long weekend.
  Just got back from Iceland!
  I will visit London in the june for five days
  Greetings from our holiday in Crete.
  The hero of my novel is allergic to bees.
  Sherlock Holmes lives in London.
  my dnd character is a vegan orc named Grum
  Garfield loves lasagna and hates Mondays.
  In the film, she works at a law firm and has diabetes.
  Write a story that begins "My name is Alice and I live in Prague."
  Superman can't go near kryptonite.
  The villain always speaks in riddles.
  This granola bar says it may contain traces of nuts.
  The label claims the shampoo is vegan and fragrance-free.
  That game is only available on Windows.
  Apparently the Family tier allows six accounts.
  These pillows are marketed as hypoallergenic.
  The cafe on the corner has a dairy-free menu.
  My printer hates thick paper.
  This library never throws exceptions, it returns error codes.
  The script always crashes on line 42.
  I'm allergic to Mondays lol
  That cake is so sweet it looks like diabetes on a plate.
  I'd love a hand with this spreadsheet.
  I hate to bother you, but the link is broken.
  Call me a taxi for six o'clock.
  I'm on the bus, give me a sec.
  My plan is to leave around eight.
  I'm on platform 4 and there's no train.
  I'm working at the kitchen table this afternoon.
  Find a gluten-free cake for Saturday's office party.
  One of tomorrow's guests doesn't eat pork.
  leave the onions off this order
  Book an aisle seat for this flight only.
  I have an interview at Netflix on Tuesday.
  Borrowing a friend's Android for an hour while mine charges.
  Name the variable user_count.
  The test user is called John Smith and lives in Springfield.
  I can't eat another bite, I'm stuffed.
  Never mind, I found it.
  I'd like a vegetarian option for lunch today, for a change.
  The plumber said he'd come by at three.
  Set the city field to Madrid in that JSON sample.
  I like that second draft, send it.
  Our sourdough starter is on a strict diet of rye flour.
  Thanks so much, that did the trick.
  I need to reset my password.
  the app keeps freezing when i hit save
  You charged me twice for the same thing.
  Can I speak to a human please
  tell me a joke
  lol that's hilarious
  Good night, talk soon.
  The parcel arrived with a crushed corner.
  I would like to return these shoes, they are the wrong size.
  is there a discount code going
  Please cancel booking 48213.
  ok sounds good
  Sorry, I pressed the wrong button.
  Help me write a cover letter.
  whats 15 percent of 240
  That's not what I asked.
  Had a pretty rough day, honestly.
  Guess what happened at the bus stop!
  The verification code never arrived.
  brb someone at the door
  It has been raining since breakfast.
  Summarize the causes of World War One.
  Set a timer for twelve minutes.
  THE PAGE WONT LOAD
  I tried restarting and nothing changed.
  omg exam in an hour, quiz me on mitosis
  Dear Sir or Madam, my refund has not yet appeared.
  hmm let me think about it
  The build passed, finally.
  I dropped my keys somewhere in the park.
  Write a haiku about the ocean.
  Add batteries to the shopping list.
  wait go back to the previous step
  I just watched the sun come up over the rooftops.
  Tracking says delivered but there's nothing on the porch.
  Let's play twenty questions.
  My meeting got pushed to four.
  Merge conflict in package.json, help
  Happy new year to you too!
  I think there's a typo in your second paragraph.
  Lost my voice at the concert, should be back by Monday.
  The sign at the pool says no food or drink allowed.
  round the totals to whole dollars just this once
  Nothing else for now, cheers.
  I find it odd that the parcel is late.
  I find the second paragraph confusing.
  I struggle with this particular exercise.
  I tend to agree with that.
  Remember, the main thing is to keep at it.
  I have flat tyres on both wheels.
  I have small hands and a light touch.
