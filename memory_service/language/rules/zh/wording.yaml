today: 今天是 {day}。
weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
headings:
  facts: 用户资料
  left_open: 上次未了事项
  summary: 本次对话摘要
  recalled: 之前说过
  asked_before: 用户问过这个问题
  documents: 文档
  symbols: 精确值
  window: 本次对话
  tool_loop: 当前问题的处理进展
labels: {goal: 目标, confirmed: 已确认, pending: 待办, model_written: 摘要}
left_on: 上面最后一条消息的日期是 {day}。
gaps: 上面省略了部分消息。
from_document: 出自 {place}：
same_document: 同一文档，{place}：
probe: 请在回复末尾写上标记 {mark}。
schema: 只用 JSON 回复，类型如下（"?" 表示可选的键）：
style:
  line: 风格：{ranges}。
  separator: ；
  words: 每句 {low} 到 {high} 个词
  characters: 每句 {low} 到 {high} 个字
  connectives: 约 {share}% 的句子用连接词（{words}）
  no_connectives: 不用连接词
  questions: 约 {share}% 是问句
  exclamations: 约 {share}% 是感叹句
  casual: 语气随意
  formal: 语气正式
  neutral: 语气中性
