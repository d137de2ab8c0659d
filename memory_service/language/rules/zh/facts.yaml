# See en/facts.yaml. Patterns see folded text without spaces around Chinese.
parts:
  degree: (?:很|非常|特别|比较|最|超级?|挺|真的|十分|有点儿?|太|更|严重|一点[也都]|完全|都|也)*
  rest: (?P<value>.+)
  thing: (?![这那你您它他她]|第.个)(?P<value>[^的].*)
  place: (?!这|那|哪|一|家|公司|学校|附近|酒店|宾馆|新)(?P<value>(?:(?!酒店|宾馆|附近).){2,12}?)
  city: 北京|上海|广州|深圳|杭州|成都|南京|武汉|西安|重庆|天津|苏州|长沙|郑州|青岛|厦门|香港|台北|国外|外地
  language: 中文|汉语|普通话|粤语|英语|英文|日语|韩语|法语|德语|西班牙语|俄语
  platform: windows|mac ?os|mac(?:book)?|linux|ubuntu|android|ios|iphone|ipad|安卓|苹果(?=手机|电脑|系统)|鸿蒙
  a_while: 这[几两]天|暂时|[今明][天晚](?!.*(?:搬|入职|开始|起))
  # Lasting conditions, and what people live with because of them.
  diagnosis: |-
    [12一二]?型?糖尿病|高血[压糖脂]|高尿酸|痛风|冠心病|(?:先天性)?心脏病|心衰|房颤|起搏器|哮喘|慢阻肺|
    肾[病衰]|尿毒症|透析|肝硬化|脂肪肝|[乙丙]肝|肠易激(?:综合征)?|克罗恩病?|胃溃疡|胃食管反流|乳糜泻|溃疡性结肠炎|造口|
    类风湿|关节炎|强直性脊柱炎|腰椎间盘突出|腰突|骨质疏松|(?:红斑)?狼疮|假肢|截瘫|小儿麻痹(?:后遗症)?|脑瘫|
    癫痫|偏头痛|帕金森|多动症|自闭症|阅读障碍|抑郁症|甲[亢减]|桥本|多囊|湿疹|银屑病|白化病|
    血友病|蚕豆病|地中海贫血|地贫|青光眼|色[盲弱]|弱视|失明|耳聋|听[力觉]?障碍?|视障|助听器|人工耳蜗
  granted: 忘了|考虑到|我不是说了|记得|明知道?|提一下|倒是
  short_illness: 感冒|发烧|流感|新冠|肺炎|支气管炎|扁桃体炎|肠胃炎|食物中毒
  occasion: <a_while>|<short_illness>
  relation: |-
    女儿|儿子|孩子|宝宝|老公|老婆|丈夫|妻子|太太|先生|爱人|[男女]?朋友|爸爸?|妈妈?|父亲|母亲|父母|爷爷|奶奶|外公|
    外婆|[表堂]?(?:哥哥?|姐姐?|弟弟?|妹妹?)|同事|同学|邻居|室友|老板|领导|客户|婆婆|公公|叔叔|阿姨|(?:猫咪?|狗狗?)(?!毛|过敏)

hint: '<relation>|[我他她]|本人|一直|以后|今后|永远|总是|每次|从现在|一律|过敏|搬'
digression: (?!假[如设装]|梦见|扮演)(?:(?:希望|翻译|帮我写|写一)[^:“「"]*?(?=,)|[“「][^”」]*[”」][^:“「"]*?(?=,)|[^:“「"]*?(?=,?(?:但|不过|可是)))(?P<gap>,?(?:但是?|不过|可是|另外|顺便)?<granted>?)(?=我)
hedge: 如果(?!有[用帮])|假如|要是|假设|万一|倘若|梦见|希望|以为|[他她]说|[“「"]
make_believe: 假装|扮演|翻译|改写|润色|(?:写一|帮我写)(?![^,]{0,8}(?:菜[单谱]|食谱|清单|计划|行程|攻略))|以下|下面这
scene: (?:我们|咱们|[陪和跟]我)来?(?:玩|做|进行)一?[个下]?(?:角色扮演|.{0,6}游戏)|我[来会将]?扮演|假[装设]我是|我(?:接下来|下面|之后)?[说发]的.{0,6}(?:翻译|改写|润色)
about_text: 这(?:句话|段话|篇|首歌|个笑话)|病句|造句|范文
about_self: 关于我|自我介绍|请记住|我的(?:情况|资料|简历|背景)
greeting: (?:[你您]好|嗨|谢谢)\W*
short_illness: <short_illness>
long_illness: <diagnosis>|怀孕|轮椅
mild: (?!)
firm: 最|特别|非常|一直|从小|讨厌|热爱|受不了
for_a_while: ^[^,]*<a_while>
for_now: 这次|这回|今天|今晚|暂时
particular: (?!)
task: 这[次道个轮]|本次|这些|游戏
for_good: 以后|今后|往后|从现在
choice: 偏好|倾向|更喜欢|比较喜欢
terms: 预算|价位
passing: 我想|打算|帮我|请
occasion: <occasion>
request_after: ',[^,]*(?:什么|怎么|哪|啥|吗|推荐|给我|帮我)'
# A name after a comma is that of the thing before it.
clause_break: '[,;:](?!\s*名?字?叫(?!我))\s*|(?:但是?|不过|而且|因为|所以|(?<=原因)| )(?=我)|(?:(?<=...) |(?<!之)所以|(?<=...)还)(?![^,]*过敏)(?=[^,]{0,4}<occasion>)|(?<=...)(?=(?:今[天晚]|明天)[^,]{0,12}(?:什么|啥|哪|怎么))|<granted>(?=我)'
granted: <granted>$

fillers: (?:你好|您好|对了|另外|还有|其实|不过|但是?|可是?(?=我)|而且|因为|所以|(?:顺便|[跟和]你)说一下|提醒一下|我说[过了]了?(?=我)|请?记住|请?注意|现在|最近|[去今]年|上个?[周月]|[哦嗯啊\s])*
someone: (?P<other>(?!))
subject: (?:(?:我们?(?:家的?|的)?|家里的?)?(?:有一?[个位])?(?P<other><relation>)(?P<called>[小老阿].)?|(?P<self>我们?(?:自己|本人|个人)?|本人)|[他她]|(?P<relative>(?!)))
anyone: <relation>
adverbs: (?:现在|目前|已经|最近|刚刚?|一直|常年|从小就?|平时|其实|正好|确实|天生|也|还|都|[去今]年|上个?[周月])*
negation: 不再|不(?=[住在是])|并?不(?=过敏)
trailing: '(?:[了啦呢哦啊呀哈的。.!~\s]|(?<![酒网贴])吧)*$'
list_break: 、|和|还有|以及|跟|及

implies: 叫
implied:
  - {kind: name, each: true, unless: 以前|曾经|去世|走了|小时候, pattern: '我(?:家|们)?(?:有|养了?)一?[只条个](?P<other>猫|狗|女儿|儿子),?名?叫(?P<value>(?!什么|啥)[^\s,.。!?]{1,4})(?=[,.。!]|$)'}

rules:
  - {kind: name, pattern: '(?:的?名字[叫是]|名?叫做?(?![了你他她个车过一外]))(?P<value>(?!什么|啥)[^\s]{1,4}|[a-z ]{2,20})'}
  - {kind: name, subject: false, pattern: '(?:请|你可以|可以|以后|大家都?|朋友们?都?)*(?:叫|称呼)我(?!起|去|来|们)(?P<value>.{1,6}?)(?:就好|就行|吧)?'}
  - {kind: language, pattern: '(?:只?会?[说讲]|的?(?:母语|首选语言|常用语言)是|习惯用(?=.{2,4}(?:交流|沟通)))(?P<value><language>)(?:交流|沟通)?'}
  - {kind: language, subject: false, pattern: '(?:以后|今后|请|都|一律|一直|总是)+用(?P<value><language>)(?:回答|回复|[跟和]我).*'}
  - {kind: city, pattern: '(?:家?住在?|居住在|定居在?|生活在|家在|常住|(?:从.{2,6})?搬家?[到去来回]了?)<place>(?:住|生活|定居)?'}
  - {kind: city, subject: false, pattern: '(?:刚刚?|已经)?(?:从.{2,6})?搬家?[到来回]了?(?P<value><city>)(?:住|生活|定居)?'}
  - {kind: city, pattern: '在<place>(?:生活|定居|居住)'}
  - {kind: origin, pattern: '(?:来自|老家[在是])<place>'}
  - {kind: employer, pattern: '在(?!家|<city>(?:工作|上班))(?P<value>.{2,16}?)(?:工作|上班|任职|就职|[做当](?=.{1,8}[师员理监生士]$).+)', also: true}
  - {kind: employer, pattern: '(?:入职|跳槽[到去]|就职于|任职于|加入)了?(?!.*[群队部]$)(?P<value>.{2,16})'}
  - {kind: employer, also: true, pattern: '是(?!一|个|你|做|搞)(?P<value>.{2,12})的(?:员工|.{0,4}(?:工程师|经理|设计师|程序员))'}
  - {kind: employer, pattern: '从(?P<value>.{2,16})(?:离职|辞职)', ends: true}
  - {kind: role, pattern: '(?:的(?:职业|工作|职位)是|是一名|是做|在.{2,16}[做当](?=.{1,8}[师员理监生士]$))<rest>'}
  - {kind: plan, pattern: '(?:(?:公司|团队)?用的是|是|升级[到成]了?|开通了|订阅了)(?P<value>免费|基础|标准|专业|高级|企业|团队|黄金|白金)(?:版|套餐|会员).*'}
  - {kind: platform, pattern: '(?:用的是|在?使?用|换成了?)\s?(?P<value><platform>).*'}
  - {kind: age, pattern: '(?P<value>\d\d?|[一二三四五六七八九十]{1,3})岁'}
  - {kind: birthday, pattern: '的?生日是<rest>'}
  - {kind: constraint, slot: allergy, each: true, pattern: '(?!对?(?:上班|工作|学习|周一|早起|加班))(?:对|吃|有)?(?P<value>[^不没]{1,20}?)<degree>会?(?:过敏|不耐受?)(?:症|史|[很挺]?(?:严重|厉害)|好?[多几]年)?'}
  - {kind: constraint, slot: allergy, each: true, subject: false, pattern: '(?P<value>[^不没]{1,6})我<degree>(?:过敏|不耐受)'}
  - {kind: constraint, slot: diet, pattern: '(?:是一?[个名]?|只?吃)(?P<value>纯?素|清真)(?:食|食者|食主义者|食品)?(?:(?:已经|都)?.{1,3}[年月]多?)?'}
  - {kind: constraint, slot: diet, each: true, pattern: '(?:(?:从来?|绝对?)?不能?[吃喝碰]|[吃喝]不了|忌口?|戒了)<thing>'}
  - {kind: constraint, slot: health, each: true, pattern: '(?:患有|有|得了|确诊了?)(?P<value>.{1,8}[病症炎]|<diagnosis>)(?:[要得不].*)?'}
  - {kind: constraint, slot: health, each: true, pattern: '(?:是(?=.*(?:患者|病人)$)|[装戴][了着有]|(?=.*年多?$))(?P<value><diagnosis>)(?:患者|病人|.{1,5}年多?)?'}
  - {kind: constraint, slot: health, each: true, subject: false, pattern: '(?:我|本人)(?P<value><diagnosis>)(?!好(?![几多])|没|治好|痊愈|科).*'}
  - {kind: constraint, slot: health, each: true, pattern: '(?:是|有)?(?:红绿)?(?P<value>怀孕|坐轮椅|色[盲弱]).*'}
  - {kind: instruction, each: true, subject: false, pattern: '请?你?(?:以后|今后|从现在(?:开始|起)|每次(?=.*[都请])|永远(?=不要|别)|一律|总是(?=[用先附给]))(?=.*(?:请|不要|别|都要?|记得|务必|必须|用|先|附))(?!我|都?[得要]忌)<rest>'}
  - {kind: preference, slot: favourite, each: true, pattern: '最(?:喜欢|爱)的(?P<value>.{1,6})是.+'}
  - {kind: preference, each: true, pattern: '<degree>不?(?:太|怎么)?(?:喜欢|喜爱|热爱|偏好|偏爱|讨厌|厌恶|反感|害怕|受不了|爱(?=[吃喝看听玩])|怕(?=[^你我他她]{1,3}$)|习惯|拒绝|从来?不|只(?=[用买看穿坐喝吃听]))<thing>'}
  - {kind: preference, each: true, pattern: '对(?P<value>.{1,12}?)<degree>(?:[不没]?(?:感|有)?兴趣|反感|着迷)'}
  - {kind: role, least: 0.4, pattern: '是一?[个位]?(?P<value>[^来想说在从要]{2,8})'}
  - {kind: constraint, least: 0.85, slot: health, each: true, pattern: '(?:一?[吃喝](?=.*[就会])|不能(?=用|服))<rest>'}

