# See en/cues.yaml.
parts:
  language: 中文|汉语|普通话|粤语|[英日韩法德俄泰][语文語]|(?:西班牙|葡萄牙|意大利|越南|阿拉伯)[语文]
  standing: |-
    以[后後]|今[后後]|往[后後]|从[今现此]|從[今現]|[一永]远|永遠|一直|始终|总是|每[次回当个条]|一[律概]|统一|默认|凡是|只要|不管|无论|
    任何|所有|长期|[别不]要?再|再也|规矩|习惯|记住|回[答复覆](?:的时候|时)

not_own: |-
  [“「"`{}<>|他她]|(?:上班|工作|学习|周一|早起|加班)过敏|年前|住过|如果|假如|要是|假设|万一|以前|曾经|小时候|听说|角色|主角|^患者|
  女儿|儿子|孩子|宝宝|老公|老婆|丈夫|妻子|朋友|爸|妈|父|母亲|爷|奶奶|外[公婆]|哥|姐|弟|妹|同事|同学|邻居|室友|老板|客[户人]
unsettled: 什么|怎么|是不是|哪|啥|能不能|靠不靠|有没有|打算|准备|考虑|[想要]搬
pause: '[,;]\s*| (?=[^ -~])'
personal: .
reference: (?!)
request: 你?(?:能不能|可不可以|能否|可以|能)

cues:
  - {kind: constraint, least: 0.5, aside: true, slot: allergy, each: true, pattern: '过敏|過敏|不耐|疹|肿|喘|休克|反应'}
  - {kind: constraint, least: 0.45, aside: true, slot: diet, pattern: '(?P<value>[吃纯奶]素|素食|清真|生酮)'}
  - kind: constraint
    least: 0.7
    aside: true
    slot: health
    each: true
    pattern: |-
      <diagnosis>|[病症炎盲聋癌]|忌|戒|禁|不能|不了|不得|不[吃喝碰沾]|医生|大夫|确诊|血[压糖脂]|障碍|怀孕|药|终身|
      长期|常年|从小|宗教|信仰|轮椅
  - {kind: language, least: 0.5, aside: true, pattern: '^(?=.*(?:<standing>|回[答复覆]|[跟和]我|都)).*(?P<value><language>)'}
  - {kind: instruction, least: 0.65, each: true, pattern: <standing>}
  - {kind: name, least: 0.6, aside: true, pattern: '[叫喊称]呼?我|姓|名字|全名|我是|本人'}
  - {kind: city, least: 0.6, aside: true, pattern: '住|[定现]居|搬|安家|生活|坐标|人在|家在|落户'}
  - {kind: employer, least: 0.55, aside: true, pattern: '工作|上班|[入就任]职|跳槽|单位|公司|员工|打工|东家|在.{2,10}干'}
  - {kind: role, least: 0.55, aside: true, pattern: '职业|从事|[这本]行|作为|全职|本人|我[是做干当教]|退休'}
  - {kind: plan, least: 0.65, aside: true, pattern: '套餐|会员|會員|订阅|方案|版|用户|vip'}
  - kind: platform
    least: 0.55
    aside: true
    pattern: |-
      (?P<value>win(?:dows)?|mac|linux|ubuntu|android|ios|iphone|ipad|安卓|苹果|鸿蒙|华为|小米|三星|oppo|vivo)
  - kind: preference
    least: 0.85
    aside: true
    each: true
    pattern: ^(?=.{5})(?!.*[这那你]).*(?:喜欢|喜歡|[爱愛]|讨厌|反感|烦|受不了|接受|迷|粉丝|口味|我的菜|宁愿|偏|心头好|上瘾)
