# Simplified Chinese, written by a language model; the names of talents, items and enemies are the game's own.
# To check what it lacks: npm run translate -- zh
locale: zh-Hans
common:
  sentence: "{clause}。"
  paragraph: "{sentences, join, sentences}"
  headline: "{wordings, fit}"
  cut: "{clause}…"
  brief: "{said, brief}"
  opening: "{said, cut}"
  aside: （{value}）
  range: "{min}～{max}"
  value: "{value}"
  capital: "{value}"
  moveNumber: 招式{move}{part, select, none {} other {第{part}段}}
  numbered: "{named}{number, aside}"
  owned: "{owner}的{thing}"
ask:
  alsoKnown: "另供参考：{text}"
  listing: "{clause}：{names}"
  others: 其他
  figureOf: "{name}（{figure}）"
  verdict:
    working: "{moves}中至少有一下{isSure, select, true {} other {多半}}可以{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}。"
    several: "{defender}能{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}{attacker}的这些攻击吗？"
    sameAnswer: "{moves}：{answer}。"
  windows:
    sameForAll: 窗口取决于角色自己，所以打{enemy}和打别人一样。
    unmeasured: 没有资料给出动画时长，所以帧数和秒数未知。
    needs: "需要先学{talents}。"
    longest: "按闪避动作中无敌帧的最大占比排序：{ranking}。"
  matchup:
    rank: 打{enemy}，{hero}在{count}名角色中排第{place}。
    never: "{hero}无法{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}{enemy}的{moves}。"
    noneNever: "{enemy}的攻击中，没有哪招是{hero}肯定无法{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}的。"
    unlikely: "{moves}多半不行。"
  eitherWay: "{moves}说不准。"
  grid:
    share: "{of}段中的{parts}段"
    percent: "{hero}（{share, number, percent}）"
    withHero: "{enemy}（{share}，用{hero}）"
    heroes: 按能{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}的攻击占比排序：{ranking}。
    noHero: 他们都做不到。
    empty: 没有符合问题的对阵。
    heroesAble: "{count}名角色中有{able}名能{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}{enemy}的某些攻击{open, plural, =0 {} other {，另有#名资料不足}}。"
    enemiesOpen: "{count}{areBosses, select, true {个Boss} other {种敌人}}中，{able}个有能被{hero, select, none {某名角色} other {{hero}}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}的攻击{open, plural, =0 {} other {，另有#个资料不足}}。"
    most: 最多：{entries}。
    least: 最少：{entries}。
    hopeless: "{hero, select, none {所有角色都} other {{hero}}}无法{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}{enemies}的任何攻击。"
    top: "{hero, select, none {角色们} other {{hero}}}能{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}的攻击占比最{isLeast, select, true {低} other {高}}的是{enemy}（{share}）。"
    overall: "应对Boss攻击的手段以{first}最好，其次是{others}。"
  heroes:
    ranked: "{excluded, select, none {} other {不算{excluded}的话，}}{first}最{isWorst, select, true {不} other {}}适合打{enemy}，其次是{others}。"
    pair: "{first}{isWorst, select, true {不如{second}} other {比{second}更}}适合打{enemy}。"
    equal: "{first}和{second}同样适合打{enemy}。"
    able: "{isOfAnAttack, select, true {在攻击允许的前提下，} other {}}{heroes, select, none {没有人} other {{heroes}}}能{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}。"
    alone: "{excluded, select, none {} other {不算{excluded}的话，}}只有{hero}能对战{enemy}。"
    unable: "{heroes}不能{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}。"
  phases: "{enemy}有{count}{areStances, select, true {种架势} other {个阶段}}。"
  fight:
    threat: "{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}{enemy}的{move}会打掉{hero}{hp}点生命中的{damage}点，{uses}次致死{caveat, select, none {{hits, plural, =1 {} other {，假定#下全中}}} other {，{caveat}}}。"
    threatUnknown: "{enemy}的{move}伤害未知。"
    harmless: 就目前所知，{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}{enemy}的{move}伤不到{hero}。
    weakens: "{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}{hero}用{uses}次「{move}」可打空{enemy}的虚弱槽，让{enemy, select, his {他} her {她} their {他们} other {它}}陷入虚弱。"
    flinches: 连续命中{hits}下「{move}」可打空{enemy}的韧性并造成硬直，除非对方的招式带霸体。
    sanityUnknown: 不清楚打{enemy}要消耗多少理智。
    hardest: "{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}{hero}对{enemy}伤害最高的是{move}，为{damage}点。"
    mildest: 这是最重的攻击；最轻的{move}要{uses}次才致死。
    oneUse: "{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}一次{move}有{hits}下，可打掉{hp}点生命中的{damage}点。"
    compared: "单次伤害以{move}最高，其次是{others}。"
    use: "{move}造成{damage}点伤害{stamina, select, none {} other {，消耗{stamina}点精力}}。"
    comparedOn: "以上按点满天赋的{hero}打{enemy}计算。没有每秒伤害的资料。"
    lunacy: "{effect, select, SKIPPED {第{phase}阶段可以跳过：只有陷入崩溃才会触发，所以要把理智保持到{enemy}倒下} NEEDED {第{phase}阶段无法跳过：陷入崩溃后才打得到{enemy}，所以不要回理智} other {就我们所知，陷入崩溃不会改变{enemy}，也不会触发新阶段}}。"
  moves:
    count: 共{count}招。
    flagged: "{fighter}{phase, select, none {} other {第{phase}阶段}}的{count}种攻击中，{isSettled, select, true {} other {至少}}有{some}种{isNegated, select, true {不可} other {可}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}"
    all: "{fighter}{phase, select, none {} other {第{phase}阶段}}的{count}种攻击{isSure, select, true {} other {多半}}都至少有一下可{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}。"
    none: "{fighter}{phase, select, none {} other {第{phase}阶段}}的{count}种攻击{isSure, select, true {} other {多半}}都不可{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}。"
    named: 分别是{moves}。
    unsettled: 现有资料无法确定{fighter}{phase, select, none {} other {第{phase}阶段}}的{count}种攻击中哪些{isNegated, select, true {不可} other {可}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}。
    likely: "{moves}多半{isNegated, select, true {不可} other {可}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}。"
    needsPriority: 反击还要求优先级高于对方的攻击。
    hardest: "{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}{fighter}伤害最高的是{move}：全中可对{victim}造成{damage}点伤害。"
    hardestUnknown: "{fighter}的攻击伤害未知。"
    next: "{count, plural, other {其次是{moves}。}}"
    mildest: 最轻的是{move}。
    unbuilt: "{hero}按开局状态计。"
    absent: "{fighter}{phase, select, none {} other {在第{phase}阶段}}没有招式{move}。"
    attacks: "{fighter}{phase, select, none {} other {在第{phase}阶段}}{count, plural, =0 {没有已知的} other {有#种}}攻击"
    attacksOfSort: "{fighter}{phase, select, none {} other {在第{phase}阶段}}{count, plural, =0 {没有已知的} other {有#种}}{sorts, list, or}攻击"
    sort: "{isRanged, select, true {远程} other {近战}}"
    forms: "其中有些招式有多个变体，每个变体分别计数。"
  move:
    described: "{fighter}的{move}：{clauses, join, semicolons}。"
    priority: 优先级{figures, select, none {未知} other {为{figures, list, or}}}
    poiseDamage: 每下削韧{figures, select, none {未知} other {{figures, list, or}点}}
    resilienceDamage: 每下虚弱伤害{figures, select, none {未知} other {{figures, list, or}点}}
    guardBreak: 破防值{figures, select, none {未知} other {为{figures, list, or}}}
    stamina: "{cost, plural, =0 {没有已知的精力消耗} other {每段最多消耗#点精力}}"
    rage: 消耗{cost}点怒气
    parts: "{count, plural, =0 {本身没有攻击判定} other {有#段攻击判定}}"
    damage: 对{victim}造成{damage}点{types, select, none {} other {{types}}}伤害
    statuses: 附带{statuses}
    range: "在{max, select, none {{min}米以外} other {{min, plural, =0 {{max}米以内} other {{min}～{max}米处}}}}起手"
    hits: "最多命中{count}次"
  element: "{element, select, physical {物理} fire {火焰} poison {毒} arcane {奥术} dark {暗影} pierce {穿刺} bleed {流血} blind {致盲} corrosion {腐蚀} other {其他}}"
  fighter:
    stat: "{stat, select, hp {生命} stamina {精力} attack {攻击} defence {防御} guard {格挡值} poise {韧性} resilience {虚弱槽} other {等级}}"
    figure: "{stat, select, hp {生命} stamina {精力} attack {攻击} defence {防御} guard {格挡值} poise {韧性} resilience {虚弱槽} other {等级}}为{value}{later, select, none {} other {（{later}）}}"
    inPhase: 第{phase}阶段为{value}
    has: "{when}{fighter}的{figures, join, commas}。"
    level: "{when}{fighter}的{figures}。"
    when:
      hero: "{isBuilt, select, true {按这套配装，} other {开局时，}}"
      encounter: "{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}与{encounter}交战时，"
      unknownJourney: 没有{journey}周目的资料；已知
      firstJourney: 一周目时，
      stage: "{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}"
      context: "{context, select, none {} other {按“{context}”的数据，}}"
    unknown: 没有资料给出{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}{fighter}的{stats, list, or}。
    damageTypes: 游戏中的伤害类型有{elements}。
    resistance: "{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}{fighter}的{element}抗性为{value}{defence, select, none {} other {，物理防御为{defence}}}{isPoisonable, select, true {，不免疫中毒} other {}}。"
    resistanceUnknown: "{journey, select, none {} 1 {} other {{journey}周目}}{phase, select, none {} other {第{phase}阶段}}{fighter}的{element}抗性未知。"
    immune: "{fighter}免疫{status}。"
    notImmune: "{status}对{fighter}应该有效：没有资料提到免疫，而且抗性不会减慢状态的累积。"
    attackTypes: "{fighter, select, his {他} her {她} their {他们} other {它}}的攻击造成{types}伤害。"
    gauges: 打空韧性会造成硬直，打空虚弱槽则可以处决。
    critical: "{isHero, select, true {开局时，} other {}}{fighter}的暴击率为{rate}%，暴击伤害提高{bonus}%。"
    criticalUnknown: 没有资料给出{fighter}的暴击率。
    backstabUnknown: 没有资料说明{fighter}能否被偷袭。
    weaknessUnknown: 没有资料说明{fighter}的抗性。
    where: "{place, select, none {没有资料说明{fighter}在哪里出现} other {{fighter}出现在{place}}}。"
    part: "打{enemy}要瞄准{part}{hp, select, none {} other {（生命{hp}）}}。"
    growth: "{journey}周目{fighter}的生命是一周目的{hp}倍，攻击是{attack}倍。"
    ofRace: "对{race}伤害加成对这些Boss有效：{bosses}。"
    armoured: "{hero}{moves, select, none {没有已知带霸体的招式} other {带霸体的招式有{moves}}}。"
  talents:
    none: "{hero, select, none {} other {{hero}}}没有这种效果的天赋。"
    count: "{hero}有{count}个天赋"
    does: "{talent}（{heroes}）：{effect, select, none {没有资料说明它的效果。} other {{effect}}}"
    starting: "{hero}开局自带。"
    price: 花费{stone}{parent, select, none {} other {，需要先学{parent}}}。
    earned: 通过成就获得{parent, select, none {} other {，需要先学{parent}}}。
    prices: "各级依次花费{stones}{parent, select, none {} other {，需要先学{parent}}}。"
    alsoGood: 其次：{summary}
    untimed: 没有资料给出它的时机。
    needs: 需要先学{parent}。
    more: 另外还有{count}个。
    noWorst: "没有资料说明哪些天赋不值得点，下面是收益最高的。"
    ofStone: "{stone}可以给{hero}的以下天赋之一升一级：{talents}。"
    total: "点满{hero}的天赋共需{stones}。"
    perHero: "每名角色要分别学，秽石则是全队共用的。"
  story:
    estimate: 官方没有给出推荐等级。
    levels: 据我们估计，多数玩家遇到{journey, plural, =1 {} other {#周目}}各Boss时的等级如下
    standing: "{level}级打{enemy}{standing, select, low {偏低} under {比常见等级略低} over {高于常见等级} other {正是常见等级}}。"
    near: "{enemy}首次出现在去打{boss}的路上。"
    unplaced: 没有资料说明{enemy}在剧情何处出现。
    unplayable: 没有资料说明何时能使用{hero}。
    joins: "{after, select, none {{hero}一开始就在队中} other {{hero}在{after}一战后入队，赶得上第{number}章（{chapter}）的{boss}}}。"
    joinsInAddOn: "{hero}在{chapter}入队，该区域属于DLC“{addOn}”{after, select, none {} other {，在{after}之后开放}}。"
    away: "{hero}在{after}一战后离队，在{chapters}无法使用。"
    present: "{hero}可以对战{enemy}。"
    met: "{enemy}在第{number}章（{chapter}）登场。"
    next: "{enemy}之后是{boss}，届时约为{level}级。"
    chapter: "{chapter}{after, select, none {的} other {在{after}之后开放，}}Boss有{bosses}。"
    heroes: 共有{count}名角色。
    order: 剧情共{chapters}章，算上DLC共有{count}场Boss战，顺序如下
    sooner: "按常见等级，应该先打{sooner}，再打{later}。"
    ahead: "{enemy}之后，主线还剩{count}场Boss战"
    addOns: "DLC另有{bosses}。"
    beforeEnd: "要在进入{last}之前打{place}，进去后通关前无法返回。"
    addOnAfter: "{place}在{opener}之后就开放，但按常见等级，最好打完{boss}再去。"
  pattern:
    scene: 这是{enemy}{phase, select, none {} other {第{phase}阶段}}在该距离下的行动。
    starts: 你在{where}时，{enemy}可能以{move}起手（{chance, number, percent}）。
    notHere: 本阶段{enemy}满血且你在正面时，不会以{move}起手。
    noFollowUp: 就我们所知，{moves, list, or}之后没有派生。
    noReaction: 就我们所知，{enemy}没有针对你的动作而发动的招式。
    ignoresHealing: 就我们所知，{enemy}不会针对喝药出招。
    then: "{move}之后会接{next, list, or}。"
  openings:
    needsImport: 导入游戏数据表后才能知道何时对{enemy}还手。
    unmeasured: 没有资料给出动画时长，所以说不出有几秒、能打几下。
    drinkUnknown: 没有资料给出喝药要多久，所以不保证来得及。
    best: "{moves, select, none {{enemy}没有已知的破绽} other {{isHealing, select, true {打{enemy}时，回血} other {攻击{enemy}}}的最佳时机是{moves, list, or}刚结束时}}。"
    rank: 这在{enemy}的{count}个破绽中排第{place}。
    unknownFor: 不清楚{moves, list, or}之后有多大空当。
  lacking:
    ranking: "没有资料给出强弱排名，以下按能应对的攻击来比较。"
    difficulty: "没有资料给出难度排名，以下按攻击力来比较。"
    damage: "没有每秒伤害的资料，以下按攻击力比较。"
  advice:
    stamina: "想让精力够用，就加{attribute}，并且连招时留出一次闪避的量。"
    griminess: "拳击和完美格挡能积攒秽灵，点了天赋后受击也能积攒。挥棺和冲撞会消耗秽灵。它是诺伍德专属的能量，与怒气不同。"
    pureBlood: "净血相当于贝妮塔的怒气，靠攻击命中来积攒，用于她的战技、弹反和治疗。"
    untimed: "没有资料说明具体是几秒。"
    unlinked: "没有资料直接说明这一点，以下是两者各自的情况。"
    poise: "想少被打断，就等敌人出完招再打，或者用带霸体的招式。"
    journey: "{journey}周目Boss的生命是{before}周目的{hp}倍，攻击是{attack}倍。"
    laterJourney: "{journey}周目与{last}周目相同，此后属性不再提高。"
    sameMoves: "就我们所知，Boss在多周目不会增加新招式。"
  attack:
    described: 听起来像是{enemy}的{moves, list, or}。
    unmeasured: 没有资料给出{enemy}各招的秒数。
    hits: "{move}有{parts}段攻击判定{damage, select, none {} other {，共{damage}点伤害}}。"
    dodge: 闪避只有起手一小段是无敌的，所以要在每一下命中前一瞬按。
    undescribed: 没有资料描述{enemy}各招的样子，所以这里针对全部攻击。
    unmatched: "我不确定这是{enemy}的哪一招，下面说整场的打法。"
    offered: "也可以挑一招来问：{moves, join, commas}。"
    noTell: "没有资料描述起手动作的样子。"
    delay: "没有资料给出延迟几秒，所以别看起手，要看攻击真正落下的那一刻。"
    guarded: "防御只挡正面，所以绕到背后，或者等对方先出招再打。"
    noParrier: "{answer, select, NO {{move}不能弹反。} other {此时队伍里没人能真正弹反{move}。}}泰伦斯的招架其实是带反击窗口的格挡。"
    atHp: "{enemy}血量降到{shares}时会使出{move}。"
    share: "{share, number, percent}"
    lasts: "{move}最多持续{seconds}秒。"
    reaches: "{moves, select, none {就我们所知，{enemy}在{distance}米以外不会出招} other {拉远并不安全：{enemy}在{distance}米以外仍会用{moves}}}。"
    nobodyParries: "此时队伍里没人能真正弹反。泰伦斯的招架其实是带反击窗口的格挡。"
    breaksGuard: "若不是完美格挡，{heroes}可能被破防，闪避更稳妥。"
  things:
    item: "{item}：{effect}"
    more: 其他还有{things}。
    stacking: 同类道具会互相顶掉，比如两种加攻击的道具。不同类的可以同时生效。
    inflictedBy: "会造成{status}的敌人有{enemies}。"
    bring: "{items, select, none {届时能获得的道具对{enemy}都没多大用} other {打{enemy}要带{items}}}。"
    trophy: "{trophy}是{category, select, SCARS {伤痕类} RESISTANCE {抵抗类} NIGHTMARE {噩梦类} other {}}战利品{bonuses, select, none {} other {，提供{bonuses}}}。"
    bonus: "{stat}{value, select, none {（数值未知）} other {+{value}{isShare, select, true {%} other {}}}}{most, select, none {} other {（强化+{plus}时为+{most}{isShare, select, true {%} other {}}）}}"
    trophies: "{count, plural, =0 {没有已知的战利品有这种效果} =1 {有1件战利品有这种效果} other {有#件战利品有这种效果，由强到弱依次是}}"
    trophiesStack: 加成可以叠加，但同组的两件战利品不能同时装备。
    noSource: 没有资料说明在哪里获得。
    inflictedWith: "{enemy}会{moves, select, none {} other {用{moves}}}造成{status}。"
    drainedBy: "{enemy}的{moves}会削减你的理智。"
    onBosses: "{immune, plural, =0 {{status}对Boss应该有效：没有资料提到哪个Boss免疫} other {{count}个Boss中有#个免疫{status}}}。"
    thrownAtBosses: "投掷伤害对Boss同样有效，但会被抗性减免。"
    together: "不同种类的状态可以同时存在。"
    replace: "{items}{isAlike, select, true {不能叠加，后用的会顶掉先用的} other {可以同时生效}}。"
    wear: "届时想提高{stat}，可装备{trophies, list, or}。"
    ahead: "{trophy}的{stats}更高。"
    pair: "{isAlike, select, true {两件同组，只能装备一件} other {两件可以同时装备}}。"
    rivals: "{boss, select, none {} other {打{boss}之前能拿到的}}同类战利品中，{others, select, none {没有哪件的{stat}高于{trophy}} other {{stat}高于{trophy}的有{others}}}。"
    by: "这里只算打{boss}之前能拿到的。"
    earliest: "最早能拿到的是{trophy}。"
    reward: "{trophies, select, none {没有资料提到击败{enemy}能得到战利品} other {击败{enemy}后可以获得或制作{trophies}}}。"
    enhancing: "把一件战利品强化到+{plus}共需{stones}。"
    enhanced: "强化到+{plus}后，主要加成一般是原来的{times}倍。"
    stonesBy: "打{boss}之前{stones, select, none {拿不到强化石} other {能拿到{stones}，最高可强化到+{plus}}}。"
  growth:
    attribute: "{attribute}的前{points}点{gains, select, none {对{hero}没有已知的收益} other {可让{hero}获得{gains}}}。"
    gain: "{stat}+{gain}{isShare, select, true {%} other {}}"
    harder: 对{hero}来说，{attribute}加的攻击比{other}多。
    abnormal: 异常状态下，{hero}的{changes, join, commas}。
    change: "{stat}{isUp, select, true {+} other {-}}{share, number, percent}"
    critOrAttack: "{hero}{isAttack, select, true {堆攻击比堆暴击} other {堆暴击比堆攻击}}划算：前{points}点{attribute}能让攻击提高{attack, number, percent}，同样多的敏捷带来的暴击让平均伤害提高{crit}%。"
    source: "{attribute, select, none {没有哪项属性能提高{hero}的{stat}} other {{hero}加{stat}最多的是{attribute}}}。"
  profile:
    answers: 除闪避外，面对Boss的攻击，{hero}{shares, select, none {没有别的应对手段} other {可以{shares, join, commas}}}。
    share: "{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}其中{share, number, percent}"
    ends: "{hero, select, her {她} other {他}}最擅长打{best}，最不擅长打{worst}。"
    noStyle: "没有资料说明{hero}该怎么玩。"
reading:
  quoted: “{text}”
  words: "{words, join, commas}"
  mended: 已将“{typed}”理解为{meant}。
  anyHero: 没有指定角色，这里按{fighter}回答。
  anyEnemy: 没有指定敌人，这里按{fighter}回答。
  onePhase: "{enemy}只有一个阶段，所以这就是整场战斗。"
  noPart: "{words}不影响这个答案。"
  talentAssumed: 这里假定{hero}已学会天赋「{talent}」。
  fitsMoves: "{words}对应招式{numbers}。"
  refusal:
    oneAtATime: "{words}请分开来问。"
    cannotExclude: 这个答案无法排除{words}。
    whoseMove: 请说明{words}是谁的招式。
    whoseTalent: 请说明{words}是谁的天赋。
    whichEnemy: 请说明是哪个敌人。
    whichOf: 请说明是哪个敌人。在那里首次出现的有{enemies}。
    pickAttack: "我不确定你说的是{enemy}的哪一招，请从这些里选一个：{moves, join, commas}。"
    whichFighter: 请说明是哪个敌人或角色。
    noQuestion: 我没看懂你想了解{fighters, select, none {} other {{fighters}的}}什么。
    outside: 我只回答《帕斯卡契约》的战斗问题{words, select, none {} other {，{words}不在此列}}。
    unusable: 我不知道该怎么理解{words}，而忽略它可能会改变答案。
    noPlace: 这个问题里用不上{words}。{needsHero, select, true {请说明你用哪个角色、想怎么应对这次攻击。} other {}}
    stranger: 我不认识叫“{name}”的角色、敌人或术语。
    manyMoves: "{words}对应{count}个招式，请指定其中一个。"
    manyNames: 一个问题最多只能提到{max}次角色或敌人。
    tooLong: 问题超过了{max}个字符的上限（连字按展开后计）。
    noTalent: "{hero}没有天赋{words}。"
    startingTalent: "{hero}开局就有{talent}，不可能没有。"
    rules: 规则已设为{given}，而问题问的是{asked}。
    notPlayable: "{fighter}不是可操作角色。"
question:
  beat: "{hero, select, none {} other {用{hero}}}怎么打{enemy}？"
  hitsToKill: "{hero}几下能打死{enemy}？"
  bestHero: 哪个角色最适合打{enemy}？
  unblockable: "{enemy}的哪些攻击不能格挡？"
  openings: "{enemy}什么时候有破绽？"
  weakness: "{enemy}的弱点是什么？"
  nextTalent: "{hero}接下来该学哪个天赋？"
  hardestBosses: "{hero}最难打的Boss是哪些？"
  dodgeWindow: "{hero}的闪避窗口是多少？"
  example:
    beat: 怎么打圣父？
    counter: 泰伦斯能反击圣父的投技吗？
    unblockable: 篡夺者的哪些攻击不能格挡？
    window: 泰伦斯的反击时机是什么？
    hitsToKill: 维奥拉几下能打死狗？
    topic: 弹反和反击有什么区别？
separator:
  sentences: ""
  commas: 、
  semicolons: ；
  then: ，然后
name:
  plain: "{name}"
  bare: "{name}"
  possessive: "{name}的"
  its: "{pronoun, select, his {他} her {她} their {他们} other {它}}的"
party:
  notInStory: "{hero}只能在{mode}中使用，剧情中不可用。"
  joinsLater: 本周目{hero}无法对战{enemy}：{hero, select, her {她} other {他}}之后才入队，赶得上打{boss}。
  alone: "{hero}无法出战：{only}要独自面对{enemy}。"
  away: 遇到{enemy}时，{hero}不在队中。
  recruited: 要先在“{addOn}”中招募{hero}。
story:
  chapters: "{journey, plural, =1 {剧情} other {#周目}}依次经过{chapters}。"
  levels: 据我们估计，多数玩家遇到{first}时为{from}级，遇到{last}时为{to}级。
  level: 据我们估计，多数玩家遇到{enemy}时约为{usual}级，赶进度的约为{low}级。
  party: "{count, plural, =1 {{heroes}独自作战} other {可用角色有{heroes}}}{recruits, select, none {} other {；在DLC中招募后还可用{recruits}}}。"
  estimate: 等级是我们的估计，不是官方建议。较低值只算固定拾取和奖励，较高值还算上把每个敌人各杀一次。
  nothingSpent: 不刷怪、不花费，死亡也无损失。秽石指届时能捡到或买到的总量，全体角色共用。
item:
  when: "{journey, plural, =1 {} other {#周目}}第{number}章{chapter, select, none {} other {（{chapter}）}}{boss, select, none {起} other {击败{boss}后}}"
  how:
    STARTING: 开局自带。
    PICKUP: "{when}可拾取。"
    SHOP: "{when}可购买。"
    GIFT: "{when}可获赠。"
    CRAFTING: "{when}可制作。"
    BLESSING: "{when}可由普通版本赐福得到。"
    EXCHANGE: "{when}可兑换。"
    BOSS_DROP: "{when}由Boss掉落。"
    SURE_DROP: "{when}由某个敌人必定掉落。"
    RANDOM_DROP: "{when}敌人有几率掉落。"
    RANDOM_CHEST: "{when}宝箱有几率开出。"
  needs: 需要{needs}。
  luck: 这要看运气{chance, select, none {} other {：掉率为{chance}%}}。
  addOn: 属于DLC“{addOn}”。
  heals: 恢复基础生命的{share, number, percent}。
  regenerates: 每秒恢复{hp}点生命，持续{seconds}秒。
  sanity: 每秒{restores, select, true {恢复} other {减少}}{sanity}点理智，持续{seconds}秒。
  shields: "{seconds}秒内吸收{shield}点伤害。"
  raises: "{stat, select, attack {攻击} defence {防御} staminaRegen {精力恢复速度} fireResistance {火焰抗性} poisonResistance {毒抗性} arcaneResistance {奥术抗性} darkResistance {暗影抗性} other {某项属性}}提高{flat, select, none {{share, number, percent}} other {{flat}点}}，持续{seconds}秒。"
  cures: 解除{ailments}。
  hits: "{radius, select, none {} other {对{radius}米内所有目标}}造成{power}点{type, select, PHYSICAL {物理} FIRE {火焰} POISON {毒} ARCANE {奥术} DARK {暗影} PIERCE {穿刺} other {}}伤害（未计抗性）。"
  inflicts: "{hits, plural, =1 {命中一次即} other {连续命中#次}}造成{ailment}。"
  lasts: 持续{seconds}秒。
  ailment:
    BLEED: 流血
    WOUNDED: 创伤
    POISON: 中毒
    MIST: 马吉安之雾
    BURN: 燃烧
    CORROSION: 腐蚀
    STUN: 眩晕
    SANITY_LOSS: 理智流失
    BLIND: 致盲
  whileInside: "离开前一直持续"
  lasting: "{seconds, select, none {持续到战斗结束} other {持续{seconds}秒}}"
  tick:
    share: 每秒损失基础生命的{share}%，{lasting}。
    flat: 每秒损失{flat}点{stat, select, sanity {理智} other {生命}}{isResisted, select, true {（未计抗性）} other {}}，{lasting}。
    scaled: 每秒损失的生命为{flat}点加攻击方攻击力的{rate}%（未计抗性），{lasting}。
  effect:
    LOWER: 防御降低{share, number, percent}，{lasting}。
    STUN: 目标无法行动，{lasting}。
    BLIND: 目标失明，{lasting}。
  buildUp: "{seconds}秒内被命中{hits}次即触发，挡住的也算。"
  curedBy: "{cures, select, none {没有道具能解除。} other {可用{cures, list, or}解除，也可在祭坛解除。}}"
error:
  noStances: "{enemy}在第{phase}阶段没有可选的架势。"
  unknownParameter: 未知参数“{parameter}”。{near, select, none {{known, select, none {此处不接受任何参数。} other {可用参数有{known, join, commas}。}}} other {是不是想填{near}？}}
  within: "{path}有误：{reason}"
  noSuchPhase: 对{fighters}，phase必须是{phases, list, or}，不能是{phase}。
  requiredWith: 指定了{others, list, or}，就必须同时指定{parameter}。
  requiredUnless: 未指定{other}时，必须指定{parameter}。
  excludes: "{parameter}不能与{other}同时指定。"
  notOneOf: "{parameter}必须是{choices, join, commas}之一，不能是{given}。"
  outOfRange: "{parameter}必须是{above, select, none {{min, select, none {{max, select, none {} other {不大于{max}的}}} other {{max, select, none {不小于{min}的} other {{min}到{max}之间的}}}}} other {大于{above}{max, select, none {} other {且不大于{max}}}的}}{whole, select, true {整数} other {数字}}，不能是{given}。"
  wrongKind: "{parameter}必须是{kind, select, flag {true或false} number {数字} object {对象} list {列表} reference {名称或整数} words {文字或整数} other {文本}}，不能是{given}。"
  notPlayable: "{fighter}不是可操作角色。"
  talentsNeedHero: 列出天赋时必须指定角色。不指定角色时，请填all、none或starting。
  container: "{isList, select, true {列表} other {对象}}"
  unknownFighterId: 没有id或slug为{key}的单位。
  unknownTrapId: 没有id为{id}的陷阱。
  buildNeedsNames: "{parameter}属于配装，要用riposte/core/names的verdict才能传入。"
  noTrapFor: 陷阱只能用反击、迎击或闪避应对。
  talentChoice: talents必须是all、none、starting，或该单位自己的天赋列表，每项为id加一个有效等级。
pattern:
  distance:
    any: 任意距离
    at: "{distance}米处"
    within: "{to}米以内"
    between: "{from}～{to}米处"
    beyond: "{from}米以外"
  setting: "{phase, select, none {{stance, select, none {} other {在“{stance}”架势下，}}} other {第{phase}阶段{stance, select, none {} other {（{stance}）}}，}}你在{enemy}{bearing, select, front {正面} side {侧面} other {背后}}{where}"
  starts: "{where}，{enemy, select, his {他} her {她} their {他们} other {它}}会以{openers, list, or}起手。"
  startsNothing: "{where}，{enemy, select, his {他} her {她} their {他们} other {它}}不会主动出招。"
  odds: "{name}（{chance, number, percent}）"
  oddsUpTo: "{name}（最高{chance, number, percent}）"
  others: 其他{count}招之一
  unknownMove: 某个名称不明的招式
  unknown: 我们不清楚{enemy}如何选择招式。
  elsewhere: 换个角度，{enemy, select, his {他} her {她} their {他们} other {它}}还会用{moves}。
  waiting: 其他招式冷却时，{enemy, select, his {他} her {她} their {他们} other {它}}还会用{moves}。
  later: 掉血后，{enemy, select, his {他} her {她} their {他们} other {它}}会追加{moves}。
  fromHealth: "{name}（生命{health, number, percent}起）"
  bestOpening: 最好的还手时机是{name}之后{isSafe, select, true {} other {，但要提防派生}}。
  needsImport: 导入游戏数据表后才能知道何时还手。
  condition: "{holds, select, none {} other {如果{holds, join, commas}}}{unless, select, none {} other {{holds, select, none {除非{unless, list, or}} other {（除非{unless, list, or}）}}}}"
  youAre: 你在{where}
  inFront: 你在正面
  hurt: "{enemy, select, his {他} her {她} their {他们} other {它}}的生命不高于{health, number, percent}"
  contact:
    HIT: 攻击打中了你
    HIT_OR_BLOCKED: 攻击打中了你或被你挡下
    MISSED: 攻击落空
    DEFLECTED: 你的攻击被弹开
  circumstance:
    PLAYER_ATTACKING: 你出手攻击
    PLAYER_SHOOTING: 你射击
    PLAYER_GUARDING: 你格挡
    PLAYER_HELPLESS: 你无法行动
    ENEMY_HIT: 你刚打中{enemy, select, his {他} her {她} their {他们} other {它}}
    LEFT: 你在{enemy, select, his {他} her {她} their {他们} other {它}}左侧
    RIGHT: 你在{enemy, select, his {他} her {她} their {他们} other {它}}右侧
    NOT_RUNNING: "{enemy, select, his {他} her {她} their {他们} other {它}}没在奔跑"
  doubt: "{name}的发动有条件：{condition}。这一点我们无从得知，所以概率兼顾了两种情况。"
  reaction: "{condition}，{enemy, select, his {他} her {她} their {他们} other {它}}可能用{name}回应{chance, select, none {} other {（{chance, number, percent}）}}。"
  after: "{move}{part, select, none {} other {第{part}段}}之后"
  step:
    MOVE: "{condition, select, none {} other {{condition}，}}{isSure, select, true {会} other {可能}}接{name}{odds, select, none {} other {（{odds, number, percent}）}}"
    NEXT_PART: "{condition, select, none {} other {{condition}，}}连招{isSure, select, true {会} other {可能}}继续{odds, select, none {} other {（{odds, number, percent}）}}"
    PAUSE: "{condition, select, none {} other {{condition}，}}{isSure, select, true {会} other {可能}}停顿一下{odds, select, none {} other {（{odds, number, percent}）}}"
    STOP: "{isSure, select, true {会} other {可能}}就此收招{odds, select, none {} other {（{odds, number, percent}）}}"
  followUp: "{after}，{steps, join, semicolons}。{mayStop, select, true {否则就此收招{stopsIf, select, none {} other {；{stopsIf}，也会收招}}。} other {}}"
  ends: "{move}在第{part}段后结束。"
  opening: "{move}打完最后一下，{parts, plural, =1 {整招} other {末段}}动画还剩{opening, number, percent}{seconds, select, none {} other {，即{seconds}秒}}{recovers, select, true {，之后还有收招动作} other {}}。"
  cutShort: 但可能被{followers, list, or}提前接上。
  assumed:
    phase: 这是第{phase}阶段；全部阶段为{phases}。
    stance: 这是常规架势“{stance}”。其他架势另列：{others}。
    straightAhead: 未指定角度时，视为你站在{enemy}正前方。
    health: "{enemy}为满血。"
    ready: 概率针对下一招，并假定所有招式都已冷却、地面平坦、中间没有阻挡。刚用过的招式可能要等冷却。
    shares: 破绽按占该招动画的比例计。各招动画长短不一，所以排序仅供参考。
    oldImport: 游戏数据表是旧版本导入的，少数破绽可能比显示的更长。重新导入即可确定。
  repeats: "但这一招可能连用，让空档提前结束。"
table:
  story: 剧情流程{journey, plural, =1 {} other {（#周目）}}
  items: 道具
  patterns: "{enemy}：{phase, select, none {} other {第{phase}阶段}}出招规律"
  openers: 起手招式
  reactions: 应激招式
  followUps: 派生
  openings: 还手时机
  nothingStarts: 无
  share: "{share, number, percent}"
  roster: "{roster, select, heroes {角色} enemies {敌人} other {角色与敌人}}"
  traps: 陷阱
  corrections: 勘误
  stats: "{fighter}的属性"
  weights: "{fighter}的属性成长（各属性曲线的千分比）"
  moves: "{fighter, select, none {} other {{fighter}的}}招式{move, select, none {} other {{move}}}"
  windows: "{fighter, select, none {} other {{fighter}的}}窗口"
  talents: "{hero}的天赋"
  nextTalents: "{hero}打{enemy, select, none {全部Boss} other {{enemy}}}时下一个该学的天赋"
  answers: 如何应对{enemy}{move, select, none {} other {的招式{move}}}{part, select, none {} other {第{part}段}}
  guide: "{enemy}攻略{hero, select, none {} other {（{hero}）}}"
  ways: "{title}{move, select, none {} other {（{move}）}}，按推荐排序"
  heroGrid: "{title}（粗体：确定有效）"
  totals: "{title}：合计"
  byPart: "{title}：逐段"
  byMove: "{title}：逐招"
  youDeal: "{title}：你造成的伤害"
  youTake: "{title}：你受到的伤害"
  threats: "{title}：要小心的招式"
  heroes: "{title}：角色（按推荐排序）"
  bracketed: （{text}）
  claim: "{answer}{scope, select, none {} other {（{scope}）}}"
  noWay: 无
  noWindow: 无
  figure: "{range}{ofWholeMove, select, true {（整招）} other {}}"
  orMore: "{min}及以上"
  signed: "{isLoss, select, true {} other {+}}{value, select, none {?} other {{value}}}"
  bonus: "{stat}{first}{plus, plural, =0 {} other {（强化+#时为{last}）}}"
  rolledBonus: "{stat}，随机{roll, select, none {} other {{roll}}}"
  statusEffect: "{effect, select, RAISE {提高} LOWER {降低} other {处决}}"
  correctionStatus: "{status, select, CURRENT {生效中} REPLACED {已替换} other {已移除}}"
  noteKind: "{kind, select, RESISTANCE {抗性} WEAK_POINT {弱点部位} BACKSTAB {偷袭} RACE {种族} IMMUNITY {免疫} PROTECTION {防护} other {战斗}}"
  empty: "{caption}：无。"
  unknown: "{caption}：未知。"
  gaps: 空格表示未知或不适用。
  firstBlock: 这里是各单位的第一组属性，其余见各自的表。
  noTraps: 导入游戏数据表后才有单个陷阱的资料。
  grid: 防守方能应对各攻击方的多少段攻击。各段详情和注意事项见每组对阵自己的表。
  bases: 把握多大
  assumptions: 前提
  talentsAsked: 天赋：{talents, join, commas}。
  credit: 由Riposte{version, select, none {} other {根据数据集{version}}}生成，{rules, select, BOTH {同时依据wiki和游戏脚本} GAME {依据游戏脚本} other {依据wiki的规则}}。
column:
  chapter: 章节
  place: 地点
  estimatedLevel: 估计等级
  recruits: DLC追加
  degrees: 偏离其朝向的角度
  metres: 米
  odds: 概率
  whatFollows: 派生
  item: 道具
  whereToGet: 获得方式
  number: 编号
  id: ID
  name: 名称
  fighter: 单位
  defender: 防守方
  attacker: 攻击方
  boss: Boss
  location: 地点
  when: 条件
  source: 来源
  stat: 属性
  value: 数值
  fixed: 固定值
  guard: 格挡值
  resilience: 虚弱槽
  part: 段
  parts: 段数
  mechanic: 应对方式
  verdict: 结论
  bestWith: 最佳招式
  counterable: 可反击
  parryable: 可弹反
  reflectable: 可反射
  blockable: 可格挡
  harmless: 无伤害
  priority: 优先级
  rate: 倍率
  power: 威力
  rawAttack: 原始攻击值
  poiseDamage: 削韧
  resilienceDamage: 虚弱伤害
  guardBreak: 破防值
  rage: 怒气
  seconds: 秒数
  type: 类型
  inflicts: 附带状态
  startRange: 起手距离（米）
  cone: 角度（°）
  chance: 几率（%）
  cooldown: 冷却（秒）
  needsTalent: 所需天赋
  internalName: 内部名称
  note: 备注
  shots: 飞行物
  window: 窗口
  opens: 开启
  closes: 关闭
  by: 依据
  hits: 命中数
  hardestHit: 最重一击
  damageOfUse: 整招伤害
  why: 原因
  about: 关于
  whatToKnow: 要点
  whatToDo: 应对
  rank: 排名
  talent: 天赋
  cost: 花费
  needs: 前置
  fromStart: 开局自带
  levels: 等级数
  costByLevel: 各级花费
  unlocks: 解锁招式
  effect: 效果
  trap: 陷阱
  damageByJourney: 各周目伤害
  trophy: 战利品
  category: 类别
  adds: 加成
  status: 状态
  points: 点数
  perMilleOfBase: 基础值的千分比
  stacks: 层数
  fact: 数据项
  standing: 现状
  added: 添加时间
  ended: 失效时间
  topic: 词条
  inFull: 详情
  perMille: "{label}（千分比）"
  elementAttack: "{element, select, fire {火焰} poison {毒} arcane {奥术} dark {暗影} other {穿刺}}攻击"
  strongestHit: "{journey}周目最强一击"
talentEffect:
  unlocks: 解锁{moves}。
  appliesTo: 作用于{moves}。
  others: 其他招式
hit:
  type: "{type, select, PHYSICAL {物理} FIRE {火焰} POISON {毒} ARCANE {奥术} DARK {暗影} PIERCE {穿刺} other {其他}}"
  both: "{first}，{second}"
  ifPhysical: 假定是物理伤害
  ifTyped: 假定这一段是{type}伤害
  ifAttackAlike: 假定{striker, select, none {} other {{striker}}}未知的{type}攻击力与物理攻击力相同
  ifResistanceAlike: 假定{victim, select, none {} other {{victim}}}未知的{type}抗性与防御相同
  beforeCritResistance: 未计暴击抗性
  ifWeakPoint: 假定有弱点部位可打
  beforeFalloff: 未计距离衰减
  oneSecond: 持续伤害按1秒计
  ifAllParts: 假定{parts}段都有伤害
  oneStrike: 按一击计，不过通常会打两下
  fromBehind: 按从背后命中计{caveat, select, none {} other {，{caveat}}}
  onBody: 按打身体而非{part}计{caveat, select, none {} other {，{caveat}}}
  hazard: 场地伤害
  theHazard: "{perSecond, select, true {1秒的} other {}}{hazard}"
  withHazards: 含{hazards}
  withoutHazards: 不含{hazards}
  outright: 因为是即死
danger:
  hazard: "{phases, select, none {} other {第{phases, list, or}阶段}}小心{hazard}{damage, select, none {} other {：{perSecond, select, true {每秒} other {}}{damage}点{type}伤害}}{statuses, select, none {} other {（{statuses}）}}。{note, select, none {} other {{note}}}"
  kills: "{many, plural, other {{phases, select, none {} other {第{phases, list, or}阶段，}}{share, select, none {} other {{enemy, select, his {他} her {她} their {他们} other {它}}的生命降到{share, number, percent}后，}}{moves}会{charges, select, none {} other {在充能到{charges}层时}}{seconds, select, none {} other {在{seconds}秒后}}造成即死{answers, select, none {} other {：要{inTurn, select, true {{answers, join, then}} other {{answers, list, or}}}}}。}}"
  answer: "{answer, select, DODGE {闪避} LEAVE {离开范围} WAIT {等它结束} BREAK {打开缺口} KILL {抢先击杀} STAGGER {打出硬直来打断} other {用专门的道具阻止}}"
  disables: "{hits, plural, =1 {} other {连续命中#次后}}会{status, select, Weakened {让你陷入虚弱} Stun {让你眩晕} other {造成{name}}}{seconds, select, none {} other {{seconds}秒}}{then, select, none {} other {，之后可能接{then, list, or}}}。"
  overTime: "{hits, plural, =1 {命中一次即} other {{within}秒内命中#次会}}触发{ailment}，持续{seconds}秒{tick, select, none {} other {，每秒损失{tick}点生命，共{damage}点}}。"
  stance: 这是挨打就还手的防御架势。等它结束再打。
build:
  attribute: "{attribute, select, strength {力量} dexterity {敏捷} vigor {体力} intellect {智力} vitality {强韧} other {耐力}}"
  summary: "{level, select, none {} other {{level}级的}}{hero}{abnormal, select, true {（异常状态）} other {}}：生命{hp, select, none {未知} other {{hp}}}，精力{stamina, select, none {未知} other {{stamina}}}，攻击{attack, select, none {未知} other {{attack}}}，防御{defence, select, none {未知} other {{defence}}}。"
  doubt:
    rolled: "{trophy}的加成是随机的，数值未知。"
  assumed:
    atStart: "{hero}的{leftOut}按开局状态计。"
    attributes: 属性
    talents: 天赋
    usualLevel: 这里按{level}级的{hero}计算，这是对多数玩家届时等级的估计。
    spread: "{hero}的{over, select, none {点数平均分配到六项属性} other {其余点数平均分配到{over}}}。"
    typed: 手动填入的数值即最终值，不再受其他因素影响。
    ranged: 部分属性只知道上下限，所以显示为范围。
    uncounted: 未计入{trophy}的特殊效果。
  refusal:
    notPlayable: "{hero}不是可操作角色，没有配装。"
    notEnemy: "{enemy}是可操作角色，不是敌人。"
    noHero: "{parameter}属于配装，只有可操作角色才有。"
    belowStart: "{hero}的初始{attribute}为{start}，不能是{score}。"
    pastTopLevel: "{hero}要{level}级才能有这些属性，而等级上限是{most}。"
    levelTooLow: 按这些属性，{hero}应在{min}～{max}级之间，不会是{level}级。
    unknownAttributes: "{hero}的属性未知，无法使用{parameter}。"
    withStatBlock: "{parameter}不能与属性组“{context}”同时指定。"
    noStatBlock: "{parameter}不是{fighter}的属性组。"
    ambiguous: 叫“{name}”的{kind, select, trophy {战利品} other {状态}}不止一个：{ids}。请给出id。
    unknown: 没有叫“{name}”的{kind, select, trophy {战利品} other {状态}}。{nearest, select, none {} other {是不是想找{nearest}？}}
    listedTwice: "{item}重复列出了。"
    wornTogether: "{rival}和{item}不能同时装备。"
    activeTogether: "{rival}和{item}不能同时生效。"
    plus: "{trophy}{most, plural, =0 {无法强化} other {的强化范围是+0到+#}}，不能是{plus}。"
    notRolled: "{trophy}{stats, select, none {没有随机词条} other {的随机词条是{stats}，各一条}}，不能填“{name}”。"
    roll: "{trophy}的{stat}是{min}到{max}之间的随机整数，不能是“{given}”。"
    stacks: "{status}{most, plural, =1 {不能叠加} other {可叠1～#层}}，不能是{stacks}层。"
    slots: "{trophies}都是{category, select, SCARS {伤痕} RESISTANCE {抵抗} other {噩梦}}类战利品，而每类只有两个栏位。"
    noAttack: 这套配装无法对该敌人使用{move, select, none {招式{number}} other {{move}}}。
    tooEarly: "{parameter}不能早于前一击的{latest}。"
damage:
  subject: "{attacker, select, none {这一击} other {{attacker}的{move}}}"
  deals: "{subject}{defender, select, none {} other {对{defender}}}造成{isFloor, select, true {至少} other {}}{amount, number, integer}点{types, select, none {} other {{types}}}伤害{parts, select, none {} other {（各段：{parts, join, commas}）}}{caveat, select, none {} other {，{caveat}}}。"
  ofPart: "{damage, select, none {未知} other {{damage, number, integer}}}{hits, plural, =1 {} other {×#}}"
  none: "{subject}{defender, select, none {} other {对{defender}}}不造成伤害。"
  unknown: "{subject}{defender, select, none {} other {对{defender}}}的伤害未知{facts, select, none {} other {，因为没有资料给出{facts, list, or}}}。"
  noSuchPart: "{fighter}的招式{move}没有第{part}段。"
  noSuchMove: "{fighter}没有招式{move}（只有招式{moves}）。"
  lacks:
    attack: 攻击力
    defence: 防御力
    rate: "{row, select, none {} other {{row}的}}倍率"
    power: "{row, select, none {} other {{row}的}}威力"
    critDamage: 暴击伤害
    weakMultiplier: 弱点倍率
  assumed:
    stats: "{fighter}的属性取自“{context}”{move, select, none {} other {，即使用{move}时的属性}}。"
    wholeMove: "{move}的每一段都按整招的数值计，但有些段可能{mayBeHarmless, select, true {伤害更低或没有伤害} other {伤害更低}}。"
    neverCritical: "{row}不会暴击。"
    noReduction: "{row}本身不减伤。"
    armourUp: 如果{row}有霸体，视为攻击在霸体期间命中。
    usualBack: 背后命中按通常的×1.25计。
    plainBack: 目标的背后不会受到额外伤害。
  leftOut:
    overTime: 持续伤害
    thrown: 投掷道具
    marks: 杰洛尔德的印记
    blocks: 格挡
exchange:
  played: 已推演{hits}击。
  stopped: 在第{hit}击中止。{reason}
  state: "{fighter}{lost, select, none {损失了一些生命} 0 {没有损失生命} other {损失了{lost}点生命}}{hp, select, none {} 0 {} other {（剩余{hp}）}}{end, select, DEFEATED {，已被击败} WEAKENED {，陷入虚弱} other {}}。"
  trap: 陷阱
  locked: 没有天赋「{talent}」，{fighter}无法使用{move}。
  step:
    standUp: "{fighter}已起身。"
    gauges: 按请求设定{fighter}的各项数值。
    attack: "{row, select, none {陷阱} other {{striker}的{row}}}袭来，{victim}{using, select, none {没有出招} other {正在使用{using}}}。"
    invulnerable: "{fighter}处于无敌状态。"
    miss: "{row}没有打中任何人。"
    streak: 至此{seconds}秒内已反射{reflections}次。
    autoSkill: "{fighter}自动{choice, select, DODGE {闪避} other {格挡}}。"
    guard: "{outcome}{bounces, select, true {，攻击方被弹开} other {}}。"
    damage: "{blow}对{victim}造成{damage}点伤害{caveat, select, none {} other {，{caveat}}}{flinches, select, true {，并打出硬直} other {}}。"
    weakened: "{fighter}虚弱槽耗尽，陷入虚弱。"
  unknown: 尚不清楚{fact}。
  onlyBounded: 只知道{fact}在{range}之间。
  fact:
    answer: 应对结果
    trapPriority: 陷阱的优先级
    trapDamage: 陷阱的伤害
    blockable: 这次攻击是否可格挡
    rebounds: "{row}是否会被弹刀"
    critical: "{blow}破霸体时是否暴击"
    autoSkill: "{fighter}是自动闪避（双剑）、自动格挡（单剑）还是能量不足"
    size: "{fighter}的体型"
    attack: "{fighter}的攻击力"
    defence: "{fighter}的防御力"
    stamina: "{fighter}的精力"
    resilience: "{fighter}的虚弱槽"
    guardRatio: "{fighter}的{parameter}"
    guard: "{row}的格挡值"
    guardBreak: "{blow}的破防值"
    damage: "{blow}的伤害"
    resilienceDamage: "{blow}的虚弱伤害"
  assumed:
    strikeLands: 回击视为命中；设strikeLands=false可使其落空。
    vulnerable: "{row}视为没有无敌帧；设invulnerable=true则视为有。"
    enoughStamina: "{fighter}的精力未知，视为足够反击。"
    idealTiming: 未指定时点的攻击，视为以完美时机应对。
    flinchRefills: 硬直后韧性立即回满，多数硬直都是如此。
    noAutoSkill: "{fighter}不会为了自动技能而中断招式。"
    resilienceHolds: 未知的伤害不会清空角色的虚弱槽。
  leftOut:
    regeneration: 自然恢复（可指定attackerGauges或defenderGauges）
    usingCost: using所指招式的消耗
    rage: 资料中缺少的怒气消耗和怒气上限
    power: 能量和秽灵
    blockedTrap: 格挡陷阱
    brokenArmour: 霸体被破时损失的虚弱槽
    talents: 影响怒气或理智的天赋
    statuses: 攻击附带的状态
fight:
  death: "{enemy, select, his {他} her {她} their {他们} other {它}}的「{move}」{uses}次{hits, select, none {} other {（{hits}下）}}就能击杀{hero}{sooner, select, none {} other {，异常状态下只需{sooner}次}}{caveat, select, none {} other {，{caveat}}}。"
  deathAbnormal: 届时{hero}已进入异常状态，{enemy, select, his {他} her {她} their {他们} other {它}}的「{move}」{uses}次就能致死{caveat, select, none {} other {，{caveat}}}。
  ifAllLand: 假定每一下都命中
  noAttacks: "{enemy, select, his {他} her {她} their {他们} other {它}}没有已知的攻击招式。"
  deathUnknown: "{enemy, select, his {他} her {她} their {他们} other {它}}的攻击伤害未知。"
  execution:
    weakened: 打空{enemy}的虚弱槽，让{enemy, select, his {他} her {她} their {他们} other {它}}陷入虚弱后即可处决{uses, select, none {} other {：不计恢复的话，需要{uses}次「{move}」}}。
    gated: 只要还有{part}活着，{enemy}就不会虚弱。全部打掉后立刻处决。
    part: 对{part}造成相当于{enemy, select, his {他} her {她} their {他们} other {它}}生命{share, number, percent}的伤害，也能让{enemy, select, his {他} her {她} their {他们} other {它}}虚弱。
    factor: 这次处决造成{factor}倍伤害。
    onlyIn: 只有第{phases, list, or}阶段可以处决。
    never: "{enemy}无法被处决。"
  someUnknown: "{enemy, select, his {他} her {她} their {他们} other {它}}有{count}种攻击的伤害未知。"
  quickerKill: "{attribute}再加{points}点（到{score}），打空{part, select, none {一整条血} other {每个{part}}}{isBound, select, true {最多} other {}}只需{uses}次「{move}」。"
  longerLife: "{attribute}再加{points}点（到{score}），{hero}{isBound, select, true {至少} other {}}能扛住{hits}下「{move}」。"
  assumed:
    encounter: 这里指与{encounter}的战斗。
    firstPhase: 敌人的每一招都按最早使用它的阶段的属性计算。
    fullHealth: "{hero}满血开战。"
    plainHits: 每一下都在近距离命中，{hero}不喝药，虚弱槽不恢复。
    sanity: "{hero}开战时{abnormal, select, true {刚进入异常状态} other {理智全满}}。"
    ownHits: 只计你自己攻击消耗的理智{isUsual, select, true {，按普通敌人的常规消耗计} other {}}。如果再挨了削理智的攻击，各种变化都会提前。
    notAbnormal: 除非另有说明，伤害按{hero}进入异常状态前计算。
    noWeakPoint: 攻击都没打在{enemy}的弱点部位上。
    weakPointItem: 你持有{item}；没有它就没有弱点部位。
    oneShot: 一段发射多个飞行物时，只计其中一个。
    apart: 暴击只计入期望伤害。流血、燃烧和中毒单独列出，需另外加上。
    heldGuard: 格挡指按住防御，而非完美格挡，且每一下都按满精力计。
whole:
  kill: "{hero}用{uses}次「{move}」可击杀{enemy}{byPhase, select, none {} other {（{byPhase}）}}{provisos, select, none {} other {，{provisos}}}。"
  inPhase: 第{phase}阶段{uses}次
  unlessHealed: 前提是每次回血都被你打断
  plusSummons: 不含{enemy, select, his {他} her {她} their {他们} other {它}}的召唤物
  byRounds: "{hero}用{rounds}轮可击杀{enemy}：{round}。"
  round: "{parts, plural, =1 {用{uses}次「{move}」打掉{part}} =2 {各用{uses}次「{move}」打掉两边的{part}} other {各用{uses}次「{move}」打掉每个{part}}}{damage, select, none {} other {，再处决，造成{damage}点伤害}}"
  uncounted: 无法完整算出{hero}多快能击杀{enemy}。
  unknown: 不清楚{hero}多快能击杀{enemy}{fact, select, none {} other {（没有资料给出{fact}）}}。
  maxSanity: 角色的理智上限
  hits: "{phase, select, none {这一战} other {第{phase}阶段}}需要{uses}次「{move}」{endsLunatic, select, true {，直到你的理智条见底} other {}}{share, select, none {} other {，打到生命剩{share, number, percent}}}{provisos, select, none {} other {，{provisos}}}。"
  rounds: "{phase, select, none {这一战} other {第{phase}阶段}}需要{rounds}轮：{round}。"
  immune: "{enemy}{phase, select, none {} other {在第{phase}阶段}}不会受伤：等着就好。"
  standIn: "{phase, select, none {一开始} other {第{phase}阶段}}你要接连对付{summons}，直到理智条见底；没有资料说明这要多久。"
  race: 生命剩{share, number, percent}时，你要在{seconds}秒内打完最后{hp, number, integer}点伤害，即{uses}次「{move}」，否则站在哪里都会死。
  bleeds: 生命降到{share, number, percent}后，{enemy, select, his {他} her {她} their {他们} other {它}}会在约{seconds, number, integer}秒内流血而死，所以保命就行{last, select, none {} other {，再躲开最后一招{last}}}。
sanity:
  change: 你的理智条见底时进入第{phase}阶段{removed, select, none {} other {，此时已打掉{enemy, select, his {他} her {她} their {他们} other {它}}{removed, number, percent}的生命}}{healsTo, select, none {} other {，{enemy, select, his {他} her {她} their {他们} other {它}}会回血到{healsTo, number, percent}}}。
  changeAtOnce: 你的理智条已空，所以会立刻进入第{phase}阶段。
  drink: 每瓶{item}恢复{points}点理智：在理智条见底前喝{count}瓶，就不会进入该阶段。
  talent: 有天赋「{talent}」时，攻击消耗的理智减少{share, number, percent}。
  always: 这一战{hero}全程处于崩溃状态，因此也算异常状态。
  lasts: "你的攻击{cost, plural, =0 {在这一战不消耗理智} other {共消耗{cost, number, integer}点理智，单凭这些不会让{hero}进入异常状态}}。"
  standIns: 在打得到{enemy}之前，{hero}就会先后进入异常和崩溃状态。
  already: "{hero}一开始就处于异常状态。"
  turns: 打掉{enemy}{abnormalAt, number, percent}的生命后，{hero}会因攻击消耗理智而进入异常状态{lunaticAt, select, none {} other {，打掉{lunaticAt, number, percent}后进入崩溃状态}}。
  lessHp: 异常状态下，{hero}只有{hp}点生命。
stone:
  count: "{count}个{stone, select, CHIPPED_IMMUNDUS {秽石碎片} IMMUNDUS {秽石} IMMUNDUS_CRYSTAL {秽石水晶} IMMUNDUS_DIAMOND {秽石宝钻} other {海骨石}}"
nextTalent:
  best: 打{enemy, select, none {各Boss} other {{enemy}}}，{hero}最值得学的是{offer}
  noneLeft: "{hero}已经没有可学的天赋了。"
  noStones: "{hero}遇到{enemy, select, none {各Boss} other {{enemy}}}时，已没有多余的秽石再学天赋。"
  noneHelps: 就本排名计算的项目而言，{hero}能学的天赋对打{enemy, select, none {各Boss} other {{enemy}}}都没有帮助。
  purchase: "{talent}{level, plural, =1 {} other {（#级）}}"
  offer: "{first}{later, select, none {} other {，再学{later}}}，花费{stones}。"
  unmodelled: 本排名不计算{talent}的效果。{effect, select, none {} other {{effect}}}
  nothingKnown: 它对这一战没有已知的帮助。
  nothingNow: 以当前生命面对这些攻击，它没有帮助。
  onlyAbnormal: 它只在异常状态下生效。
  gain:
    answers: "{of}段攻击中，你能{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}{isEstimate, select, true {约} other {}}{after}段{before, plural, =0 {} other {，原为#段}}。"
    damage: "{before, plural, =0 {习得{move}，} other {{move}}}{isMean, select, true {平均} other {}}造成{after}点伤害{before, plural, =0 {} other {，原为#点}}{attacks, plural, =1 {} other {（共#招新增或增强）}}。"
    weakening: "{move}造成{after}点虚弱伤害{before, plural, =0 {} other {，原为#点}}。"
    survival: "{move, select, none {} other {在{move}{others, plural, =0 {} other {或另外#招}}的霸体期间，}}你能扛{after}下一般攻击，原为{before}下。"
  assumed:
    stones: 只用届时能捡到或买到的秽石，并扣除{hero}已学天赋的花费。
    firstMeeting: 敌人按初次遭遇时的属性计算。
    openingPhase: 伤害按开场阶段计算；有范围的取中间值。
    weights: 排名对可应对的攻击、伤害、打虚弱和生存一视同仁，秽石按品级计为1到4。
guide:
  names: "{count, plural, other {{hasAnd, select, true {{first, join, commas}以及{last}} other {{names}}}}}"
  firstFew: "{names, join, commas}等"
  clauses: "{count, plural, =2 {{first, join, commas}，{last}} other {{first, join, semicolons}；{last}}}"
  noted: "{said}{notes, select, none {} other {（{notes, join, semicolons}）}}"
  perfectDodge: 完美闪避
  disputedBy: "{authority}对此有异议"
  likely: 多半有效
  needsTalent: 需要天赋
  toBuy: "{count, plural, other {先学天赋{talents}}}"
  advice:
    whole: "{probably, select, true {多半可以} other {}}{using, select, none {} other {用「{using}」}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}"
    parts: "{count, plural, other {第{parts}段{using, select, none {} other {用「{using}」}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}}}"
    dodgeRest: "{deed}，其余闪避"
    escape: "{isDeadly, select, true {别指望闪避：} other {}}{inTurn, select, true {{answers, join, then}} other {{answers, list, or}}}"
    follows: "{moves, select, none {只有你陷入虚弱后才会出这招} other {只有你被{moves, list, or}打中后才会出这招}}，别给机会就行"
    ailment: 闪避：就算挡住，{ailments}也会累积
    unblockable: 闪避：这招{probably, select, true {多半} other {}}不可格挡
    tiring: 闪避：你的精力不够挡下全部攻击
    costly: 闪避：就算完美格挡也会吃一半伤害
    probable: 这样多半有效（{tenths}成把握）
    also: 也可以{others, list, or}
    unanswered: 离远点：目前没有已知的应对手段
  deed: "{probably, select, true {大概率} other {}}{using, select, none {} other {用「{using}」}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}{targets}"
  aboveAll: "{order}，尤其是{move}"
  targets:
    every: 所有攻击
    most: 大部分攻击
    rest: "{isAll, select, true {其余攻击} other {其余大部分攻击}}"
    named: "{names}{partly, select, true {的部分段} other {}}"
    suchAs: "{names}等攻击{partly, select, true {的部分段} other {}}"
  hero:
    can: "{hero}{deeds, select, none {只能靠闪避} other {可以{deeds}}}"
    otherwise: 此外{hero, select, his {他} her {她} their {他们} other {它}}{deeds, select, none {只能靠闪避} other {可以{deeds}}}
    weakens: "{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}一次就能让{enemy}陷入虚弱"
    gamble: "{using, select, none {} other {用「{using}」}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}对某些攻击{sure, select, true {有效} other {可能有效}}，但没有资料说明是哪些"
    talents: "{count, plural, other {要学的天赋：{talents, join, commas}}}"
  reason:
    unblockable: "{probably, select, true {多半} other {}}不可格挡"
    partlyUnblockable: 无法全部挡下
    crushes: 非完美格挡必被破防
    hardest: "{allKnown, select, true {} other {已知}}最高伤害"
    hard: 高伤害
    kills: 即死效果
    drainsSanity: 削理智效果
    stuns: 眩晕效果
    weakens: 虚弱效果
    inflicts: "{status}效果"
  threat: "{move}：{reasons}"
  inPhase: 第{phase}阶段
  protection: "{type}抗性有助于应对{attacks}。"
  weakness:
    alike: "{enemy}对各类伤害的抗性相同{figures, aside}"
    most: "{enemy}对{type}伤害的抗性最高{figures, aside}"
    mostFigures: "{high}，其他均为{low}"
    least: "{enemy}对{types}伤害的抗性最低{figures, aside}，{item, select, none {但角色的武器只有物理伤害} other {可以扔{item}}}"
    noElement: "{enemy}没有属性弱点：防御为{low}，抗性方面{others}"
    leastFigures: "{low}，而{others}"
    figure: "{types}为{value}"
    elemental: 各属性
    noWeakPoint: "{enemy}没有已知的弱点部位"
    idleWeakPoint: "{enemy}有弱点部位，但打中没有额外伤害"
    weakPoint: "{enemy}有弱点部位"
    weakPointTimes: "{enemy}有弱点部位，打中可造成{times}倍伤害{figures, aside}{item, select, none {} other {，但你必须持有{item}}}"
    weakPointFigures: 削韧×{poise}，虚弱伤害×{resilience}
    backstab: "{enemy}{works, select, true {可以} other {无法}}被偷袭"
    race: 角色的对{races, list, or}伤害加成对{enemy}有效
    immune: "{enemy}免疫{statuses}"
  race:
    HUMAN: 人类
    BEAST: 野兽
    SENDRIL: 污秽
  phase:
    stance: 架势{phase}{when, select, none {} other {（{when}时进入）}}{attacks, select, none {没有专属攻击} other {会使用{attacks}}}
    opens: 战斗从第{phase}阶段开始{attacks, select, none {} other {，招式有{attacks}}}
    starts: "{when, select, none {没有资料说明第{phase}阶段如何触发} other {{when}时，进入第{phase}阶段}}"
    heals: 此时{enemy, select, his {他} her {她} their {他们} other {它}}的生命若低于{share, number, percent}，会回复到这个比例
    brings: 新招式有{attacks}
    defence: "{enemy, select, his {他} her {她} their {他们} other {它}}的防御从{before}{rises, select, true {升} other {降}}到{after}"
  summary:
    noAttacks: "{enemy}没有已知的攻击"
    tip: 打{enemy}{phase, select, none {} other {第{phase}阶段}}的要点：{tip}
    against: 打{enemy}{phase, select, none {} other {第{phase}阶段}}时，{clause}
    fear: "{lead, select, DODGE {要躲开} ALSO {还要小心} other {小心}}{attacks}（{count, plural, =1 {} other {共同点：}}{reasons, join, commas}）"
    inPhase: 第{phase}阶段{fears}
    noGuard: 所有攻击都不可格挡
    both: "{clauses, join, semicolons}"
    keepAway: 保持距离
    as: 用{hero}{enemy, select, none {} other {打{enemy}}}{phase, select, none {} other {第{phase}阶段}}时，{orders}
    otherwise: "{order}；此外{orders}"
    inDoubt: "{order}，拿不准就闪避"
    dodgeInDoubt: 拿不准就闪避
    onlyDodge: 队伍里没有角色有比闪避更好的办法
    alone: 此时你只有{hero}，{deed, select, none {只能靠闪避} other {可以{deed}}}
    suits: "{hero}最适合这一战，因为{hero, select, his {他} her {她} their {他们} other {它}}可以{deed}{next, select, none {} other {；其次是{next}}}"
    best: "{hero}应对{enemy}的手段最好{deed, select, none {} other {，因为{hero, select, his {他} her {她} their {他们} other {它}}可以{deed}}}"
    dodgeAll: 闪避{enemy}的攻击
  distance:
    where: "{from, select, none {{to}米以内} other {{to, select, none {{from}米以外} other {{from}～{to}米处}}}}"
    answered: "{phase, select, none {} other {{isStance, select, true {架势{phase}下} other {第{phase}阶段}}，}}站在{where}容易引出{hero}好应对的招式，如{attacks}。"
    roomy: "{phase, select, none {} other {{isStance, select, true {架势{phase}下} other {第{phase}阶段}}，}}站在{where}容易引出破绽最大的招式，如{attacks}。"
    light: "{phase, select, none {} other {{isStance, select, true {架势{phase}下} other {第{phase}阶段}}，}}站在{where}容易引出伤害最低的招式，如{attacks}。"
    worst: "{phase, select, none {} other {{isStance, select, true {架势{phase}下} other {第{phase}阶段}}，}}站在{where}容易引出最危险的招式，如{attacks}。"
    safe: "{phase, select, none {} other {{isStance, select, true {架势{phase}下} other {第{phase}阶段}}，}}对方不会在{where}起手，可以拉开距离回血。"
  item:
    needed: 带上{item}。
    sanity: "{item}可恢复{sanity}点理智，推迟第{phase}阶段。要在理智条见底前喝。"
    resistance: "{item}可增加{points}点{type}抗性，持续{seconds}秒。"
    cure: "{item}可解除{ailments}。"
    defence: "{item}可增加{points}点防御，持续{seconds}秒，用来应对物理伤害。"
  assumes:
    talents: 建议可能用到{isPlaced, select, true {届时的秽石学得起的} other {}}任何天赋，用到时会注明。
    ideal: 时机、距离和朝向都理想，精力全满。
    stats: 数值按{enemy}的“{context}”属性计算，或按该招式所在阶段的属性计算。
    damage: 伤害指一整招打在{hero}身上的总伤害，含场地伤害。
    distances: 距离按站在{enemy}正面、对方满血且处于常规架势计算。
    openings: 破绽按占该招动画的比例计，而各招动画长短不一。
    noOpenings: 导入游戏数据表后才能知道何时还手。
lookup:
  overlong: "{parameter}超过了名称{limit}个字符的上限（连字按展开后计）。"
  unknownFighter: 没有叫“{given}”的角色或敌人。{near, select, none {} other {是不是想找{near}？}}
  ambiguousFighter: “{given}”对应{count}个单位：{fits, join, commas}。请指定其中一个。
  notAMove: 招式应为名称或不超过9位的整数，不能是“{given}”。
  unknownMove: "{fighter}没有“{given}”这一招。{near, select, none {} other {是不是想找{near}？}}"
  ambiguousMove: “{given}”对应{fighter}的{count}个招式：{fits, join, commas}。请给出编号。
  unknownTalent: "{fighter}没有天赋“{given}”。{near, select, none {} other {是不是想找{near}？}}"
  ambiguousTalent: “{given}”对应{fighter}的{count}个天赋：{fits, join, commas}。请给出id。
  presetInList: “{given}”只能单独使用，不能和其他天赋并列。
  repeatedTalent: "{talent}重复列出了。"
  talentLevel: "{talent}{max, select, none {的等级从1开始} 1 {只有1级} other {只有1～{max}级}}，没有{given}级。"
  unknownTrap: 没有陷阱“{given}”。{listed, select, true {要查全部陷阱，请填“any”。} other {单个陷阱的资料来自游戏数据表。导入之前，请填“any”。}}
  ambiguousTrap: “{given}”对应{count}种陷阱：{fits, join, commas}。请给出id。
  anyTrap: 任意陷阱
refusal:
  required: 必须指定{parameter}。
  requestNotObject: 请求必须是对象，不能是{given}。
  repeatedParameter: "{parameter}只接受一个值，却收到了{count}个。"
  notAFraction: "{parameter}必须在0到1之间，写法如0.2或20%，不能是{given}。"
  thousandsOrDecimal: “{given}”有两种读法。请写成{thousands}或{decimal}。
  emptyEntry: "{parameter}必须是不含空项的列表，不能是{given}。"
  tooManyEntries: "{parameter}{count, select, none {的项数太多} other {有{count}项}}，上限为{limit}。"
  tooFewEntries: "{parameter}至少需要{count}项。"
  tooShort: "{parameter}至少要有{count}个字符，不能是{given}。"
  tooLong: "{parameter}有{count}个字符，上限为{limit}。"
  tooLongWrittenOut: "{parameter}超过了{limit}个字符的上限（连字按展开后计）。"
  unknownTopic: 没有“{given}”这个词条。{near, select, none {} other {是不是想找“{near}”？}}
  otherSide: "{fighter}{side, select, HERO {是敌人，不是可操作角色} other {是可操作角色，不是敌人}}。请见{path}。"
  columnTwice: columns中“{name}”出现了两次。
  mixedColumns: columns必须都属于同一张表，由rows指定是哪一张。
  unknownColumn: 没有“{name}”这一列。{suggestions, select, none {可用的列有{known, join, commas}。} other {是不是想填{suggestions, list, or}？}}
  unknownRows: 这张表的rows必须是{kinds, list, or}，不能是“{given}”。
  needsCsv: spreadsheet需要csv格式。
  needsFormat: "{parameter}需要指定格式，如html或csv。"
  noPartToDraw: "{fighter}的{move}共{count}段，没有第{part}段。"
  notForTrap: "{parameter}与陷阱无关。"
  notForMechanic: "{parameter}与{mechanic}无关，只适用于{others}。"
  batchTooLarge: queries展开后有{rows}行，上限为{limit}。请指定招式，或减少查询数量。
  talentsOfOneHero: 未指定防守方时，talents只能是all、none或starting。
rangeMap:
  title: 出招范围图
  titleFor: "{enemy}：出招范围图"
  open: 看看你的站位会引出什么招
  back: 这一战怎么打
  asPicture: 本图的图片版
  phaseAsPicture: 第{phase}阶段的图片版
  phase: 阶段
  stance: 架势
  health: 敌人的生命
  healthAbove: 高于{share, number, percent}
  healthAtMost: "{share, number, percent}及以下"
  you: 你
  metres: "{distance}米"
  drag: 拖动你的位置，或使用方向键。
  keys: 你的站位。上键远离，下键靠近，左右键绕着敌人移动。
  key: 敌人面朝上方。颜色表示该处最可能出的招，空白处不会主动出招。圆环不按比例绘制。
  grey: 灰色表示非攻击招式。
  spot: 相距{distance}米，{bearing, select, AHEAD {正前方} BEHIND {正后方} LEFT {敌人左侧{angle}°} RIGHT {敌人右侧{angle}°} other {任意一侧{angle}°}}
  nothing: 站在这里，敌人不会主动出招。
  noMoves: 就我们所知，这里没有会主动发动的招式。
  chance: "{chance, number, percent}"
  upTo: 最高{chance, number, percent}
  unsettled: 概率显示为范围的，取决于我们无从得知的条件。
  noAttack: 非攻击
  reach: "{to, select, none {{from, plural, =0 {任意距离} other {{from}米以外}}} other {{from, plural, =0 {{to}米以内} other {{from}～{to}米}}}}"
  atBest: "{chance}，{reach}"
  moves: 各招的起手位置与派生
  starts: 各招的起手位置
  darker: 颜色越深，越可能出这一招。
  otherFollowUps: 其他派生
  reactions: 应激招式
  openings: 最大的破绽
  needsImport: 导入游戏数据表后才能知道何时还手。
  credit: 由Riposte{version, select, none {} other {根据数据集{version}}}生成。概率取自游戏脚本，假定所有招式都已冷却。
picture:
  timelineTitle: "{fighter}：{move}"
  missingGlyph: 方框表示图片字体中缺少的字，可在SVG的描述中查看。
  allMoves: 全部招式合计
  cardAbout: "{title}。{headline}{summary}"
  row: "{number, select, none {} other {招式{number}，}}{name}：{cells, join, commas}。"
  cell: "{mechanic}：{answer}{details, select, none {} other {（{details, join, semicolons}）}}{marks, select, none {} other {{marks}}}"
  about: "{title}。{subtitle}"
  subtitle: 招式{move}。{talent, select, none {} other {需要天赋「{talent}」。}}{hasLanes, select, true {时点是各段动画的比例，不是秒数。} other {}}
  track: "{count, plural, other {第{parts}段{traits, select, none {} other {，{traits, join, commas}}}}}"
  priority: 优先级{priority}
  harmless: 无伤害
  duration: 时长{duration}秒
  at: 时点{fraction}
  marked: 标记在{fraction}处。
  open: 开启
  closed: 关闭
  spans: "{spans, join, commas}{isDisputed, select, true {（有争议）} other {}}"
  laneAbout: "{label}{spans}{open, select, true {，开启} false {，关闭} other {}}{decides, select, true {（瞄准这里）} other {}}。"
  aim: 瞄准带框的窗口。{timing}
  firesShot: 会发射飞行物，发射时点未知。
  noWindows: 没有窗口。
  noKnownWindows: 没有已知的窗口。
  unknownBands: 资料没有说明是否有{bands, list, or}。
  needsTables: 导入游戏数据表后才能知道何时命中。
  dispute: 有争议：{dispute}
  contested: 只按{rules, select, ARTICLE {wiki条目} other {游戏脚本}}的话，窗口会有所不同。
  legend: 图例
  lane:
    COUNTER: 攻击落在这里才能反击。
    CLOSE_WINDOW: 攻击落在这里才能弹反。
    PARRY_BOX: 攻击落在这里才能反射。
    GUARD: 攻击落在这里才能格挡。
    BEAT_BACK: 攻击落在这里才能迎击。
    DODGE: 攻击落在这里才能闪避。
    PERFECT_GUARD: 在这里格挡不会被破防，漏过的伤害减半。
    ACTIVE: 攻击判定生效中。
    ARMOUR: 拥有额外韧性。
    EXIT: 可以接下一个动作。
plan:
  title:
    best: 最佳配装
    noLuck: 不靠随机掉落
    without: 不用{trophy}
    less: 少加{attribute}
  raiseTo: "{attribute}加到{score}"
  raise: 到{level}级时，把{raises, join, commas}。
  trophy: "{trophy}{plus, plural, =0 {} other {+#}}"
  wear: 装备{trophies}。
  stones: "{count}个{stone, select, BLACKWATER_DEBRIS {黑水石屑} BLACKWATER_RUBBLE {黑水石块} other {黑水晶石}}"
  enhancing: 强化需要{stones}。
  luck: "{count, plural, other {{trophies}要靠随机掉落。}}"
  hurts: "{count, plural, other {{trophies}也会伤害佩戴者，这些数字没有计入这一点。}}"
  owned: 你已拥有。
  nothing: "{hero}没有可分配的点数，也没有用得上的战利品。"
  damageChange: 伤害{isGain, select, true {提高} other {降低}}{share, number, percent}
  survivalChange: 能扛的次数{isGain, select, true {增加} other {减少}}{share, number, percent}
  gain: 与{hero}当前的配装（{level}级）相比，{changes, join, commas}。
  wins: 用{uses}次「{move}」可击败{enemy}{before, select, none {} other {，原本要{before}次}}。
  dies: "{enemy}最重的一击要{hits}下才能击杀你{before, select, none {} other {，原本是{before}下}}。"
  softCap: "{attribute}的软上限是{score}：再往上，每点增加的{stat, select, attack {攻击} hp {生命} defence {防御} other {精力}}不到之前的一半。"
  unknownDamage: "{hero}对{enemy}的伤害未知，无法据此规划。"
  unknownThreat: "{enemy}的攻击伤害未知，无法按生存规划。"
  stopped: 搜索提前结束，可能还有略好一些的配装。
  noStory: 没有剧情Boss的资料，请指定要针对的敌人。
  assumed:
    DAMAGE: 方案追求最高伤害，暴击按期望值计。
    SURVIVAL: 方案追求尽量多扛敌人最重的攻击。即死攻击不计。
    BALANCED: 伤害和能扛的次数同等重要。暴击按期望值计，即死攻击不计。
    ahead: 之后的Boss同等看待：{bosses}。
    stamina: 未考虑精力。想要更多精力，可先设好耐力，方案会予以保留。
    trophies: 只从届时能获得的战利品和强化石中挑选，不含死亡会丢失的和属于其他DLC的战利品。
    spread: 提升幅度以平均加点的{hero}为基准。
    health: 攻击时视为满血。只在满血或半血时提供防护的战利品不予计入。
    cautious: 数值为范围时，按保守的一端给配装排名。
comparison:
  count: 对比需要{min}～{max}套配装，不能是{count}套。
  build: 配装{number}
  quoted: “{label}”
  hardest: "{count, plural, other {{builds}的伤害最高。}}"
  kill:
    differs: "{count, plural, other {{builds}{isWhole, select, true {击败{enemy}} other {打空{enemy}的血条}}需要{best}次「{move}」，其他配装要{others}次。}}"
    same: 各配装{isWhole, select, true {击败{enemy}} other {打空{enemy}的血条}}都需要{best}次「{move}」。
    overlap: 无法确定哪套击杀最快。
    unknown: 不清楚哪套击杀{enemy}最快。
  death:
    differs: "{count, plural, other {{builds}最能扛：最重的一击要{best}下才致死，其他配装是{others}下。}}"
    same: 面对最重的一击，各配装都是{best}下致死。
    overlap: 无法确定哪套最能扛。
    unknown: 不清楚哪套面对{enemy}最能扛。
  line:
    expectedDamage: 平均伤害
    usesToKill: 打空血条所需次数
    usesToWin: 获胜所需次数
    hardestHit: 承受的最重一击
    hitsToDie: 几下致死
    hp: 生命
    stamina: 精力
    attack: 攻击
    defence: 防御
    critRate: 暴击率（‰）
    critDamage: 暴击伤害（‰）
    fireResistance: 火焰抗性
    poisonResistance: 毒抗性
    arcaneResistance: 奥术抗性
    darkResistance: 暗影抗性
    pierceResistance: 穿刺抗性
    level: 等级
planner:
  title: "{hero}：针对{enemy, select, none {后续Boss} other {{enemy}}}的配装方案"
  toPlan: 为这一战规划配装
  change: "{isLoss, select, true {−} other {+}}{share, number, percent}"
  damage: 伤害
  survival: 能扛的次数
  usesToWin: 获胜所需次数
  hitsToDie: 几下致死
  apply: 使用这套配装
  applied: 这就是你的配装
  trophy: "{name}{plus, plural, =0 {} other {+#}}："
  whereFrom: 战利品的获得方式
  bossesAhead: 后续Boss
  softCaps: 属性软上限
  toCompare: 并排对比这些配装
  mine: 我的角色
  howToCompare: 先保存一份角色副本，再修改角色，就能看到差别。
  keep: 保存角色副本
  remove: 移除
  wears: "{trophies, select, none {没有战利品。} other {装备{trophies}。}}"
  build: 配装
  points: 加点
  trophies: 战利品
  goal:
    BALANCED: 兼顾伤害与生存
    DAMAGE: 伤害最高
    SURVIVAL: 最能扛
  owned:
    story: 届时能获得的
    none: 仅已装备的
    all: 全部，且满强化
field:
  goal: 目标
  owned: 可选的战利品
  planLevel: 规划到的等级
  builds: 配装
  within: "{holder}{number, select, none {} other {{number}}}：{field}"
  q: 问题
  defender: 防守方
  attacker: 攻击方
  hero: 角色
  enemy: 敌人
  fighter: 角色或敌人
  topic: 词条
  against: 对手
  trap: 陷阱
  mechanic: 应对方式
  move: 攻击招式
  part: 攻击的第几段
  using: 防守方招式
  usingPart: 该招式的第几段
  fraction: 时点
  duration: 你的招式时长（秒）
  phase: 阶段
  lang: 语言
  talents: 天赋
  trophies: 战利品
  statuses: 状态
  enemyStatuses: 敌人的状态
  level: 等级
  sanityBar: 开战时的理智
  journey: 周目
  health: 剩余生命比例
  rules: 规则
  casual: 休闲模式
  abnormal: 异常状态（低理智）
  egg: 携带负重者的卵
  hypothetical: 允许超出99级的点数
  boss: 仅Boss
  attacks: 仅攻击
  verdict: 按结论筛选
  sort: 排序
  idles: 显示咆哮和待机
  variants: 显示变招
  limit: 最多显示行数
  offset: 跳过行数
  rising: 属性
  counterable: 可反击
  parryable: 可弹反
  blockable: 可格挡
  reflectable: 可反射
  rebound: 被化解时硬直
  blockRebound: 被格挡时弹刀
  huge: 巨型
  projectile: 飞行物类型
  priority: 攻击的优先级
  guardBreak: 破防值
  usingPriority: 防守方优先级
  usingGuard: 防守方格挡值
  distance: 距离（米）
  bearing: 角度（180为背后）
  facing: 朝向（180为面对面）
  blockedHits: 已挡下的次数
  targeted: 飞行物瞄准的是你
  shooterAlive: 发射者还活着
  hp: 生命
  stamina: 精力
  poise: 韧性
  resilience: 虚弱槽
  rage: 怒气
  sanity: 理智
  attack: 攻击力
  defence: 防御
  critRate: 暴击率（‰）
  critDamage: 暴击伤害（‰）
  fireResistance: 火焰（元素）抗性
  poisonResistance: 毒抗性
  arcaneResistance: 奥术抗性
  darkResistance: 暗影抗性
  pierceResistance: 穿刺抗性
  guardStaminaRatio: 格挡的精力消耗
  guardDamageRatio: 格挡后的伤害
  guardBreakDamageRatio: 被破防时的伤害
  stats: 属性组
  attackerStats: 攻击方属性组
  defenderStats: 防守方属性组
  enemyStats: 敌人属性组
  damageType: 伤害类型
  rate: 攻击力倍率
  power: 威力
  bonus: 天赋加成（‰）
  backMultiplier: 背后倍率
  weakMultiplier: 弱点倍率
  falloffMin: 衰减起点（米）
  falloffMax: 衰减终点（米）
  damage: 伤害
  poiseDamage: 削韧
  resilienceDamage: 虚弱伤害
  sanityDamage: 理智伤害
  staminaCost: 精力消耗
  rageGain: 获得怒气
  sanityGain: 获得理智
  backDamageRate: 目标的背后受伤倍率
  reduction: 减伤（‰）
  armour: 霸体
  shields: 护盾
  critical: 暴击
  weakPoint: 命中弱点部位
  bleeding: 目标正在流血
  hits: 攻击
  strike: 回击
  attackerState: 攻击方
  defenderState: 防守方
  attackerGauges: 命中前的攻击方
  defenderGauges: 命中前的防守方
  by: 出手方
  at: 时间（秒）
  strikeLands: 回击命中
  invulnerable: 无敌
  guarding: 格挡中
  autoSkill: 伊琳娜的无懈可击
  ruledOut: 排除
view:
  title:
    plan: 配装规划
    compare: 配装对比
    home: 《帕斯卡契约》问答
    question: 提问
    enemies: 敌人
    enemy: 敌人
    patterns: 出招范围图
    hero: 角色
    verdict: 判定
    matchup: 对阵
    answers: 应对方法
    matchups: 热力图
    windows: 时机
    fight: 战斗
    damage: 伤害
    exchange: 攻防推演
    moves: 招式
    topic: 术语表
    corrections: 资料勘误
    punish: 确反
    mirror: 镜反
    special: 必杀技
  about:
    plan: 怎么加点，带哪些战利品
    compare: 并排比较几套配装
    patterns: 不同站位会引出敌人的哪些招
    verdict: 某种应对对某次攻击有效吗？
    matchup: 敌人每一招的所有应对方式
    answers: 某一招怎么应对
    matchups: 各角色对所有敌人
    windows: 何时按键
    fight: 几下击杀，几下致死
    damage: 单个招式的伤害及计算过程
    exchange: 逐击推演一连串攻防
    moves: 筛选角色或敌人的招式
    topic: 术语的含义
    corrections: 填写表格，看看会改变什么
    punish: 打中正在出招的对手
    mirror: 反射的飞行物公平吗？
    special: 能量槽及其发动的招式
  group:
    defence: 防守
    damage: 伤害
    reference: 资料
    otherGames: 给设计者：其他游戏的规则
cell:
  move: "{name}{idle, select, true {（非攻击）} other {}}"
  parts: "{count, plural, other {第{numbers}段}}"
  somePart: 至少一段
  count: "{of}段中的{count}段"
  citation: "[{marks, join, commas}]"
  withMove: 用「{move}」
  withDodge: 用完美闪避
  how: "{move}{part, select, none {} other {第{part}段}}{share, select, none {} other {，动作的{share}}}"
  reason:
    NO_SUCH_MOVE: "{sure, select, true {没有这一招} other {招式未知}}"
    NO_SUCH_PART: "{sure, select, true {没有这一段} other {该段未知}}"
    OWNS_COUNTER: "{sure, select, true {} other {可能}}不会反击"
    IN_MOVE: "{sure, select, true {} other {可能}}没有可用招式"
    WINDOW: "{sure, select, true {没有窗口} other {窗口未知}}"
    COUNTERABLE: "{sure, select, true {} other {可能}}不可反击"
    PRIORITY: 优先级{sure, select, true {太高} other {未知}}
    AUTO_LOCK: "{sure, select, true {超出范围} other {范围未知}}"
    HAS_BOX: "{sure, select, true {} other {可能}}没有弹反判定框"
    FACING: "{sure, select, true {没有正对} other {朝向未知}}"
    PARRYABLE: "{sure, select, true {} other {可能}}不可弹反"
    REFLECTABLE: "{sure, select, true {不可反射} other {飞行物类型未知}}"
    TARGETED: "{sure, select, true {不是它的目标} other {目标未知}}"
    HAS_GUARD: "{sure, select, true {} other {可能}}不会格挡"
    STAMINA: 精力{sure, select, true {耗尽} other {未知}}
    BLOCKABLE: "{sure, select, true {} other {可能}}不可格挡"
    GUARD_HOLDS: "{sure, select, true {会} other {可能}}被破防"
    HAS_BEAT_BACK: "{sure, select, true {} other {可能}}不会迎击"
    AVOIDABLE: "{sure, select, true {照样即死} other {即死}}"
    DISPUTED: wiki和游戏脚本说法不一
    HAS_DODGE: "{sure, select, true {} other {可能}}不会闪避"
label:
  whole: "{figure, number, integer}"
  list: "{items, join, commas}"
  against: "{hero}对{enemy}"
  labelled: "{label}：{text}"
  rowName: "{name}{part, plural, =1 {} other {第#段}}"
  phases: 第{phases, join, commas}阶段
  atLevel: "{level}级"
  partNumber: 第{part}段
  partCount: "{count}段"
  move: 招式
  hero: 角色
  enemy: 敌人
  damage: 伤害
  level: 等级
  phase: 阶段
  trophies: 战利品
  statuses: 状态
  perStamina: 每点精力伤害
  stats: 属性
  talents: 天赋
  moves: 招式
  heroes: 角色
  bosses: Boss
  matchups: 对阵
  glossary: 术语表
  caveats: 注意
  whenToPress: 按键时机
  usesToKill: 几次击杀
  usesToWeaken: 几次打虚弱
  usesToDie: 几次致死
  throughBlock: 格挡后伤害
  unblockable: 不可格挡
  ifBlockable: 假定可格挡
  guardBreaks: 会被破防
  unknown: 未知
  disputed: 有争议
  inShort: 要点
  otherEnemies: 其他敌人
  nextTalent: 下一个该学的天赋
  needsTalent: 需要天赋「{talent}」
  talentLevel: "{talent}{level, plural, =1 {} other {（#级）}}"
  rulesUsed: 规则依据：{rules, select, ARTICLE {wiki} GAME {游戏脚本} other {wiki和游戏脚本}}。
  element:
    fire: 火焰
    poison: 毒
    arcane: 奥术
    dark: 暗影
    pierce: 穿刺
  rules:
    BOTH: wiki和游戏脚本
    ARTICLE: wiki的规则
    GAME: 游戏脚本
  attribute:
    strength: 力量
    dexterity: 敏捷
    vigor: 体力
    intellect: 智力
    vitality: 强韧
    endurance: 耐力
  stat:
    hp: 生命
    stamina: 精力
    attack: 攻击
    defence: 防御
    critRate: 暴击率
    critDamage: 暴击伤害
    sanity: 理智
    power: 能量
    poise: 韧性
    staminaRegen: 精力恢复速度
    fireResistance: 火焰（元素）抗性
    poisonResistance: 毒抗性
    arcaneResistance: 奥术抗性
    darkResistance: 暗影抗性
    pierceResistance: 穿刺抗性
    vsHuman: 对人类伤害
    vsBeast: 对野兽伤害
    vsSendril: 对污秽伤害
  code:
    OTHER: 其他
    PHYSICAL: 物理
    FIRE: 火焰
    POISON: 毒
    ARCANE: 奥术
    DARK: 暗影
    PIERCE: 穿刺
    SCARS: 伤痕
    RESISTANCE: 抵抗
    NIGHTMARE: 噩梦
    FREE: 免费
    CHIPPED_IMMUNDUS: 秽石碎片
    IMMUNDUS: 秽石
    IMMUNDUS_CRYSTAL: 秽石水晶
    IMMUNDUS_DIAMOND: 秽石宝钻
    SEA_TOOTH_BONE: 海骨石
    ACHIEVEMENT: 成就
  name: "{named}"
  category: "{category, select, art {战技} backstab {偷袭} counter {反击} dodge {闪避} execution {处决} heavy {重攻击} item {道具} light {轻攻击} plunge {下落攻击} stance {架势} utility {辅助} other {{category}}}"
page:
  site: 站点
  colophon: Riposte是非官方的粉丝项目。《帕斯卡契约》归TipsWorks所有，TipsWorks与本项目无关。内置数值出自{wiki}的作者，由语言模型抄录，未经游戏实测。
  wiki: wiki
  chapter: "{chapter, select, none {{expansion, select, true {DLC} other {其他}}} other {第{chapter}章}}"
  storyChapter: "{chapter, select, none {{name}} other {第{chapter}章 {name}}}"
  storyFight: "{level}级 · {heroes, join, commas}"
  storyLevels: 等级是我们对多数玩家届时进度的估计，不是官方建议。
  whatToFear: 要小心的招式
  weaknesses: 弱点
  course: 战斗流程
  heroesBestFirst: 角色（按推荐排序）
  whatAttacksDeal: "{hero}各招的伤害"
  assumes: 计算前提
  otherMoves: 其他招式
  everyAttack: 全部攻击
  answer:
    COUNTER: "{count, plural, other {用反击应对}}"
    PARRY: "{count, plural, other {用弹反应对}}"
    REFLECT: "{count, plural, other {用反射应对}}"
    BLOCK: "{count, plural, other {用格挡应对}}"
    BEAT_BACK: "{count, plural, other {用迎击应对}}"
    DODGE: "{count, plural, other {用闪避应对}}"
  damage: "{damage, number, integer}点伤害"
  killsIn: "{uses}次致死"
  probablyUnblockable: 多半不可格挡
  uses: "{count}次"
  winsWhole: 用{uses}{move}可获胜{caveat, select, none {} other {，{caveat}}}
  rounds: "{count}轮"
  winsInRounds: 打{rounds}可获胜，每轮以处决收尾
  stages: "{count}个阶段"
  winsUncounted: 打完{stages}可获胜，所需次数无法全部算出
  scoreFor: 按{level}级的{hero}计算{isEstimate, select, true {，这是我们对这一战等级的估计} other {}}。
  usesForBar: 几次打空血条
  leastToFlinch: 至少{hits}下才能打出硬直
  killsAbnormalIn: 异常状态下{uses}致死
  youDie: 挨{uses}{move}就会死{caveat, select, none {} other {，{caveat}}}
  yourAttack: 你的攻击
  theirAttack: 敌人的攻击
  weakensIn: "{uses}打出虚弱"
  perStamina: 每点精力{damage}点伤害
  throughBlock: 格挡后仍受{damage, number, integer}点伤害{sure, select, true {} other {（假定可格挡）}}
  resistances: 抗性
  percent: "{share, number, percent}"
  moveFigures: 每一下的伤害（未计防御）为攻击力乘以该比例再加威力，并造成所列的削韧。
  talentsOwned: 天赋：已学{owned}/{of}
  talentOwned: "{of, plural, =1 {已学} other {{level}/#级}}"
  talentLevels: "{of, plural, =1 {} other {共#级}}"
  ownedFromStart: 开局自带
  stones: "{stone}{count, plural, =1 {} other {×#}}"
  path: "{steps, join, then}"
  price: 花费{cost}
  unmodelled: 这里的数值都没有计入它本身的效果。
  theOthers: 其余{count}项
  timingOf: "{window}。{timing}"
  youPress: 按键
  moveEnds: 招式结束
  partStarts: 该段开始
  partEnds: 结束
  needs: 需要{talents}
  some: "{some, select, attacks {部分攻击} other {部分段}}"
  odds: （{tenths}成把握）
  lead: "{label}："
  byMove: "{hero}对{enemy}，逐招列出"
  notAnAttack: 不是攻击
  useless: "{hero}对这些招式都无法{mechanics, list, or}。"
  shares: “前四分之一”“12%～26%”等指你自己招式中的一段，敌人的攻击必须落在其中。它不是秒数。
  bases: 把握的依据
  square: "{count}/{of}：{hero}对{enemy}"
  enemySize: "{parts}段{boss, select, true {，Boss} other {}}"
  metAt: 出现在{places}。
  whereToStand: 站位
  whenToHit: 还手时机
  whatToBring: 该带什么
  phases: 各阶段的变化
  absentHeroes: 无法出战的角色
  withCriticals: 计入暴击平均{damage, number, integer}
  killsOutright: 即死
  ownAnswers: "{count, plural, other {需要特殊应对}}"
element:
  loading: 正在加载对阵表……
  credit: 来自非官方粉丝项目{riposte}。
  failed: Riposte：{cause}
  noAnswer: "{address}没有响应。"
  needsSides: <{tag}>需要同时指定defender和attacker。
  notAName: "{attribute}必须是名称或数字，不能是“{given}”。"
site:
  title: 《帕斯卡契约》战斗攻略
  about: 《帕斯卡契约》全敌人打法：小心什么、怎么应对、何时按键。
  question: 你卡在谁那里了？
  dataset: 根据数据集{version}生成，{link}。
  datasetLink: 点此查看JSON
  calculator: 计算器
  calculatorAbout: 用你自己的配装试算任意敌人。本页加载后可离线使用。
  needsScript: 计算器需要JavaScript，其他页面不需要。
  grid: 各角色能应对每个敌人的多少段攻击。显示为范围的，表示只能确定到这个程度。
  glossary: 几句话讲清《帕斯卡契约》的各项机制和数值槽。
  againstBosses: "{hero}对各Boss"
  againstOthers: 对其他敌人
  forHero: 按{hero}计算。{calculator}，或查看{figures}。
  tryBuild: 试试你自己的配装
  enemyFigures: 该敌人的数值
  everyDefence: 每一招的各种应对方式
  asPicture: 本表的图片版
  moveFigures: 全招式数值
  timelines: 时间轴
calculator:
  loading: 正在加载资料……
  notLoaded: 资料加载失败：{cause}
  journey: 周目
  anyPhase: 任意
  attributes: 属性
  casual: 休闲模式
  abnormal: 异常状态
  weakPoint: 命中弱点部位
  owned: 已学
  notOwned: 未学
  equipment: 战利品和状态
  enhancement: 强化等级写在名称后面，如：灾难之爪 +5。
  slot:
    trophies: 战利品{slot}
    statuses: 状态{slot}
  yourAttacks: 你的攻击
  theirAttacks: 敌人的攻击
report:
  offers: 试试：
  readAs: 理解为 GET {path}
  title:
    verdict: "{answer}：{defender}对{attacker, select, none {陷阱} other {{attacker}}}，{mechanic}{move, select, none {} other {，{move}}}{part, select, none {} other {，第{part}段}}{fraction, select, none {} other {，时点{fraction}}}"
    matchup: 对阵：{defender}对{attacker}
    matchups: 对阵
    answers: 如何应对{attacker}{move, select, none {} other {：{move}}}
    windows: 攻击该落在何时
    damage: 伤害{attacker, select, none {} other {：{attacker}}}{defender, select, none {} other {（对{defender}）}}
    guide: 攻略：{enemy}{phase, select, none {} other {第{phase}阶段}}{hero, select, none {} other {，用{hero}}}
    fight: 战斗：{hero}（生命{heroHp, select, none {未知} other {{heroHp}}}）对{enemy}（生命{enemyHp, select, none {未知} other {{enemyHp}}}）
    moves: 招式
    talents: 天赋
    story: 剧情流程
    patterns: 出招范围图：{enemy}第{phase}阶段
    plan: 配装方案：{level}级的{hero}{enemy, select, none {} other {对{enemy}}}
    items: 道具
    trophies: 战利品
  heading:
    reading: 我的理解
    timing: 按键时机
    basis: 把握多大
    checks: 判定条件
    parts: 各段
    outcome: 结果
    ifItWorks: 如果成功
    related: 相关
    caveats: 注意
    assumed: 前提
    leftOut: 未计入
    bestFirst: 按推荐排序
    advice: 打法
    threats: 要小心
    weaknesses: 弱点
    phases: 阶段
    heroes: 角色（按推荐排序）
    attacks: 你的攻击（伤害从高到低）
    attacksOnYou: 敌人的攻击（伤害从高到低）
    points: 加点收益
    numbered: 各项及编号
    disputed: 有争议
    more: 更多
    questions: 可以这样问
    win: 取胜之道
    orders: 如何防守
    distances: 站位
    openings: 还手时机
    items: 该带什么
    sanity: 理智
    hazards: 场地伤害
    execution: 处决
    bands: 按距离
    reactions: 应激招式
    sources: 战利品的获得方式
    otherBuilds: 其他配装
  clauses: "{texts, join, semicolons}"
  pair: "{defender}对{attacker}"
  moves: "{count, plural, other {招式{numbers}}}"
  partsOfMove: 招式{move}{parts}
  noAnswer: 无法应对
  way: "{mechanic}{remarks, select, none {} other {（{remarks, join, commas}）}}{citation, select, none {} other {{citation}}}"
  wayOf: "{heroes, list, or}：{way}"
  window: 第{part}段，{band}：{share}{isDisputed, select, true {（有争议）} other {}}
  part: 第{part}段
  harmless: 无攻击判定
  unknown: 未知：{facts, join, semicolons}
  working: 原始攻击{raw}×穿防系数{factor}{steps, select, none {} other {{steps, join, sentences}}}={damage}{hits, plural, =1 {} other {，共#次}}
  step: ×{multiplier}
  kills: "{damage, select, none {伤害未知} other {{damage}点伤害{uses, select, none {} other {，{uses}次致死}}}}"
  empties: "{damage, select, none {伤害未知} other {{damage}点伤害{uses, select, none {} other {，{uses}次打空一条血}}}}"
  whenAbnormal: 异常状态下{uses}次
  killsOutright: 即死
  everyAttack: 所有攻击
  everyAttackBut: 除{moves}外的所有攻击
  damage: "{damage}点伤害"
  unblockable: 不可格挡
  probably: 多半{flags}
  flag: "{flag, select, counterable {可反击} parryable {可弹反} reflectable {可反射} other {可格挡}}"
discord:
  busy: 我现在太忙了，请过一分钟再问。
  more: ……还有{count}项
  gameRules: 按游戏脚本
  talentsGiven: "{preset, select, all {全部天赋} none {无天赋} starting {初始天赋} other {{count}个自选天赋}}"
  name: "{thing}"
  dataset: 数据集{version}
  noCommand: 没有这条命令。机器人的管理员可能需要重新注册命令。
  slow: 耗时超过了Discord的等待上限，请过几秒再试。
  stale: 这张卡片已失效，请重新运行命令。
  noButtons: 请求太长，无法附带按钮。缩短后即可查看其余内容。
  assumedHero: 这里按{hero}计算，可在下方改选角色。
  articleRules: 按wiki的规则
  page: "{page}/{pages}"
  button:
    guide: 攻略
    fight: 战斗
    patterns: 范围图
    plan: 配装
    matchup: 对阵
    allPhases: 整场
    back: 返回
    next: 更多
  goal:
    BALANCED: 均衡
    DAMAGE: 伤害
    SURVIVAL: 生存
  menu:
    hero: 选择你的角色
    move: 查看某一招
    page: 跳转到……
  commandName:
    ask: 提问
    counter: 反击
    matchup: 对阵
    answers: 应对
    guide: 攻略
    fight: 战斗
    plan: 配装
  optionName:
    question: 问题
    defender: 防守方
    attacker: 攻击方
    hero: 角色
    enemy: 敌人
    move: 招式
    part: 段
    using: 所用招式
    fraction: 时点
    duration: 时长
    counterable: 可反击
    priority: 优先级
    level: 等级
    journey: 周目
    phase: 阶段
    rules: 规则
    goal: 目标
    owned: 已有战利品
    talents: 天赋
    trophies: 战利品
    statuses: 状态
    casual: 休闲模式
    abnormal: 异常状态
    hp: 生命
    attack: 攻击
    defence: 防御
    strength: 力量
    dexterity: 敏捷
    vigor: 体力
    intellect: 智力
    vitality: 强韧
    endurance: 耐力
  command:
    ask: 用日常语言提问《帕斯卡契约》的战斗问题
    counter: 某次攻击能不能反击？
    matchup: 防守方如何应对攻击方的每一招
    answers: 各角色应对某次攻击的方法，按推荐排序
    guide: 敌人攻略：小心什么、用谁、何时按键
    fight: 你几下能打死敌人，敌人几下能打死你
    plan: 最适合你的角色的加点和战利品
  option:
    level: 你的等级。不填则按剧情进度估计
    exactLevel: 你的等级
    planEnemy: 针对哪个敌人。不填则针对后续Boss
    goal: 配装的目标
    owned: 可选的战利品，用逗号分隔。不填则为届时能获得的全部
    defender: 应对攻击的一方，如泰伦斯
    attacker: 发起攻击的一方，如圣父
    move: 攻击方的招式，填名称或编号
    talents: all（默认）、starting、none，或用逗号分隔的天赋名称或id
    rules: 两个来源不一致时以哪个为准
    journey: 第几周目，从1开始
    phase: 敌人的第几阶段
    ownTalents: 你的天赋名称，用逗号分隔。不填则为初始天赋
    trophies: 你的战利品名称，用逗号分隔
    statuses: 你身上的状态，如腐蚀
    casual: 是否为休闲模式？
    abnormal: 是否处于异常状态？
    hp: 属性页上显示的生命
    attack: 属性页上显示的攻击
    defence: 属性页上显示的防御
    question: 例如：泰伦斯能反击圣父的投技吗？
    fraction: 防守方的动画播放到哪里，如0.2或20%
    part: 攻击方招式的某一段
    using: 防守方的招式，填名称或编号
    duration: 防守方的动画持续几秒
    counterable: 假设这次攻击可反击或不可反击
    priority: 假设这次攻击是这个优先级
    advisedHero: 你的角色，用于给出每一招的应对建议
    hero: 你的角色，如泰伦斯
    enemy: 你的对手，如圣父
    attribute: 你的{attribute, select, strength {力量} dexterity {敏捷} vigor {体力} intellect {智力} vitality {强韧} other {耐力}}
topic:
  whoHas: "{count, plural, other {{everyone, select, true {所有角色都会。} other {会这一手的有{heroes}。}}}}"
  forHero: "{hero}{value, select, none {未知} other {{value}}}"
  span: "{min, select, none {未知} other {{max, select, none {{min}} other {{min}～{max}}}}}"
  counter:
    title: 反击
    summary: 反击会化解攻击并回击。它没有专门的按键：攻击必须落在你某个招式的反击窗口内，本身可反击，且优先级低于该招式。{whoHas}
    more: 敌人必须在你正面近处。多数攻击被反击后，出招者还会陷入硬直，回击也会削减虚弱槽。
    question: 维奥拉的反击时机是什么？
  parry:
    title: 弹反
    summary: 弹反是用武器上的判定框拦下正面的挥击，要求攻击可弹反，且落在弹反窗口内。{whoHas}{disputed, select, none {} other {游戏脚本从不为{disputed}开启这个窗口，所以别指望它。}}虚弱槽不高于{resilience}的敌人被弹反后通常会陷入虚弱。
    more: 判定框需要天赋：{talents}。与优先级无关。
    question: 贝妮塔能弹反哪些Boss？
  reflect:
    title: 反射
    summary: 飞行物碰到弹反判定框就会被反射回去。{whoHas}对直线、抛物线、弹跳和追踪类飞行物有效，如箭和弩矢；对光束、锁链和投掷武器无效。
    more: 判定框存在的任何时刻都行，所以比弹反容易。少数敌人的飞行物无法反射。
    question: 伊琳娜能反射射箭怪的瞄准射击吗？
  block:
    title: 格挡
    summary: 格挡是消耗精力，挡下来自正面的可格挡攻击。{whoHas}重击可能漏过伤害或造成破防，不可格挡的攻击则直接无视格挡。
    more: 格挡能免除削韧，但免不了虚弱伤害。
    question: 圣父的哪些攻击不能格挡？
  perfectGuard:
    title: 完美格挡
    summary: 完美格挡是在架势刚起手时挡下攻击。它不会被破防，漏过的伤害减半，也不会耗掉最后1点精力。攻击本身仍须可格挡。
    question: 泰伦斯的格挡时机是什么？
  guardBreak:
    title: 破防
    summary: 每次攻击都有破防值，与你的格挡值比较。不超过格挡值就能稳稳挡住；达到两倍会被破防并陷入硬直；达到3.5倍则格挡完全失败。精力或虚弱槽耗尽时也会被破防。
    more: 各角色的格挡值：{guards}。完美格挡不会被破防。
    question: 泰伦斯能格挡圣父的冲撞吗？
  beatBack:
    title: 迎击
    summary: 迎击是时机恰到好处的闪避或攻击，不论优先级和方向都能化解攻击，还有额外奖励。玩家常称之为完美闪避。{whoHas}
    more: 只有特定招式才有这个窗口，而且需要对应的天赋。伊琳娜的闪避只有持双剑时才有。
    question: 伊琳娜的迎击时机是什么？
  dodge:
    title: 闪避
    summary: 闪避起手的一小段是无敌的，即“无敌帧”。这期间任何攻击都碰不到你，投技也不例外，所以要在命中前一瞬按。{whoHas}
    more: 有些即死攻击靠闪避是躲不掉的：请先看{bosses}的攻略。
    question: 维奥拉的闪避窗口是多少？
  priority:
    title: 优先级
    summary: 优先级是每个招式的隐藏数值，决定反击能否成立：你的必须高于对方，相等也不行。敌人攻击的优先级为{enemies, list, or}。各角色的最高值：{heroes}。
    more: 优先级不够，时机再准也没用。弹反、格挡、迎击和闪避不看优先级。
    question: 泰伦斯能反击哪些Boss？
  parryAndCounter:
    title: 弹反还是反击？
    summary: 反击会化解攻击并自动回击，要求优先级高于对方；{counterers}可以反击。弹反只拦下挥击，不看优先级，能让虚弱槽不多的敌人直接虚弱；{parriers}可以弹反。
    more: 同一次攻击可能只吃其中一种。
    question: 篡夺者的哪些攻击可以弹反？
  terrencesParry:
    title: 为什么泰伦斯的格挡不是弹反
    summary: "{hero}的{move}是带反击窗口的防御，不是弹反。要触发反击，必须{talent, select, none {} other {先学会天赋「{talent}」，}}让攻击落在动作的{share}，且攻击的优先级低于{priority}。敌人攻击的优先级为{enemies, list, or}，所以除了最低的一档，时机再准也至多是挡住。"
    question: 泰伦斯反击需要哪个天赋？
  redExclamationMark:
    title: 红色感叹号
    summary: wiki说头顶的红色感叹号表示你的反击窗口已开启。但游戏脚本只在一个未开启的调试开关下才显示它，所以别等它出现。
    more: 无论按哪种说法，它都不是敌人攻击的预警，也不保证成功：攻击仍须可反击且优先级更低。
    question: 泰伦斯的反击时机是什么？
  enemyCounters:
    title: 会反击和弹反的敌人
    summary: 有些敌人会按同样的规则应对你的攻击。会反击的有{counterers}。会弹反的有{parriers}。
    more: 反击是从架势中发动的，所以等架势结束再打，或者用高优先级的招式。
    question: 帕特里克能反击泰伦斯吗？
  windows:
    title: 时机窗口
    summary: 窗口是你自己招式中的一段时间，敌人的攻击必须落在其中。它用动画的比例表示，从0到1：0～0.25就是前四分之一。
    more: 没有资料给出动画时长，所以只有经人实测的招式才会显示秒数和帧数。
    question: 诺伍德的反击窗口是多少？
  poise:
    title: 韧性
    summary: 韧性决定能挨多少打而不硬直。每次命中先削韧性，再削当前招式的霸体，全部削完就会硬直。Boss的韧性为{bosses}，角色初始为{heroes}。
    more: 它和虚弱槽不是一回事，打空虚弱槽才能处决。
    critical: "在招式的霸体期间削光韧性的那一击，只要能暴击就必定暴击。"
    question: 篡夺者有多少韧性？
  resilience:
    title: 虚弱槽、虚弱与处决
    summary: 你的攻击会不断削减敌人的虚弱槽。降到0时敌人陷入虚弱，可以处决。Boss的虚弱槽为{bosses}。反击能削掉一大截；剩余不高于{resilience}时，弹反通常能直接清空。
    more: 敌人起身后，虚弱槽和韧性都会回满。
    exceptions: "{count, plural, other {{bosses}另有规则，请先看攻略。}}"
    question: 怎么把圣父打出硬直？
  stamina:
    title: 精力
    summary: 攻击、闪避和格挡都消耗精力，精力会自行恢复。角色初始为{heroes}。攻击越重，格挡消耗越大，精力耗尽就会被破防。
    question: 诺伍德有多少精力？
  rage:
    title: 怒气
    summary: 怒气靠命中敌人积攒，用来发动角色的特殊攻击。{dearest, select, none {} other {最高要消耗{dearest}点。}}反击和部分迎击也能获得怒气。
    question: 易怒天赋有什么效果？
  sanity:
    title: 理智与异常状态
    summary: 造成伤害会消耗理智：每个敌人的血条对应固定的消耗，有些攻击打中你还会额外削减。降到70%时进入异常状态，属性有升有降，因角色而异。降到一半时陷入崩溃；屏幕上的理智条只显示上面一半，所以这时正好见底。
    bosses: 陷入崩溃会让{bosses}进入下一阶段，生命不足一半的还会回到半血。此后直到战斗结束都无法恢复理智。抢先击杀则可跳过该阶段。
    outside: "在Boss战之外，崩溃在多数主线区域里约100秒后会致死。杀掉出现的分身或在祭坛休息即可解除。"
    more: 想推迟崩溃，可在理智条见底前喝理智药水，或学习天赋「理智」和「虔诚」。状态造成的伤害不消耗理智。被反击化解的攻击不削理智，反击也不恢复理智。
    question: 圣父有几个阶段？
  phases:
    title: Boss战的阶段
    summary: 多数Boss的第2阶段由你的理智触发，而不是看Boss的血量：{bosses}都在你理智条见底、陷入崩溃时转阶段。新阶段会有新招式，防御往往也更高。
    more: "{others}各有自己的转阶段规则，比如换一条血或换武器。每个Boss的攻略里都写了触发条件。"
    question: 篡夺者有几个阶段？
  backstab:
    title: 偷袭
    summary: 偷袭（背刺）是从敌人背后发动的特殊攻击。它对{count}种敌人有效，{bosses, select, none {对Boss都无效} other {Boss中只对{bosses}有效}}。普通攻击打在背后，伤害也比正面高。
    question: 能偷袭长矛兵吗？
  damage:
    title: 伤害与防御
    summary: 原始攻击值等于攻击力乘以招式倍率，再加上威力。防御决定其中有多少生效：防御不低于原始攻击值时为30%，原始攻击值达到防御的十倍时升到90%。{elements, list, or}攻击则用对应抗性代替防御。
    more: 背后命中、暴击和弱点部位各自再乘一个倍数。角色自己的攻击按物理攻击力计算。休闲模式下，角色只受到65%的伤害。
    question: 圣父的冲撞对维奥拉造成多少伤害？
  criticalHits:
    title: 暴击
    summary: 暴击随机触发，造成额外伤害。开局时的暴击率和加成：{starts}。
    start: "{hero}{chance}%（伤害+{bonus}%）"
    question: 维奥拉的暴击率是多少？
  statuses:
    title: 状态
    summary: 中毒、燃烧、流血等状态随每次命中累积，不挨打时逐渐消退，积满后发作。抗性不会减慢累积。被格挡的攻击也会累积。
    example: 例如，{status}会使防御降低{percent}%，持续{seconds}秒。
    question: 伊迪斯的弱点是什么？
  journeys:
    title: 周目与NG+
    summary: 从头到尾通关一遍是一个周目，NG+就是二周目。敌人的属性逐周目提高，到四周目为止。{growth, select, none {} other {二周目Boss的生命是一周目的{growth}倍。}}窗口和优先级不变。
    question: 二周目篡夺者有多少血？
  traps:
    title: 陷阱
    summary: 闪避或迎击能应对任何陷阱。优先级高过陷阱时也可以反击：陷阱的优先级为{traps, list, or}，敌人的为{enemies, list, or}。
    question: 诺伍德能反击陷阱吗？
  talents:
    title: 天赋
    summary: 天赋可解锁招式、提供加成。每名角色都有自己的天赋树，总共{count}个天赋。每升一级花费一块秽石，前置天赋只需1级。与角色等级无关。
    question: 泰伦斯接下来该学哪个天赋？
  uncertain:
    title: 可以、不行和多半
    summary: “可以”或“不行”表示：只要游戏数据与已知情况相符，结论都成立。做不到这一点就算不确定，并会给出把握：8成及以上是“多半可以”，2成及以下是“多半不行”，介于两者之间是“说不准”。
    more: 导入游戏数据表后大多能确定，但wiki和游戏脚本说法不一的除外。
    question: 诺伍德能反击圣父的三连刺地吗？
  disputed:
    title: 有争议的答案
    summary: Riposte的规则有两个来源：wiki的反击条目和游戏自身的脚本。两者答案不同时，会标为不确定并列出双方说法。攻略不会推荐这类打法。
    more: 数值以脚本为准，时机取两者都认可的区间。最大的争议是伊琳娜的弹反：wiki条目推断可行，脚本却从不开启它的窗口。你也可以指定只按其中一个来源回答。
    question: 伊琳娜能弹反圣父的鞭打吗？
  attributes:
    title: 属性
    summary: 每升一级，每名角色获得1点，可加在六项属性之一。体力加生命，耐力加精力，敏捷加暴击，强韧加防御，智力加抗性。哪些属性加攻击因角色而异。
    attack: 最能提升攻击的属性：{attributes, join, semicolons}。
    more: 属性在30左右之前收益最高，超过50后收益很低。上限为99。
    question: 泰伦斯怎么加点？
  levels:
    title: 等级
    summary: 杀敌没有经验，要在祭坛献上骨片来升级。所有角色共用等级，每级各得1点属性点。等级上限为99。
    more: 一周目打{firstBoss}时约为{first}级，打{lastBoss}时约为{last}级。这是按届时能获得的骨片估算的。
    question: 打圣父推荐等级是多少？
  trophies:
    title: 战利品
    summary: 战利品是全队共用的装备，每名角色都能得到加成。可以装备六件：伤痕、抵抗、噩梦各两件。总共有{count}件。
    more: 加成可以叠加，但同组的两件不能同时装备。大多可用黑水石强化，最高+{plus}。
    question: 泰伦斯戴着灾难之爪有多少攻击力？
  party:
    title: 队伍
    summary: 剧情中，队伍由{forced}和最多一名同伴组成。等级、战利品和学天赋用的秽石全队共用，属性和天赋则各自独立。
    joins: 一周目各角色最早可出战的Boss：{arrivals}。
    joinsFor: "{hero}（{boss}）"
    question: 哪个角色最适合打篡夺者？
  healing:
    title: 回血
    summary: 一瓶{potion}恢复基础生命的{share, number, percent}。
    more: "{elixirs}则是每秒少量回复，同一时间只有一种生效。"
    question: 泰伦斯有多少血？
  casual:
    title: 休闲模式
    summary: 休闲模式下你只受到65%的伤害。韧性增加130点，轻攻击打不出你的硬直；精力也多五分之一。
    question: 休闲模式下圣父的冲撞对泰伦斯造成多少伤害？
  bullets:
    title: 维奥拉的子弹
    summary: 维奥拉有白、红、蓝三种子弹，每种弹匣6发。红弹和蓝弹共用少量备弹，会改变攻击的伤害。红弹还会累积流血，用红弹瞄准射击则立刻造成流血。
    more: 她的天赋可以增加备弹，并强化红弹和蓝弹。
    question: 改良弹匣天赋有什么效果？
  unknown: 资料中没有这方面的内容。
dataset:
  notice: Riposte是非官方的粉丝项目。《帕斯卡契约》及其数据归开发商TipsWorks所有，TipsWorks与本项目无关。
trophyEffect:
  "101": 攻击吸血。
  "102": 会伤害装备者。
  "103": 暴击时恢复精力。
  "104": 满血时攻击+{percent}%。
  "105": 半血及以下时攻击+{percent}%。
  "106": 可抵挡一次致命伤害。
  "107": 提供护盾。
  "109": 闪避消耗的精力减少。
  "110": 喝药时获得霸体。
  "111": 自动拾取掉落物。
  "112": 消除脚步声。
  "113": 显示伤害数字。
  "114": 死亡时丢失。
  "115": 免受基塔布地面雾气的伤害。
  "116": 敌人攻击削减的理智减半，但自己攻击消耗的理智不变。
  "118": 半血及以下时物理防御+{percent}%。
  "119": 使装备者保持异常状态。
  "120": 提供少量护盾。
  "121": 异常状态下攻击+{percent}%。
  "122": 异常状态下物理防御+{percent}%。
  "123": 异常状态下各属性抗性+{percent}%。
  "124": 减缓崩溃状态下的流失。
  "125": 低血量时获得更多怒气。
  "126": 半血及以下时各属性抗性+{percent}%。
  "127": 满血时各属性抗性+{percent}%。
  "128": 满血时物理防御+{percent}%。
  "129": 完美闪避时恢复精力。
  "130": 带印记的敌人视为污秽。
  "131": 保护装备者携带的骨片。
term:
  mechanic:
    COUNTER: 反击
    PARRY: 弹反
    REFLECT: 反射
    BLOCK: 格挡
    BEAT_BACK: 迎击
    DODGE: 闪避
  noun:
    COUNTER: 反击
    PARRY: 弹反
    REFLECT: 反射
    BLOCK: 格挡
    BEAT_BACK: 迎击
    DODGE: 闪避
  likelihood:
    YES: 可以
    PROBABLY: 多半可以
    EITHER_WAY: 说不准
    PROBABLY_NOT: 多半不行
    NO: 不行
  tenths: "{tenths}成把握"
  answer: "{likelihood, select, YES {可以} SOME {可以，至少部分段可以} PROBABLY {多半可以（{tenths}成把握）} EITHER_WAY {说不准} PROBABLY_NOT {多半不行} other {不行}}"
  answerInSentence: "{likelihood, select, YES {可以} SOME {至少部分段可以} PROBABLY {多半可以（{tenths}成把握）} EITHER_WAY {说不准} PROBABLY_NOT {多半不行} other {不行}}"
  band:
    COUNTER: 反击窗口
    PARRY_BOX: 弹反判定框
    CLOSE_WINDOW: 弹反窗口
    GUARD: 格挡
    PERFECT_GUARD: 完美格挡
    BEAT_BACK: 迎击窗口
    DODGE: 无敌帧
  attackBand:
    ACTIVE: 攻击判定
    ARMOUR: 霸体
    EXIT: 可再行动
  authority:
    ARTICLE: wiki的反击条目
    GAME: 游戏脚本
  oneSided: "{rules, select, ARTICLE {wiki条目推断有这个窗口，但游戏脚本从不开启它。} other {游戏脚本会开启这个窗口，但wiki条目里没有。}}"
  projectile:
    STRAIGHT: 直线
    PARABOLIC: 抛物线
    MULTI_BOUNCE: 弹跳
    HOMING: 追踪
    BEAM: 光束
    CHAIN: 锁链
    RAY: 射线
    CLAW: 钩爪
    DELAYED_EXPLOSION: 延时爆炸
    THROWN_WEAPON: 投掷武器
  share: "{place, select, WHOLE {全程} FIRST {前{size}} LAST {最后{size}} other {{start, number, percent}～{end, number, percent}}}"
  shareCaption: "{place, select, WHOLE {全程} FIRST {前{size}} LAST {最后{size}} other {{start, number, percent}～{end, number, percent}}}"
  size: "{name, select, TENTH {十分之一} FIFTH {五分之一} QUARTER {四分之一} THIRD {三分之一} HALF {一半} TWO_THIRDS {三分之二} THREE_QUARTERS {四分之三} other {{share, number, percent}}}"
  guardResult: "{perfect, select, true {完美格挡} other {格挡}}{result, select, CLEAN {稳稳挡住} CHIP {能挡住，但会漏一些伤害} BROKEN {被破防} FAILED {失败} HELD {能挡住} other {接下这一击}}"
timing:
  whenToPress: 攻击要落在{isHero, select, true {你} other {{fighter}}}的{isDodge, select, true {闪避} other {「{move}」}}{part, plural, =1 {} other {第#段}}动作的{share}{isMiddle, select, true {之间} other {}}，所以要{lead, select, JUST {在命中前一瞬} MOMENT {稍微提前} WELL {提前较多} other {在命中前{seconds}秒}}{isPressed, select, true {按键} other {出招}}{frames, select, none {} other {（{frames}）}}
  frames: 每秒30帧时为{at30}帧，60帧时为{at60}帧
  span: "{min}～{max}"
verdict:
  theAttack: 这次攻击
  answered: "{answer}{whatIfs, select, none {} other {（假设{whatIfs}）}}{said, select, none {} other {{isBut, select, true {，但} other {：}}{said}}}"
  deed: "{defender}{likelihood, select, YES {能} PROBABLY {应该能} EITHER_WAY {也许能} PROBABLY_NOT {不太可能} other {无法}}{using, select, none {} other {用「{using}」}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}{target}{ending, select, none {} other {{ending}}}"
  ending:
    reason: ，因为{reason}
    harmless: ；它本身打不到人
    harmlessPart: ，但仅限打不到人的那一段
    swingOnly: ，但仅限挥击，对飞行物无效
    deadly: ，而且不能失手：挨一下就即死
    kills: ，因为它{charges, select, none {} other {充能到{charges}层时}}会造成即死{escapes, select, none {} other {；要{inTurn, select, true {{escapes, join, then}} other {{escapes, list, or}}}}}
    getClear: ，但必须远离{hazards}
    onlyHazard: ，但伤害来自{hazards}
    COUNTER: ，因为己方优先级更高
    PARRY: ，可弹反的挥击都能拦下
    REFLECT: ，这类飞行物能打回去
    BLOCK: ，不会被破防
    BEAT_BACK: ，迎击能化解任何攻击
    DODGE: ，时机对了什么攻击都能躲开
    timed: "{fraction, select, none {，窗口为{window}} other {，时点为{fraction}（窗口为{window}）}}"
  obstacle:
    COUNTERABLE: "{many, select, true {它们都} other {它}}不可反击"
    PRIORITY: "{many, select, true {它们} other {它}}的优先级太高"
    PARRYABLE: "{many, select, true {它们都} other {它}}不可弹反"
    REFLECTABLE: "{many, select, true {它们都} other {它}}没有能打回去的飞行物"
    BLOCKABLE: "{many, select, true {它们都} other {它}}不可格挡"
    GUARD_HOLDS: 会被破防
    AVOIDABLE: "{many, select, true {它们} other {它}}会造成即死"
  exactShare: "{start}%～{end}%"
  mistimed: 攻击落得太{isEarly, select, true {早} other {晚}}；窗口是{defender}「{move}」动作的{share}
  dispute:
    headline: 按游戏脚本，{deed}；wiki则说{likelihood, select, YES {可以} PROBABLY {多半可以} EITHER_WAY {也许可以} PROBABLY_NOT {多半不行} other {不行}}
    sides: 按游戏脚本，{game}；按wiki的反击条目，{article}
    basis: 两个来源说法不一，{isInconclusive, select, true {而脚本本身也有疑点，所以两者同等看待} other {脚本更可信，因为游戏实际运行的就是它}}。
    check: 游戏脚本和wiki的反击条目给出的答案不同。
    whichFact: 游戏脚本和wiki的反击条目哪个对
  sides:
    mark: wiki条目说窗口开启时会显示红色感叹号；按游戏脚本，它从不出现。
    strike: 按游戏脚本，回击和普通攻击一样需要打中，这里的数值假定打中；wiki条目说它必中。
    keep: 按游戏脚本，这一招只化解攻击，然后照常继续；wiki条目说它会转为反击。
    rage: wiki条目说回击命中可多得{rage}点怒气；游戏脚本则把这些怒气给了挨打的一方。
    stagger: 按游戏脚本，这是会清空韧性的“脱力硬直”；wiki条目称之为“弹刀硬直”。
    followUp: wiki条目把对巨型敌人和对其他敌人的两种追击写反了；这里以游戏脚本为准。
    shotStats: 按游戏脚本，飞行物沿用发射者的攻击力；wiki条目推断改用反射者的攻击力。
    parabola: 按游戏脚本，抛物线飞行物会落在前方{metres}米处；wiki条目说它会飞回发射者。
    discount: 按游戏脚本，该天赋降低所有格挡的精力消耗；wiki条目说只对完美格挡有效。
  kill:
    unstoppable: 它直接致死，没有可供闪避、格挡或化解的攻击判定
    unknown: 它会造成即死，而没有资料说这样能防住
    stopsFact: 这样能否防住即死
    stopsCondition: 这样也能防住即死
  noAttack:
    is: "{move}{subject, select, none {不是攻击} other {{subject, select, HEAL {是回血} GUARD {是防御} COUNTER_STANCE {是挨打就还手的防御架势} SUMMON {是召唤} BUFF {是强化} STANCE {是架势} REST {是休息} other {只是位移}}，不是攻击}}"
    headline: 没有什么可{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}的，因为{why}
  hazard:
    warning: 它会带来{hazard}{escapes, select, none {} other {：要{escapes, list, or}}}。
  target:
    it: "{isPartial, select, true {其中一部分} other {这一招}}"
    share: "{target}中的{isExact, select, true {} other {至少}}一部分"
    attacks: "{attacker}的攻击"
    move: "{attacker, select, none {} other {{attacker}的}}{move}{part, select, none {} other {第{part}段}}"
    anyPart: "{target}的任何一段"
    anyAttack: "{attacker}的某次攻击"
    trap: 陷阱{trap}
    traps: 陷阱
    theTraps: 陷阱
  absent:
    moves: "{attacker}没有任何招式"
    briefly: "{attacker}没有招式{move}{part, select, none {} other {的第{part}段}}"
    move: "{count, plural, other {{attacker}没有招式{move}（只有招式{numbers}）}}"
    part: "{move}没有第{part}段（共{count}段）"
    unchecked: 没有这样的攻击可供判断
  and: "{first}；{second}"
  forInstance: 例如，{clause}
  parts: "{count, plural, other {第{numbers}段}}"
  partsOfMove: 招式{move}{parts, select, none {} other {（{parts}）}}
  moreMoves: 另外{count}招的部分段
  coversAll: 全部{count}{things, select, TRAPS {种陷阱} ATTACKS {段攻击} other {段}}都是如此。
  coversSome: "{of}{things, select, TRAPS {种陷阱} ATTACKS {段攻击} other {段}}中，{isExact, select, true {} other {至少}}对{count}{things, select, TRAPS {种} other {段}}有效{known, select, ALL {：{parts}} SOME {，包括{parts}} NONE {，但没有资料说明具体是哪些} other {}}。"
  takesTalents: "{count, plural, other {需要天赋{talents}。}}"
  hitsFor: "{attack}的伤害为{damage}{guardBreak, select, none {} other {，破防值为{guardBreak}}}{caveat, select, none {} other {，{caveat}}}"
  breaksGuard: "{attack}的破防值为{guardBreak}"
  yesIf: "{target, select, none {} other {对{target}，}}满足以下条件就可以：{conditions, join, semicolons}{isPerPart, select, true {（有一段满足即可）} other {}}。"
  remedy:
    TABLES: 导入游戏数据表即可确定。
    CORRECTION: 公开的游戏数据表无法确定这一点，但可以提交勘误。
    MIXED: 导入游戏数据表能确定一部分，其余要靠勘误。
  import:
    TABLES: 游戏数据表或勘误
    SKILL_DATA: 含ES_SkillData.lua的游戏数据表，或勘误
    CORRECTION: 勘误
    NOTHING: 无，只有进游戏实测才能确定
  postscript: "{clause}{results, select, none {} other {（{results, join, semicolons}）}}。"
  related: "{mechanic}：{answer}"
  unknown: 尚不清楚{fact}
  unknownWhether: 尚不清楚{fact}{count, select, none {} other {；{count}}}
  whatIf:
    flag: 它{holds, select, true {可} other {不可}}{flag, select, counterable {反击} parryable {弹反} other {格挡}}
    priority: 它的优先级为{values, list, or}
    usingPriority: "{defender, name, its}优先级为{priority}"
    projectile: 它是{kinds, list, or}类飞行物
    guardBreak: 它的破防值为{guardBreak}
    usingGuard: "{defender, name, its}格挡值为{guard}"
  assumed:
    neededTalents: "{defender}拥有初始天赋，以及此处所需的其他天赋。"
    levelStats: "{fighter}（{level}级）"
    prerequisites: "{defender}还拥有初始天赋和所列天赋的前置天赋。"
    timing: 时机完美。
    stats: 数值按{blocks}的属性计算{isBarFull, select, true {，攻击方虚弱槽全满} other {}}，不计暴击。
    statBlock: "{fighter}（{context, select, none {初始} other {{context}}}）"
    close: 攻击方离得很近，不到{metres}米。
    position: 攻击方在{defender}的{isSideways, select, true {左侧} other {正面}}。
    blockedHits: "{defender}已在此架势中挡下{hits}次攻击。"
    facing: 双方面对面。
    size: 攻击方体型未知，所以显示的是对普通体型敌人的追击。
    targeted: 飞行物瞄准的是{defender}。
    front: 攻击来自正面。
    stamina: "{defender}精力全满。"
  caveat:
    otherRules: 按{authority}，答案是“{answer}”{why, select, none {} other {：{why}}}。
    harmless: 这只适用于打不到人的那一段，不涉及该招留下的场地伤害。
    note: "{move}：{note}"
    wholeMovePower: 攻击威力取自wiki给整招的单一数值，未必适用于每一段。
    pooled: 这个概率是汇总许多单位得出的，对这一个未必成立。
    misfit: "{attacker}的已知数据与公布的总数对不上，所以不据此推断优先级。"
    disputedWindow: wiki条目说{defender}的{move}有一个优先级更高的反击窗口。这与游戏动画数据矛盾，所以不予计入。
    talentTree: 按数据字面理解，只有天赋{parent}还不能弹反：判定框需要它的后续天赋「{talent}」。这一点未经游戏实测。
    inferredWindow: 弹反窗口是推断出来的：wiki条目认为弹反曲线平滑上升，而游戏脚本按阶梯读取。
    ranged: 这是远程攻击。无论标记如何，弹反只能拦下近战挥击；飞行物请看反射。
    parriersStats: “反射的飞行物改用反射者的属性”是wiki条目的推断；游戏脚本沿用发射者的属性。
    guardBreak999: wiki把破防值999称为不可格挡。
    wholeMoveGuardBreak: 破防值取自wiki给整招的数值，未必适用于每一段。
    beatBackDodge: "{defender}的闪避以迎击窗口起手，可化解攻击；之后的一段才有无敌帧。"
    INFERRED_TALENT: "{defender}的迎击来自天赋{talents}，这只是反击条目的推断；游戏的天赋表印证了这一点。"
    UNTRACED_MOVE: 反击条目没有查明{defender}的{move}是哪一招；名称取自{defender, name, its}wiki页面。
  chance:
    evenReason: 没有资料能说明
    even: 没有资料能说明，所以按五五开计。
    countReason: "{attacker, name, its}{rows}段攻击中有{total}段可{flag, select, counterable {反击} parryable {弹反} other {格挡}}"
    ordinary: "{count}，而普通攻击最有可能在其中。"
    unusualReason: 它不是普通攻击
    unusual: "{count}，但普通攻击比这一招更有可能在其中。"
    unlikelyReason: 资料不支持这一点
    unlikely: "{count}，但这一招要么不带攻击，要么据称不吃这一套。"
    priorityReason: "{all}段同类攻击中有{beaten}段优先级够低"
    trapPriority: "{all}种陷阱中有{beaten}种优先级低于{by}。"
    priority: "{pool, select, none {{attacker}} heroes {汇总多名角色来看，} other {汇总多种敌人来看，}}{isRest, select, true {其余} other {}}{all}段可反击的攻击中，有{beaten}段优先级低于{by}。"
    talentReason: 对应天赋据称不解锁任何招式
    talent: 据称在游戏数据表里，反击天赋没有可解锁的招式。
  move:
    needsTalent: "{subject}需要天赋{talents, list, or}"
    noneWith: "{defender}没有带{mechanic, select, COUNTER {反击窗口} BLOCK {格挡架势} BEAT_BACK {迎击窗口} DODGE {闪避} other {弹反判定框}}的招式"
    lacked: "{defender}没有招式{move}{part, select, none {} other {的第{part}段}}"
    isIn: "{defender}正在使用{move}"
  window:
    name: "{kind, select, GUARD {格挡窗口} PERFECT_GUARD {完美格挡窗口} DODGE {无敌窗口} PERFECT_DODGE {完美闪避窗口} other {窗口}}"
    none: 没有可开启的{window}
    timesFact: "{move}的{window}"
    condition: 攻击落在{window}内
    lacked: "{move}没有{window}"
    open: "{defender}的{window}在{times}开启"
    at: "{defender}的{window}（{times}）在{fraction}时{isOpen, select, true {开启} other {关闭}}"
  flag:
    count: "{attacker}的{rows}段攻击{isAll, select, true {全都可} other {{total, plural, =0 {都不可} other {中有#段可}}}}{flag, select, counterable {反击} parryable {弹反} other {格挡}}"
    has: "{attack}{holds, select, true {可} other {不可}}{flag, select, counterable {反击} parryable {弹反} other {格挡}}"
    given: 按你的设定，{clause}
    claimed: "{isStated, select, true {据wiki所说，} other {按wiki的攻击表，}}{clause}{isPartial, select, true {，至少部分如此} other {}}"
    hasFact: "{attack}是否可{flag, select, counterable {反击} parryable {弹反} other {格挡}}"
    byCounting: "{count}，结合已知数据可推出这一段{holds, select, true {可} other {不可}}{flag, select, counterable {反击} parryable {弹反} other {格挡}}"
    oneOfThese: "{count}，所以这{rows}段中至少有一段可以"
    trap: 陷阱没有禁止这样做的标记
  counter:
    move: "{defender}的反击{number, aside}"
    lacked: "{defender}没有反击招式{number, aside}"
    disputed: "{fact}尚有争议"
    unlockedFact: 是否有天赋解锁{move}
    unlockedCondition: 有天赋能解锁反击
    costFact: "{move}的精力消耗"
    costCondition: 它不消耗精力
    talentFact: "{move}是否需要天赋"
    talentCondition: 它不需要天赋
    unpaid: "{move}要消耗精力，而精力已耗尽"
    unlocked: "{move}{talents, select, none {不需要天赋} other {由天赋{talents}解锁}}"
    locked: "{move}需要天赋，却没有天赋能解锁它{talent, select, none {} other {：数据表中{talent}一行没有写任何招式}}"
    ITSELF: "{move}本身就是反击，不能再次反击"
    KEEP: "{move}是“保持型”招式，不能反击陷阱"
    BLOCKS: 一周目时，{move}要先挡下{hits}次攻击才会反击
    anyDistance: 反击陷阱不限距离
    noDirection: 距离为0米时无法判断攻击方的方向，自动锁定会失败
    outOfRange: 攻击方在{distance}米处，超出了自动锁定范围（{range}米以内）
    cone: "{distance, select, none {近身时} other {相距{distance}米时}}，自动锁定要求偏离{defender}的{isSideways, select, true {左侧} other {朝向}}不到{angle}度，而{isTrap, select, true {陷阱} other {攻击方}}{bearing, select, none {视为在此范围内} other {位于{bearing}度}}"
    landsOnBlock: 没被反击的攻击如果可格挡，会被{defender}挡下
    areParries: "{isNamed, select, true {{defender}的} other {{defender, name, its}}}“反击”招式其实是弹反"
  priority:
    of: "{attack}的优先级为{priority}"
    ofTraps: "{isOne, select, true {该} other {}}陷阱的优先级为{values, list, or}"
    ofParts: "{attacker, select, none {敌人} other {{attacker}{isRest, select, true {其余} other {}}}}可反击的攻击，优先级为{values, list, or}"
    unknown: 攻击的优先级未知
    compared: "{theirs}，而{defender}的优先级（{known, select, EXACT {{min}} RANGE {{min}～{max}} other {未知}}）{status, select, PASS {更高} SOME {至少高过其中一个} FAIL {没有更高} other {必须更高}}"
    anyMove: "{defender}的招式"
    valueFact: "{move}的优先级"
    below: 它的优先级低于{priority}
    belowMove: 它的优先级低于{move}
    beatsParts: "{defender, name, its}优先级为{priority}，{attacker}的{of}段攻击中{count, plural, =0 {一段也压不过} other {能压过#段}}{rest, select, none {} other {；{rest}}}"
    beatsPooled: "{defender, name, its}优先级为{priority}，在{pool, select, heroes {所有角色} other {所有没有单独统计的敌人}}的{of}段攻击中能压过{count}段"
    beatsTraps: "{defender, name, its}优先级为{priority}，{of}种陷阱中能压过{count}种{rest, select, none {} other {；{rest}}}"
    unbeaten: 优先级为{priority}的有{count}个
    uncounterable: 不可反击的有{count}个
  parry:
    noBox: "{defender}没有弹反判定框"
    box: "{move}{holds, select, true {有} other {没有}}弹反判定框"
    takenToFace: 视为双方面对面
    facings: 双方朝向相差{degrees}度，{holds, select, true {超过了} other {而弹反要求超过}}90度
    isBlock: "{isNamed, select, true {{defender}的} other {{defender, name, its}}}{move}只是带反击窗口的防御"
  reflect:
    optsOut: "{attacker}的脚本禁止反射{isEvery, select, true {任何} other {这个}}飞行物"
    noShot: "{attack}不发射飞行物"
    kind: "{kind}类飞行物{holds, select, true {可} other {不可}}反射"
    unknownKind: 数据表没有说明{attack}{isRanged, select, true {} other {有没有飞行物、}}是哪类飞行物
    kindFact: "{attack}的飞行物类型"
    targeted: "{defender}{holds, select, true {是飞行物的目标之一} other {不是飞行物的目标，而友军的飞行物不会被反射}}"
  block:
    stance: "{move}{holds, select, true {是} other {不是}}格挡架势"
    stanceFact: "{move, select, none {{defender}是否有} other {{move}是否为}}格挡架势"
    stanceCondition: "{defender}有能挡住它的格挡架势"
    unknownTiming: "{defender}的格挡时机未知"
    takenInFront: 视为攻击来自正面
    bearing: 角度为{degrees}度，攻击来自{holds, select, true {正面} other {背后，挡不到}}
    stamina: "{defender}{holds, select, true {还有} other {没有}}精力格挡"
    noGuard: 没有已知的格挡可用来判断
    perfect: 完美格挡不会失败，也不会被破防
    guard: "{defender}的格挡值{guard, select, none {} other {{guard}}}"
    blow: "{guardBreak, select, none {攻击的破防值} other {破防值{guardBreak}}}"
    stands: "{blow}不到{guard}的两倍，挡得住"
    noStamina: 没有精力就挡不住
    overpowered: "{blow}至少是{guard}的两倍"
    exhausted: 格挡会耗尽剩余的{stamina}点精力
    mayStand: 尚不清楚{guard}能否顶住{blow}
    staminaCondition: 格挡后还有精力
    guardCondition: 它的破防值不到{guard}的两倍
    damageFact: 攻击的确切伤害
    guardBreakFact: 攻击的确切破防值
    counterFirst: 在架势的反击窗口内，{defender}能反击的攻击会直接被反击，轮不到格挡
  beatBack:
    flagFact: "{move}是否带迎击标记"
    flagCondition: "{move}带迎击标记"
    works: "{move}能迎击任何优先级的攻击"
    noFlag: "{move}不带迎击标记"
    noTalent: 没有天赋能让{move}迎击
  outcome:
    cancelled: 攻击被化解。
    strikesBack: 攻击被化解，{defender}随即回击{figures, select, none {} other {，造成{figures}}}。
    strikesNobody: 攻击被化解，{defender}随即回击，但没有可打的对象。
    carriesOn: 攻击被化解，{defender}继续使出{move}。
    damage: "{isFloor, select, true {至少} other {}}{damage}点伤害"
    poise: "{poise}点削韧"
    resilience: "{resilience}点虚弱伤害"
    weakened: "{attacker}陷入虚弱。"
    noRebound: 挥击被拦下，但没有硬直：它不带弹刀标记。
    tooResilient: 挥击被拦下，但没有硬直：虚弱槽要在{limit}或以下，而攻击方还有{resilience}。
    staggered: 挥击被拦下；攻击方虚弱槽不高于{limit}，被打出硬直并陷入虚弱。
    staggeredIf: 挥击被拦下；如果{open, select, RESILIENCE {攻击方虚弱槽不高于{limit}} REBOUND {这次攻击带弹刀标记} other {攻击方虚弱槽不高于{limit}且这次攻击带弹刀标记}}，还会打出硬直并使其虚弱。
    followsUp: "{defender}用{move}追击{figures, select, none {} other {，造成{figures}}}。"
    reflected: 飞行物转归{defender}所有，{path, select, TO_SHOOTER {飞向发射者，最远{metres}米} BACK_ALONG_PATH {沿原路飞回，最远{metres}米} ARC_TO_SHOOTER {沿抛物线飞回发射者} ARC_AHEAD {落在前方{metres}米处} other {被打了回去}}{damage, select, none {} other {；命中发射者可造成{damage}点伤害，按{statsOf}的攻击力计算{caveat, select, none {} other {，{caveat}}}}}。
    blocked: "{guard}{damage, select, none {} other {：{many, select, true {每一下} other {}}损失{damage}点生命和{stamina, select, none {一些} other {{stamina, number, integer}点}}精力{caveat, select, none {} other {，{caveat}}}}}。"
    untouched: 无敌期间什么都碰不到你，投技和陷阱也不例外。
    dodgedPerfectly: 攻击被化解，投技和陷阱也不例外。
  effect:
    NONE: 这次攻击不带弹刀标记，所以攻击方会继续出招。
    HAND_BREAK: 攻击方陷入弹刀硬直；反击招式一到可再行动的时点，硬直就提前结束。
    HAND_WEAK: 攻击方虚弱槽已空，因此陷入脱力硬直：韧性降为0。
    mayStagger: 如果对方的招式带弹刀标记，就会被打出硬直。
    keep: 这是“保持型”招式，会直接转为反击，不用重新起手。
    immunity: 硬直中的攻击方在{seconds}秒内不会再有新的受击反应。
    mustConnect: 回击和普通攻击一样需要打中；这里的数值假定打中。
    mark: 窗口开启时会显示红色感叹号。
    hugeFollowUp: 对巨型敌人，追击改为{move}。
    streak: 这会计入“{seconds}秒内反射{reflections}次”的成就。
    held: 这一击不削韧，但虚弱伤害照常生效。
    BROKEN: 防守方陷入硬直，1秒内不恢复精力。
    FAILED: 按正常命中处理，防守方韧性降为0。
    perfectGuard: 完美格挡使漏过的伤害减半，并至少保留1点精力。
    guardReward: 可获得{griminess}点秽灵，并返还{staminaShare, number, percent}的精力。
    RECHARGE: 时间短暂停顿，{fighter, select, his {他} her {她} their {他们} other {它}}直接转入蓄好力的挥击。
    invulnerable: "{fighter, select, his {他} her {她} their {他们} other {它}}获得{seconds}秒无敌。"
    FREE_FOLLOW_UP: 时间减慢到0.32倍，闪避直接转入无消耗的追击。
    GRID: "{fighter, select, his {他} her {她} their {他们} other {它}}获得1格能量。"
    CURSE: 可叠加的诅咒会减慢攻击方的虚弱恢复。
    RAGE: 时间减慢，{fighter, select, his {他} her {她} their {他们} other {它}}获得约{rage}点怒气。
matchup:
  neededTalents: 角色拥有初始天赋，以及各答案所需的其他天赋。
  away: 剧情进行到这里时，{heroes}无法出战。
  kills: "{move}会造成即死{escapes, select, none {} other {：要{inTurn, select, true {{escapes, join, then}} other {{escapes, list, or}}}}}"
  ideal: 时机、距离和朝向都理想，精力全满，飞行物瞄准的是防守方。
  noAttacks: "{attacker}没有攻击招式"
  deed: "{probably, select, true {大概率} other {}}{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}{what, select, none {} other {（{what}）}}"
  share: "{share, select, all {全部} most {大部分} other {一部分}}"
  count: "{min, plural, =0 {最多{max}} other {{min}～{max}}}"
  someParts: 至少部分段
  headline: 面对{attacker}的攻击，{defender}{deeds, select, none {没有已知的应对手段} other {可以{deeds, join, commas}}}
  summary: "{attacker}的{count}段攻击中，{defender}{clauses, join, semicolons}。"
  able: "{verdict, select, YES {可以{deeds, join, commas}} NO {完全无法{deeds, list, or}} other {也许能{deeds, join, commas}}}"
  heroesAble: "{isEveryone, select, true {所有角色都} other {{heroes}}}{isOpen, select, true {也许能} other {可以}}{deed}"
  noWay: "{isOpen, select, true {多半} other {}}{isOneMove, select, true {} other {全都}}无法{mechanic, select, none {应对} COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}"
  againstMove: 应对{move}：{clauses, join, semicolons}
  againstAll: 面对{attacker}的攻击，{clauses, join, semicolons}
windows:
  times: "{rows}的{times}{isDisputed, select, true {（有争议）} other {}}"
  rows: "{count, plural, other {招式{moves}{parts, select, none {} other {{parts}}}}}"
  ofKind: "{fighter}的{window}：{groups, join, semicolons}{more, plural, =0 {} other {；另有#个更窄的窗口}}。"
  aim: "{fighter}的{window}：{advice}"
  stretch: "{fighter}「{move}」动作的{share}"
  aimAt: 让攻击落在{stretches, list, or}{isPartial, select, true {；其他角色各有不同} other {}}
  disputedAim: 是否有效，wiki和游戏脚本说法不一；如果有效，{window}是{stretch}
  doubtfulCounter: wiki条目说{fighter}能反击，但按游戏脚本，可能没有天赋能解锁它
  any: 窗口
  noneKnown: "{fighter, select, none {各角色} other {{fighter}}}{using, select, none {} other {的招式{using}}}没有已知的{windows, list, or}"
  none: "{fighter, select, none {各角色} other {{fighter}}}没有{window}"
  units: 时点指攻击命中时，该段动画已播放的比例。
explorer:
  title: "{title} · Riposte"
  welcome: 《帕斯卡契约》卡关了？
  promise: 问问某一招怎么破、何时按键、几下能打死。你会得到答案、理由，以及有多大把握。
  ask: 提问
  examples: 示例问题
  example:
    guide: 怎么打圣父？
    timing: 伊琳娜的弹反时机是什么？
    moves: 伊迪斯的哪些攻击不能格挡？
    fight: 维奥拉几下能打死篡夺者？
    verdict: 泰伦斯能在20%时反击圣父的招式3吗？
  tools: 工具
  language: 语言
  everyEnemy: 全部敌人
  otherEnemies: 其他敌人（按初次出现的地点）
  reference: REST参考文档
  calculator: 配装计算器
  waiting: 正在查询……
  trouble: "{cause, select, silent {服务器没有响应。} busy {服务器正忙。} other {服务器无法回答。}}本页部分内容可能缺失或已过时。"
  tryAgain: 重试
  importHint: "{hint}本站管理员可以用{command}导入。"
  changeQuestion: 修改问题
  alsoSet: 其他设置
  yourAnswer: 你的应对
  inFull: 详情
  assumes: 计算前提
  inFullAndAssumes: 详情与计算前提
  leavesOut: 未计入{leftOut}。
  notKnown: 未知
  momentLegend: 时点和窗口都是招式的比例，0为开始，1为结束，不是秒数。
  toGuide: 这一战的攻略
  whatWorks: 有效的应对
  firstColumn: 第一列
  moveByMove: 逐招查看
  yourMove: 你的招式
  disputed: 争议所在
  askNext: 接着可以问
  seeAlso: 另见
  wholeGlossary: 完整术语表
  copy:
    title: 在wiki或程序中使用
    as: 复制为{format}
    done: 已复制为{format}。
    select: 请选中下面的文本来复制。
    failed: 无法生成{format}：{reason}
    open: 在GraphiQL中打开
    text: 复制的文本
  check:
    PASS: 满足
    FAIL: 不满足
    UNKNOWN: 未知
    source: 来源：{sources, join, commas}
    tables: 游戏数据表
    correction: 勘误（{source}）
    wikiPage: wiki页面“{page}”
  chart:
    steady: "{title}：保持在{from}"
    rising: "{title}：从{from}到{to}"
  growth:
    title: 属性成长
    damage: "{used, select, none {你的攻击} other {{used}}}对{enemy}的伤害"
    health: 你的生命
    figures: 具体数值
  heatMap:
    title: 谁能{mechanic, select, COUNTER {反击} PARRY {弹反} REFLECT {反射} BLOCK {格挡} BEAT_BACK {迎击} other {闪避}}谁
    about: 每格表示角色能用这种方式应对敌人的多少段攻击。越绿，占比越高。
    empty: 没有符合这些选项的角色和敌人。
    stripes: 带条纹的格子是一个范围，因为有些段资料不足。颜色和排序按最可能的数量计。
  moves:
    count: "{fighter, select, none {找到} other {{fighter}}}：{count}招"
    about: 只排除确定不符合的招式。{victim, select, none {} other {伤害指一整招打在无配装的{victim}身上。}}
    empty: 没有符合的招式。
    damageTo: 伤害对象
    noAttack: 不是攻击
  enemy:
    adviceFor: 使用角色
    whichFight: 哪一战
    pickHero: 选一名角色，即可查看每一招的应对建议，以及几下击杀、几下致死。
    toMatchup: 每一招的所有应对方式
    toFight: 这一战的数值
    toMoves: 筛选招式
    toCorrections: 修正数值
    when: 何时
  fight:
    where: 地点
    yourAttack: 你的攻击
    nextPoints: 接下来怎么加点
    dealt: 你造成的伤害
    taken: 你受到的伤害
  verdict:
    onlyIf: "{answer, select, NO {不行} parts {部分段可以} attacks {部分攻击可以} other {可以}}，前提是……"
    whatIf: 假设一下
    missing: 尚不清楚：{facts, join, semicolons}。填入你在游戏中看到的情况即可确定。
    checks: 全部判定条件及来源
    worksOn: "{of}段中对{count}段有效"
    part: "{name, select, none {} other {{name}}}第{part}段"
    outcome: "{isSure, select, true {结果} other {成功时的结果}}"
    dealt: 造成伤害
    taken: 受到伤害
    related: 你可能想问
    relatedAnswer: "{label}。{headline}"
    toExchange: 推演这一击
  timeline:
    lands: 攻击命中于
    moment: "{percent, select, none {最佳时点} other {{percent}%处}}"
    best: 最佳时点
    decides: 决定结果
    aim: 瞄准这里
    starts: "{move}开始"
    ends: 结束
    others: 其他窗口
    ofAttack: 攻击自身的时间轴：{move}
  damage:
    amount: "{damage, number, integer}点伤害"
    exactly: "{damage}点伤害"
    working: 计算过程
    hazards: 其他伤害
    parts: "{count, plural, =0 {这一击} =1 {第{runs}段} other {第{runs}段（每段）}}{end, select, none {} min {，下限} other {，上限}}"
    hits: "{harmless, select, true {没有伤害} other {{hits, plural, =0 {正常出招时不出现} =1 {} other {命中#次}}}}"
    raw: 原始攻击值{element, select, none {} other {（{element}）}}{isBoosted, select, true {，含加成} other {}}
    factor: 穿过{defence}点{element, select, none {防御} other {抗性}}的比例{stage, select, FLOOR {，已是最低值} other {}}
    base: 未计其他系数{isFar, select, true {，按此距离} other {}}
    rounded: 向上取整
    step:
      CRITICAL: 暴击
      FROM_BEHIND: 背后命中
      BLOCK: 格挡
      REDUCTION: 减伤
      EXECUTION: 处决
      LOW_HEALTH: 低血量
      TALENTS: 天赋
      WEAK_POINT: 弱点部位
      SHIELDS: 护盾
      CASUAL: 休闲模式
      EGG: 负重者的卵
      IMMUNITY: 免疫
  exchange:
    hit: 第{number}击
    add: 添加一击
    remove: 移除第{number}击
    metWith: 应对招式
    atMoment: 时点
    stopped: 在第{hit}击中止
    guess: 在空栏中填入你的估计即可继续。
    count: "{count}击"
    result: "{result, select, DODGED {被闪避} PARRIED {被弹反} REFLECTED {被反射} COUNTERED {被反击} BEATEN_BACK {被迎击} BLOCKED {被格挡} HIT {命中} other {未定}}"
    end: 最终状态
    gauges: 数值槽
    gauge: "{value, number, integer}{change, plural, =0 {} other {（{isGain, select, true {+} other {}}{change}）}}"
    log: 逐步过程
    step:
      STAND_UP: 起身
      GAUGES: 数值槽
      ATTACK: 攻击
      DODGE: 闪避
      PARRY: 弹反
      REFLECT: 反射
      COUNTER: 反击
      BEAT_BACK: 迎击
      BONUS: 奖励
      AUTO_SKILL: 自动技能
      BLOCK: 格挡
      GUARD: 格挡结果
      DAMAGE: 伤害
      STRIKE: 回击
      WEAKENED: 虚弱
      STREAK: 连续反射
  corrections:
    about: 发现数值缺失或有误？填进表格，看看会改变什么。
    get: 1. 获取表格
    workbook: 下载工作簿
    csv: 仅招式（CSV）
    storyWorkbook: 剧情工作簿
    itemsWorkbook: 道具工作簿
    howTo: 在空格中填入你知道的数值。要修正写着“known”的单元格，请替换其全部内容。
    check: 2. 检查表格
    drop: 把表格拖到这里，或选择文件
    kinds: 支持.xlsx、.ods和CSV，每个不超过1 MB。不会保存任何内容。
    checking: 正在检查{file}……
    notChecked: 未能检查{file}
    tooLarge: 文件超过1 MB。请删除其中的图片，或拆成几个文件。
    busy: 服务器正忙，请{wait}秒后再试。
    unread: 服务器没有响应，或文件无法读取。请重新选择。
    mistakes: "{count}处错误"
    mend: 请修改{file}后再拖到这里。
    where: "{place, select, none {整个文件} other {{place}}}"
    sheet: 工作表“{sheet}”
    row: 第{row}行
    inColumn: "{column}列"
    notStored: 没有保存任何内容。要导入的话，请把文件发给本站管理员。
    warnings: 建议核对
    values: 数值
    verdicts: 判定
    unknown: 未知
    source: "{source}{replaced, select, none {} other {，取代{replaced}}}"
    attack: "{attacker}：{moveName}第{part}段{stats, select, none {} other {（属性：{stats}）}}"
    history: "{name, select, none {} other {{name}：}}已有的勘误"
    none: 暂时没有。
    when: "{date, select, none {生效中} other {{status, select, REPLACED {已于{date}替换} REMOVED {已于{date}移除} other {自{date}起生效}}}}"
    showMore: 再显示{count}项
    andMore: 还有{count}项。
    column:
      where: 位置
      problem: 问题
      what: 对象
      fact: 数据项
      value: 数值
      now: 现在
      wouldBe: 改后
      source: 来源
      when: 时间
      attack: 攻击
      answer: 应对
      on: 针对
    encoding: 文件编码
    script:
      western: 西欧
      central: 中欧
      baltic: 波罗的海
      cyrillic: 西里尔文
      greek: 希腊文
      turkish: 土耳其文
      hebrew: 希伯来文
      arabic: 阿拉伯文
      vietnamese: 越南文
      thai: 泰文
      simplified: 简体中文
      traditional: 繁体中文
      japanese: 日文
      korean: 韩文
      mac: Mac
      dos: MS-DOS
myHero:
  title: 我的角色
  ofPage: 本页的角色
  pickYours: 选择你的角色
  invitation: "{name, select, none {获取适合你的建议} other {尚未设置配装}}"
  pick: 选择
  change: 修改
  done: 完成
  undo: 撤销
  keep: 保留
  changed: 角色已修改。
  whose: 这是谁的角色
  notYours: 这不是你保存的角色。
  useMine: "{own, select, none {不用这套配装} other {用我的{own}}}"
  adopt: 存为我的角色
  onlyHere: 这里的修改不影响你保存的角色。
  forget: 清除本设备上保存的角色
  journey: "{journey, plural, =1 {一周目} =2 {二周目（NG+）} =3 {三周目} other {四周目及以上}}"
  usualLevel: 按此处常见的{level}级
  onJourney: "{journey}周目"
  attributes: 属性{level, select, none {} other {：{level}级}}
  score: "{attribute}{score}"
  equipment: 战利品和状态
  slot: "{category}{number}"
  enhanced: 强化
  addStatus: 添加状态
  trophyCount: "{count}件战利品"
  statusCount: "{count}个状态"
  talentCount: 天赋{count, plural, =0 {} other {：{owned}/#}}
  levelOf: "{talent}的等级"
  talents:
    usual: 未设置
    starting: 初始天赋
    all: 全部天赋
    none: 无天赋
    chosen: 自选天赋
mistake:
  unknown: 链接中的设置“{parameter}”不适用于本页。
  missing: 请填写“{label}”以获得答案。
  conflict: “{label}”不能与“{other}”同时填写。
  tooLong: “{label}”太长了，上限为{limit}。
  noChoice: “{label}”不能是{given}。
  outOfRange: “{label}”必须是{above, select, none {{min, select, none {{max, select, none {} other {不大于{max}的}}} other {{max, select, none {不小于{min}的} other {{min}到{max}之间的}}}}} other {大于{above}{max, select, none {} other {且不大于{max}}}的}}{whole, select, true {整数} other {数字}}。
  suggestions: 建议
  useAs: 用作“{label}”
  leaveOut: 去掉“{label}”
option:
  YES: 是
  NO: 否
  UNCERTAIN: 不确定
  MOST: 可应对的多者优先
  LEAST: 可应对的少者优先
  DAMAGE: 伤害从高到低
  NAME: 按名称
  NUMBER: 按编号
  ATTACKER: 攻击方
  DEFENDER: 防守方
  PLAIN: 普通
  PERFECT: 完美
  DODGE: 闪避
  BLOCK: 格挡
  NONE: 无
choice:
  choose: 请选择……
  notGiven: 未指定
  notMeasured: 未实测
  stored: 取自属性
  share: 0到1
  all: 全部
  any: 任意
  either: 不限
  none: 无
  nothing: 无
  full: 全满
  usual: 默认
  usualLevel: 这一战的常见等级
  first: 第一个
  firstHit: 第一个有攻击判定的
  best: 最佳
  anyone: 任何人
  anyHero: 任意角色
  everyHero: 全部角色
  everyBoss: 全部Boss
  notBosses: Boss以外
  anyAttack: 任意攻击
  everyAttack: 全部攻击
  everyMove: 全部招式
  everyPart: 全部段
  harmlessPart: 第{part}段（无攻击判定）
  wholeFight: 整场战斗
  firstMet: 初次遭遇处
  whateverWorks: 有效的都行
  gameOrder: 游戏内顺序
  trap: 陷阱
texts:
  start: 初始
  attributes-20: 全属性20
  attributes-30: 全属性30
  attributes-40: 全属性40
  attributes-50: 全属性50
  attributes-75: 全属性75
  attributes-99: 全属性99
  Light combo: 轻攻击连段
  Rising Slash (full charge): 上撩斩（满蓄力）
  Rising Slash (short charge): 上撩斩（短蓄力）
  Heavy combo (after Rising Slash): 重攻击连段（上撩斩后）
  Heavy combo (after Spin Attack): 重攻击连段（回旋斩后）
  Multi Lunge Attack: 先锋突刺
  Lunge Attack: 突刺
  Sanction: 裁决
  Discipline: 惩戒
  Spin Attack: 回旋斩
  Parry: 格挡
  "Lunge Attack: Knockback": 突刺：驱退
  "Rising Slash: Enhanced": 上撩斩：精通
  Light combo (after Heavy): 轻攻击连段（重攻击后）
  Heavy combo (after dodge or Light): 重攻击连段（闪避或轻攻击后）
  Dodge cancel: 闪避取消
  Dodge: 闪避
  High throw: 高抛
  Low throw: 低抛
  Counter Attack: 反击
  Backstab: 偷袭
  Execution: 处决
  Jump chop: 跳劈
  Drink: 喝药
  Quick drink: 快速喝药
  "Sanction: Broken Sin": 裁决：断罪
  Knight's Tenacity: 骑士之坚韧
  Rising Slash: 上撩斩
  "Rising Slash: Tenacity": 上撩斩：坚韧
  "Parry: Enhanced": 格挡：精通
  "Backstab: Enhanced": 偷袭：精通
  "Execution: Enhanced": 处决：精通
  "Lunge Attack: Weakening": 突刺：虚弱
  "Rising Slash: Inhibition": 上撩斩：禁制
  "Health Potions: Stock": 生命药水：增殖
  Prolonged Duration: 效果延长
  "Health Potion: Evolved": 生命药水：进化
  Improved Effect: 效果增幅
  Speed Drinking: 快饮
  Sanity: 理智
  Devout: 虔诚
  Lucky Madness: 幸运的疯狂
  "Sanity: Enhanced Elixir": 理智：药水精通
  Revenge: 复仇
  Furor: 易怒
  "Adapt to Abnormality: Dodge": 适应异常：回避
  "Adapt to Abnormality: Life": 适应异常：生命
  Knight's Instinct: 骑士本能
  Reload: 装弹
  The game's animation data has no counter window on this part.: 游戏动画数据中，这一段没有反击窗口。
  Snipe: 狙击
  Which part each figure belongs to is uncertain.: 不确定各数值分别对应哪一段。
  Heavy shots: 重射击
  Heavy shots (after dodge): 重射击（闪避后）
  Light chain: 轻攻击连击
  Rapid-Fire (6 rounds): 全弹发射（6发）
  Rapid-Fire (5 rounds): 全弹发射（5发）
  Rapid-Fire (4 rounds): 全弹发射（4发）
  Rapid-Fire (3 rounds): 全弹发射（3发）
  Rapid-Fire (2 rounds): 全弹发射（2发）
  Rapid-Fire (1 round): 全弹发射（1发）
  Spin Kick: 回旋踢
  Dodge shot: 闪避射击
  Light Combo: 破击
  Powerful Shooting: 铳击
  Switch bullets: 切换子弹
  "Rapid-Fire: Timing (6 rounds)": 全弹发射：加速（6发）
  The game's animation data puts this counter window at 0.032-0.059.: 按游戏动画数据，这个反击窗口为0.032～0.059。
  "Rapid-Fire: Timing (5 rounds)": 全弹发射：加速（5发）
  "Rapid-Fire: Timing (4 rounds)": 全弹发射：加速（4发）
  "Rapid-Fire: Timing (3 rounds)": 全弹发射：加速（3发）
  "Rapid-Fire: Timing (2 rounds)": 全弹发射：加速（2发）
  "Rapid-Fire: Timing (1 round)": 全弹发射：加速（1发）
  A talent variant, although no talent lists it.: 这是天赋变招，但没有天赋列出它。
  "Light Combo: Weakening": 破击：虚弱
  "Powerful Shooting: Knockback": 铳击：驱退
  Empty reload (Special): 空仓装弹（特殊攻击）
  Empty reload (Heavy): 空仓装弹（重攻击）
  Back to white bullets (Special): 换回白弹（特殊攻击）
  Back to white bullets (Heavy): 换回白弹（重攻击）
  Snipe (entry 2): 狙击（起手2）
  Snipe (entry 3): 狙击（起手3）
  Snipe lead-in 1: 狙击起手1
  Snipe lead-in 2: 狙击起手2
  Snipe [red]: 狙击【红弹】
  Bleed (instant): 流血（立即）
  Heavy shots [red]: 重射击【红弹】
  Bleed: 流血
  Heavy shots (after dodge) [red]: 重射击（闪避后）【红弹】
  Rapid-Fire (6 rounds) [red]: 全弹发射（6发）【红弹】
  Rapid-Fire (5 rounds) [red]: 全弹发射（5发）【红弹】
  Rapid-Fire (4 rounds) [red]: 全弹发射（4发）【红弹】
  Rapid-Fire (3 rounds) [red]: 全弹发射（3发）【红弹】
  Rapid-Fire (2 rounds) [red]: 全弹发射（2发）【红弹】
  Rapid-Fire (1 round) [red]: 全弹发射（1发）【红弹】
  Dodge shot [red]: 闪避射击【红弹】
  Light Combo [red]: 破击【红弹】
  Powerful Shooting [red]: 铳击【红弹】
  "Rapid-Fire: Timing (6 rounds) [red]": 全弹发射：加速（6发）【红弹】
  "Rapid-Fire: Timing (5 rounds) [red]": 全弹发射：加速（5发）【红弹】
  "Rapid-Fire: Timing (4 rounds) [red]": 全弹发射：加速（4发）【红弹】
  "Rapid-Fire: Timing (3 rounds) [red]": 全弹发射：加速（3发）【红弹】
  "Rapid-Fire: Timing (2 rounds) [red]": 全弹发射：加速（2发）【红弹】
  "Rapid-Fire: Timing (1 round) [red]": 全弹发射：加速（1发）【红弹】
  "Light Combo: Weakening [red]": 破击：虚弱【红弹】
  "Powerful Shooting: Knockback [red]": 铳击：驱退【红弹】
  Snipe (entry 2) [red]: 狙击（起手2）【红弹】
  Snipe (entry 3) [red]: 狙击（起手3）【红弹】
  Counter Attack [red]: 反击【红弹】
  Snipe [blue]: 狙击【蓝弹】
  Heavy shots [blue]: 重射击【蓝弹】
  Heavy shots (after dodge) [blue]: 重射击（闪避后）【蓝弹】
  Rapid-Fire (6 rounds) [blue]: 全弹发射（6发）【蓝弹】
  Rapid-Fire (5 rounds) [blue]: 全弹发射（5发）【蓝弹】
  Rapid-Fire (4 rounds) [blue]: 全弹发射（4发）【蓝弹】
  Rapid-Fire (3 rounds) [blue]: 全弹发射（3发）【蓝弹】
  Rapid-Fire (2 rounds) [blue]: 全弹发射（2发）【蓝弹】
  Rapid-Fire (1 round) [blue]: 全弹发射（1发）【蓝弹】
  Dodge shot [blue]: 闪避射击【蓝弹】
  Light Combo [blue]: 破击【蓝弹】
  Powerful Shooting [blue]: 铳击【蓝弹】
  "Rapid-Fire: Timing (6 rounds) [blue]": 全弹发射：加速（6发）【蓝弹】
  "Rapid-Fire: Timing (5 rounds) [blue]": 全弹发射：加速（5发）【蓝弹】
  "Rapid-Fire: Timing (4 rounds) [blue]": 全弹发射：加速（4发）【蓝弹】
  "Rapid-Fire: Timing (3 rounds) [blue]": 全弹发射：加速（3发）【蓝弹】
  "Rapid-Fire: Timing (2 rounds) [blue]": 全弹发射：加速（2发）【蓝弹】
  "Rapid-Fire: Timing (1 round) [blue]": 全弹发射：加速（1发）【蓝弹】
  "Light Combo: Weakening [blue]": 破击：虚弱【蓝弹】
  "Powerful Shooting: Knockback [blue]": 铳击：驱退【蓝弹】
  Snipe (entry 2) [blue]: 狙击（起手2）【蓝弹】
  Snipe (entry 3) [blue]: 狙击（起手3）【蓝弹】
  Counter Attack [blue]: 反击【蓝弹】
  "Light Combo: Enhanced": 破击：火力强化
  "Powerful Shooting: Enhanced": 铳击：火力强化
  Rapid-Fire: 全弹发射
  "Rapid-Fire: Timing": 全弹发射：加速
  Break Out: 战斗快感
  Bloody: 血色暴击
  Lucky Shooter: 幸运射手
  Special Bullet - Burst: 特殊子弹：爆裂
  Condemn: 撕裂伤口
  Improved Magazine: 改良弹匣
  Bullets Recycling: 弹药回收
  "Adapt to Abnormality: Stamina": 适应异常：精力
  "Adapt to Abnormality: Critical Strike": 适应异常：暴击
  Brutality: 施虐本能
  Light string: 轻攻击连段
  The second parry box only reflects projectiles.: 第二个弹反判定框只能反射飞行物。
  The article gives no figure for this window.: wiki条目没有给出这个窗口的数值。
  Light string (rhythm): 轻攻击连段（律动）
  Heavy string: 重攻击连段
  The game's animation data puts this parry box at 0.209-0.264.: 按游戏动画数据，这个弹反判定框为0.209～0.264。
  The article also gives 0.189 to 0.234 for this parry box; the game's animation data agrees with the figure used here.: wiki条目还给出了0.189～0.234这组数值；游戏动画数据与此处采用的数值一致。
  The game's animation data puts this parry box at 0.257-0.299.: 按游戏动画数据，这个弹反判定框为0.257～0.299。
  Heavy string (rhythm): 重攻击连段（律动）
  Also needs the talent Dance of Whip.: 还需要天赋猩红之舞。
  Dodge Light: 闪避轻攻击
  Touch of Whip: 猩红之触
  Touch of Whip (rhythm): 猩红之触（律动）
  Dodge Heavy: 闪避重攻击
  Whip of Monstrance 1: 圣座之鞭1
  Whip of Monstrance 1 (rhythm): 圣座之鞭1（律动）
  Whip of Monstrance 2: 圣座之鞭2
  Whip of Monstrance 2 (rhythm): 圣座之鞭2（律动）
  Whip of Monstrance 3: 圣座之鞭3
  Whip of Monstrance 3 (rhythm): 圣座之鞭3（律动）
  Dance of Whip: 猩红之舞
  Reclaiming the Pure Blood: 净血回收
  Switch Elixir 1: 切换魔药1
  Switch Elixir 2: 切换魔药2
  Wind Prayer: 风息祈祷
  Wind Breath (with Wind Prayer): 风息（配合风息祈祷）
  Annihilation: 圣魂湮灭
  Holy Soul (with Annihilation): 圣魂（配合圣魂湮灭）
  Light Counter Attack 1: 轻反击1
  costs 30 Pure Blood and 10% Health: 消耗30点净血和10%生命
  Light Counter Attack 2: 轻反击2
  Heavy Counter Attack 1: 重反击1
  The game's animation data puts this parry box at 0-0.207.: 按游戏动画数据，这个弹反判定框为0～0.207。
  Heavy Counter Attack 2: 重反击2
  "Whip of Monstrance: Dexterous": 圣座之鞭：趋避
  "Whip of Monstrance: Dexterous (rhythm)": 圣座之鞭：趋避（律动）
  Also needs the talent Rhythm Attack.: 还需要天赋律动攻击。
  "Whip of Monstrance: Inhibition": 圣座之鞭：禁制
  "Whip of Monstrance: Inhibition (rhythm)": 圣座之鞭：禁制（律动）
  "Whip of Monstrance: Terminate": 圣座之鞭：终结
  "Whip of Monstrance: Terminate (rhythm)": 圣座之鞭：终结（律动）
  Light string (second set): 轻攻击连段（第二套）
  Light string (second set; rhythm): 轻攻击连段（第二套，律动）
  Heavy string (second set): 重攻击连段（第二套）
  Heavy string (second set; rhythm): 重攻击连段（第二套，律动）
  Dance of Whip (from Heavy): 猩红之舞（接重攻击）
  Reclaiming the Pure Blood (second entry): 净血回收（第二种起手）
  Elixir tap 1: 点按魔药1
  Elixir tap 2: 点按魔药2
  "Touch of Whip: Soul Kiss": 猩红之触：深吻
  Whip of Monstrance: 圣座之鞭
  Rhythm Attack: 律动攻击
  "Rhythm: Pure Blood": 律动：净血
  "Rhythm: Punishment": 律动：严刑
  Long Distance Counterattack: 远程反击
  Forced Bloodsucking: 强制汲血
  Shunt Tubes: 分流试管
  "Elixir: Sanctuary of Holy Soul": 魔药：圣魂庇护
  "Elixir: Lingering Wind Whisper": 魔药：风息悠长
  Optimized Tubes: 优化试管
  Elixir Research: 药水研究
  "Adapt to Abnormality: Elixir": 适应异常：魔药
  "Adapt to Abnormality: Potion Resistance": 适应异常：耐药
  Bloodthirsty Instinct: 嗜血本能
  Coffin swing 1: 挥棺1
  The beat-back needs talent 14110.: 迎击需要天赋14110。
  Coffin swing 1 (follow-up): 挥棺1（追击）
  Coffin swing 2: 挥棺2
  Coffin swing 2 (follow-up): 挥棺2（追击）
  Coffin swing 3: 挥棺3
  Coffin swing 3 (follow-up): 挥棺3（追击）
  Coffin swing 4: 挥棺4
  Coffin swing 4 (follow-up): 挥棺4（追击）
  Iron Fist 1 (charged): 蓄力铁拳1（蓄力）
  Iron Fist 1 (quick): 蓄力铁拳1（速发）
  Iron Fist 2 (charged): 蓄力铁拳2（蓄力）
  Iron Fist 2 (quick): 蓄力铁拳2（速发）
  Iron Fist 3 (charged): 蓄力铁拳3（蓄力）
  Iron Fist 3 (quick): 蓄力铁拳3（速发）
  Liberate punch 1: 解放拳1
  Liberate punch 2: 解放拳2
  Liberate punch 3 (air): 解放拳3（空中）
  Liberate punch 3 (ground): 解放拳3（地面）
  Dodge Iron Fist (charged): 闪避铁拳（蓄力）
  Dodge Iron Fist (follow-up): 闪避铁拳（追击）
  Dodge Coffin swing: 闪避挥棺
  Dodge Coffin swing (follow-up): 闪避挥棺（追击）
  "Furious Griminess: Poised": 秽灵震怒：蓄势
  "Furious Griminess: Poised (follow-up)": 秽灵震怒：蓄势（追击）
  The article measured this counter window on move 23.: wiki条目是在招式23上测得这个反击窗口的。
  Furious Griminess: 秽灵震怒
  Rage form only, and spends all Rage: 仅限怒气形态，会耗尽怒气
  Rage guard: 怒气格挡
  Reached only in the form that the talent Liberate the Chained Soul opens.: 只能在天赋缚灵解放开启的形态下使用。
  Rage form only: 仅限怒气形态
  Guard: 格挡
  Dodge Iron Fist (quick): 闪避铁拳（速发）
  Liberate the Chained Soul: 缚灵解放
  Soul Shackling Eddy: 缚灵漩涡
  "Soul Shackling Eddy: Elapse": 缚灵漩涡：二转
  "Soul Shackling Eddy: Destroy": 缚灵漩涡：三灭
  Heavy triple: 三连重击
  Fast dodge: 快速闪避
  "Execution: Deterrence blast": 处决：威慑冲击
  "Liberate the Chained Soul: Revenge": 缚灵解放：怨念
  "Coffin of Chained Soul: Stored Strength": 缚灵木柩：蓄势
  "Coffin of Chained Soul: Fortress": 缚灵木柩：铁壁
  "Coffin of Chained Soul: Intercepting": 缚灵木柩：迎击
  Iron Fist: 蓄力铁拳
  Shield of Griminess: 秽灵之盾
  Craze: 狂热
  "Execution: Deterrence": 处决：威慑
  Absorbing Griminess: 秽灵吸收
  Lightweight Armor: 轻量装甲
  "Health Potion: Patience": 生命药水：强韧
  "Health Potion: Toughness": 生命药水：铁壁
  "Furious Griminess: Irritability": 秽灵震怒：易怒
  "Soul Shackling Eddy: Reincarnation": 缚灵漩涡：轮回
  "Adapt to Abnormality: Inertia": 适应异常：惰性
  Obstinate: 固执
  Berserker Instinct: 狂战士本能
  arcade: 街机模式
  "Soul Sword: Finale": 浸灵之剑：终曲
  "Soul Sword: Finale (enhanced)": 浸灵之剑：终曲（强化）
  Light 1: 轻攻击1段
  Light 2: 轻攻击2段
  Light 3: 轻攻击3段
  Light 4: 轻攻击4段
  Light 5: 轻攻击5段
  Light 1 (enhanced): 轻攻击1段（强化）
  Light 2 (enhanced): 轻攻击2段（强化）
  Light 3 (enhanced): 轻攻击3段（强化）
  Light 4 (enhanced): 轻攻击4段（强化）
  Light 5 (enhanced): 轻攻击5段（强化）
  Heavy 1: 重攻击1段
  Heavy 2: 重攻击2段
  Heavy 3: 重攻击3段
  Heavy 4: 重攻击4段
  Heavy 5: 重攻击5段
  Heavy 1 (enhanced): 重攻击1段（强化）
  Heavy 2 (enhanced): 重攻击2段（强化）
  Heavy 3 (enhanced): 重攻击3段（强化）
  Heavy 4 (enhanced): 重攻击4段（强化）
  Heavy 5 (enhanced): 重攻击5段（强化）
  Sendril's Arrival: 污秽降灵
  Full-Rage pose: 满怒架势
  "Soul Sword: Esquive": 浸灵之剑：趋避
  The beat-back needs talent 15208.: 迎击需要天赋15208。
  "Soul Sword: Thrust": 浸灵之剑：瞬击
  "Soul Sword: Echo": 浸灵之剑：回响
  "Soul Sword: Esquive (enhanced)": 浸灵之剑：趋避（强化）
  "Soul Sword: Thrust (enhanced)": 浸灵之剑：瞬击（强化）
  "Soul Sword: Echo (enhanced)": 浸灵之剑：回响（强化）
  "Serene: Begone 1": 安魂：驱退1
  "Serene: Begone 2": 安魂：驱退2
  "Serene: Upraising": 安魂：浮升
  "Serene: Star Crossed": 安魂：魂归
  "Serene: Begone 1 (enhanced)": 安魂：驱退1（强化）
  "Serene: Begone 2 (enhanced)": 安魂：驱退2（强化）
  "Serene: Upraising (enhanced)": 安魂：浮升（强化）
  "Serene: Star Crossed (enhanced)": 安魂：魂归（强化）
  Dodge Light (enhanced): 闪避轻攻击（强化）
  Dodge Heavy (enhanced): 闪避重攻击（强化）
  Sendril Ordeal: 污秽淬炼
  Sendril's Arrival (closing blast): 污秽降灵（收尾爆发）
  Reached only in the form that the talent Sendril's Arrival opens.: 只能在天赋污秽降灵开启的形态下使用。
  Short Light opener: 短起手轻攻击
  Short Light opener (enhanced): 短起手轻攻击（强化）
  Soul Sword 1: 浸灵之剑1
  Soul Sword 2: 浸灵之剑2
  Soul Sword 3: 浸灵之剑3
  Soul Sword 1 (enhanced): 浸灵之剑1（强化）
  Soul Sword 2 (enhanced): 浸灵之剑2（强化）
  Soul Sword 3 (enhanced): 浸灵之剑3（强化）
  Serene 1: 安魂1
  Serene 2: 安魂2
  Serene 3: 安魂3
  Serene 4: 安魂4
  Serene 1 (enhanced): 安魂1（强化）
  Serene 2 (enhanced): 安魂2（强化）
  Serene 3 (enhanced): 安魂3（强化）
  Serene 4 (enhanced): 安魂4（强化）
  Alternate pose: 另一种架势
  Sendril Ordeal (in Arrival): 污秽淬炼（降灵中）
  Only one of the two parts has known figures.: 两段中只有一段的数值已知。
  Leaping dodge cancel: 跳跃闪避取消
  Leaping dodge: 跳跃闪避
  "Serene: Begone": 安魂：驱退
  Serene: 安魂
  Soul Sword: 浸灵之剑
  "Soul Sword: Grand Finale": 浸灵之剑：终曲谢幕
  Sendril Blast: 污秽触爆
  Less Rage: 怒气节约
  "Sendril Ordeal: Ensuing": 污秽淬炼：续行
  "Evasion: Ensuing": 回避：续行
  "Utl Evasion: Sendril Ordeal": 极限回避：污秽淬炼
  Bouncy: 精力耐久
  "Sendril Ordeal: Condensation": 污秽淬炼：凝华
  Calming Rage: 怒气安定
  Sendril Affinity: 污秽亲和
  "Sendril's Arrival: Brier": 污秽降灵：秽之壁
  Colossus Graveyard (chapter 8, area 1): 巨像墓地（第8章，区域1）
  blind: 致盲
  lure: 引诱
  her first health bar is emptied: 她的第一条血被打空
  her second health bar is emptied: 她的第二条血被打空
  She has three health bars, and her copies can kill outright at 60% and 30% of the last.: 她有三条血；最后一条剩60%和30%时，分身可能造成即死。
  journey 1 stage 1: 1周目第1阶段
  journey 1 stage 2: 1周目第2阶段
  journey 1 stage 3: 1周目第3阶段
  journey 2 stage 1: 2周目第1阶段
  journey 2 stage 2: 2周目第2阶段
  journey 2 stage 3: 2周目第3阶段
  journey 3 stage 1: 3周目第1阶段
  journey 3 stage 2: 3周目第2阶段
  journey 3 stage 3: 3周目第3阶段
  journey 4 stage 1: 4周目第1阶段
  journey 4 stage 2: 4周目第2阶段
  journey 4 stage 3: 4周目第3阶段
  Bone spikes: 骨刺
  Feather shot: 羽毛射击
  Call axemen: 召唤斧头兵
  Call Butcher: 召唤女屠夫
  Call Tentacle Monster: 召唤触手怪
  Call deer: 召唤鹿
  Call Boar Man: 召唤野猪侠
  Call nobles: 召唤贵族
  Vanish: 消失
  Reappear: 现身
  Bone spikes (stage 2): 骨刺（第2阶段）
  Counter stance: 反击架势
  Feather shot (stage 2): 羽毛射击（第2阶段）
  Call Nightmare: 召唤梦魇
  Melee crows: 近战鸦群
  Ranged crows: 远程鸦群
  Crow train: 鸦群列阵
  Crow dive: 鸦群俯冲
  Crow volley: 鸦群齐射
  Crow drop: 鸦群坠击
  Hurts through a hazard only.: 只通过场地效果造成伤害。
  Teleport launcher: 瞬移挑飞
  Homing crows: 追踪鸦群
  Crow shield: 鸦群护盾
  Mist rain: 雾雨
  Crow barrage: 鸦群弹幕
  Ground spikes: 地刺
  Dash: 突进
  Instant kill: 即死攻击
  once, at 60% HP: 生命60%时，仅一次
  Clone dash: 分身突进
  Drag: 拖拽
  once, at 30% HP: 生命30%时，仅一次
  Clone drag: 分身拖拽
  Order dash: 号令突进
  60% HP or less: 生命不高于60%
  Order drag: 号令拖拽
  30% HP or less: 生命不高于30%
  Crow train (stage 3): 鸦群列阵（第3阶段）
  Crow dive (stage 3): 鸦群俯冲（第3阶段）
  Weakened: 虚弱
  after Counter Attack hits: 反击命中后
  An empty bar starts the next phase with a full one.: 血条打空后，以满血进入下一阶段。
  Can't be hurt.: 不会受伤。
  "One at a time, and she hides until it dies. A companion's gift removes that double: Viola's Bracelet, Benita's Clay Figurine, Norwood's Coin.": 每次一个，它死之前她会一直躲着。持有同伴的赠礼可免去对应的幻影：维奥拉的手镯、贝妮塔的泥偶、诺伍德的硬币。
  One floor for each Nightmare still to come, from the top. It lifts when she calls it.: 每有一个尚未登场的梦魇，血条就从上往下多一道锁。召唤该梦魇后解锁。
  After two flinches in a row she takes it 70% of the time.: 连续两次硬直后，她有70%的几率摆出这个架势。
  Once. She can't be hurt, the screen darkens and five copies ring the hero.: 仅一次。她不会受伤，画面变暗，五个分身围住角色。
  Once. She can't be hurt, and five copies cage the hero.: 仅一次。她不会受伤，五个分身困住角色。
  crows: 鸦群
  The copies charge after 2.5 seconds. One that hits Terrence sets off crows that kill him. Making a copy flinch ends it.: 分身在2.5秒后冲锋。泰伦斯被任何一个撞到，就会被随之而来的鸦群杀死。把一个分身打出硬直即可中止。
  drag: 拖拽
  The copies close in and pull the hero under, dodging or not. Making a copy flinch ends it; whether only the real one can flinch is not published.: 分身逼近并把角色拖入地下，闪避也没用。把一个分身打出硬直即可中止；是否只有真身会硬直，尚无公开资料。
  diving crows: 俯冲的鸦群
  Opens where the hero stands.: 出现在角色脚下。
  scattering crows: 四散的鸦群
  Follows the dive after 1.56 seconds.: 在俯冲1.56秒后出现。
  homing crows: 追踪鸦群
  They chase at 3 m a second for 10 seconds, and lift a hero they catch.: 以每秒3米的速度追踪10秒，追上就把角色抓到空中。
  black rain: 黑雨
  ground spikes: 地刺
  When five copies cage you at 30% of her last bar, make one flinch before they reach you, or you die.: 她最后一条血剩30%时会有五个分身困住你，要在它们靠近前把其中一个打出硬直，否则必死。
  When the screen darkens at 60% of her last bar, dodge the copies' charge, as one hit kills.: 她最后一条血剩60%时画面会变暗，要躲开分身的冲锋，挨一下就死。
  The creatures that she calls in phase 1 can't be hurt, so dodge them and go for her.: 她在第1阶段召唤的怪物不会受伤，躲开它们，专心打她。
  "From phase 2, stop after she flinches twice: her counter Weakens you and leads to a backstab.": 从第2阶段起，她硬直两次就停手：她的反击会让你虚弱，紧接着就是偷袭。
  The hero is held Lunatic throughout chapter 8. Her phases come from her three health bars.: 第8章全程角色都处于崩溃状态。她的阶段由三条血决定。
  a Nightmare is due, at 100%, 66% or 33% HP: 轮到梦魇登场（生命100%、66%或33%）
  she has used this move already: 她已经用过这一招
  her homing crows have caught you: 她的追踪鸦群抓住了你
  she is flinching from repeated hits: 她被连续打出硬直
  her homing crows are out: 她的追踪鸦群还在场
  a crow that she summoned is alive: 她召唤的乌鸦还活着
  MISSED: 落空
  Single-blade Light chain: 单剑轻攻击连段
  Rate and power were solved from the wiki's raw attack figures.: 倍率和威力是根据wiki的原始攻击值反推的。
  Switch to dual (empowered): 切换双剑（强化）
  The beat-back needs talent 17204.: 迎击需要天赋17204。
  Single-blade Heavy chain: 单剑重攻击连段
  "Counter: Revenge": 格挡反击·复仇
  Single-blade dodge strike: 单剑闪避斩
  Imperial Ambition: 皇图
  The article names no part for this counter window, so it is filed under part 1.: wiki条目没说这个反击窗口在哪一段，所以记在第1段。
  Dual Moon: 双月
  Switch to single (empowered): 切换单剑（强化）
  Dual-blade Light chain: 双剑轻攻击连段
  Lone Shadow (after Light): 只影（轻攻击后）
  Dual-blade Heavy chain: 双剑重攻击连段
  Lone Shadow (after Heavy): 只影（重攻击后）
  Dual-blade dodge strike: 双剑闪避斩
  Blade of Discipline (after Heavy): 律刃（重攻击后）
  Blade of Discipline (after Light): 律刃（轻攻击后）
  Defence stance: 防御架势
  Auto-guard: 自动格挡
  King's Decree: 圣断
  Auto-dodge: 自动闪避
  Fervor Light chain: 狂热轻攻击连段
  Fervor Heavy chain: 狂热重攻击连段
  Frenzy Light chain: 失魂轻攻击连段
  Frenzy Heavy chain: 失魂重攻击连段
  Counter (after block): 格挡反击（格挡后）
  Counter (after Parry): 格挡反击（精准格挡后）
  Dual Moon follow-up 1: 双月追击1
  Dual Moon follow-up 2: 双月追击2
  Switch to dual: 切换双剑
  Switch to single: 切换单剑
  Shadow's Rage (after Light): 影之怒（轻攻击后）
  Shadow's Rage (after Heavy): 影之怒（重攻击后）
  Dark Mist Morph: 黑雾化形
  Sword Dance - Lone Shadow: 剑舞·只影
  Enduring Blade II: 剑术续行·贰
  Sword Dance - Shadow's Rage: 剑舞·影之怒
  Demiurge's Blade of Discipline: 德慕格的律刃
  Enduring Blade I: 剑术续行·壹
  Demiurge's Might: 德慕格的威压
  Rage of the Dance: 舞之怒涛
  Fervor of the Dance: 舞之狂热
  Frenzy of the Dance: 舞之失魂
  Sword Dance - Dual Moon: 剑舞·双月
  Sword Dance - Moonfury: 剑舞·月之怒
  Sword Dance - Imperial Ambition: 剑舞·皇图
  Sword Dance - King's Decree: 剑舞·圣断
  Flash: 瞬步
  Flash Return: 瞬步回风
  Counter: 格挡反击
  The game's table row for Elena's Counter talent names no move, so read literally it does not unlock her counter.: 游戏数据表中，伊琳娜的天赋格挡反击没有写任何招式，所以按字面理解，它不会解锁她的反击。
  Counter - Revenge: 格挡反击·复仇
  Demiurge's Curse: 德慕格的诅咒
  Imperial Will: 皇者战意
  Impregnable: 无懈可击
  An Eye for an Eye: 以眼还眼
  Shadow Moon: 深影之月
  Path of Suffering: 苦难之路
  Fleeting: 云烟过眼
  Eternal War: 永恒争斗
  Demiurge's Wish: 德慕格的祈愿
  Finale: 终局
  Path of Truth: 真理之路
  Club Fiend: 棒子怪
  Heggem (chapter 1); Katib Forest (chapter 4): 海格姆（第1章）、基塔布森林（第4章）
  Ch.1 Heggem, journey 1: 第1章海格姆，1周目
  Ch.4 Katib Forest, journey 1: 第4章基塔布森林，1周目
  Ch.1 Heggem, journey 2: 第1章海格姆，2周目
  Ch.4 Katib Forest, journey 2: 第4章基塔布森林，2周目
  Ch.1 Heggem, journey 3: 第1章海格姆，3周目
  Ch.4 Katib Forest, journey 3: 第4章基塔布森林，3周目
  Ch.1 Heggem, journey 4: 第1章海格姆，4周目
  Ch.4 Katib Forest, journey 4: 第4章基塔布森林，4周目
  Maze floor 1: 迷宫第1层
  Maze floor 2: 迷宫第2层
  Maze floor 3: 迷宫第3层
  Maze floor 5: 迷宫第5层
  Maze floor 8: 迷宫第8层
  Maze floor 10: 迷宫第10层
  Maze floor 15: 迷宫第15层
  Maze floor 20: 迷宫第20层
  Maze floor 25: 迷宫第25层
  Maze floor 27: 迷宫第27层
  Light x3: 三连轻击
  Light, heavy, light: 轻重轻连击
  Light, light, heavy: 轻轻重连击
  Guard stance: 格挡架势
  Heavy x2: 两连重击
  Held dash, heavy, heavy: 蓄力突进接两次重击
  Threat roar: 威吓咆哮
  Alert: 警戒
  Idle: 待机
  Spawn 1: 登场1
  Spawn 2: 登场2
  The usual cost of an ordinary enemy. Some cost 3 to 25, elites 20 to 130, and those of chapter 8 and the Dark Mist nothing.: 普通敌人的常规消耗。有些为3～25，精英为20～130，第8章和黑雾中的敌人不消耗。
  your attack is melee: 你用的是近战攻击
  it is one of the easier ones of its kind: 它是同类中较弱的个体
  it is maddened by your low Sanity or its surroundings: 它因你理智过低或受环境影响而发狂
  Archer Fiend: 射箭怪
  Aimed shot: 瞄准射击
  Shot: 射击
  HIT: 命中
  Black Sprite: 黑精
  Heggem (chapter 1); Adamina (chapter 2); Exilium (chapter 3); Katib Forest (chapter 4); Edith (chapter 5); Blessedland (chapter 6); Underground Caves (chapter 7); Ichthyosauria (expansion): 海格姆（第1章）、阿达米亚（第2章）、伊瑟流姆（第3章）、基塔布森林（第4章）、伊迪斯（第5章）、赐福之地（第6章）、地下溶洞（第7章）、伊西索亚（DLC）
  Ch.2 Adamina, journey 1: 第2章阿达米亚，1周目
  Ch.3 Exilium, journey 1: 第3章伊瑟流姆，1周目
  Ch.5 Edith, journey 1: 第5章伊迪斯，1周目
  Ch.6 Blessedland, journey 1: 第6章赐福之地，1周目
  Ch.7 Underground Caves, journey 1: 第7章地下溶洞，1周目
  DLC Ichthyosauria, journey 1: DLC伊西索亚，1周目
  Ch.2 Adamina, journey 2: 第2章阿达米亚，2周目
  Ch.3 Exilium, journey 2: 第3章伊瑟流姆，2周目
  Ch.5 Edith, journey 2: 第5章伊迪斯，2周目
  Ch.6 Blessedland, journey 2: 第6章赐福之地，2周目
  Ch.7 Underground Caves, journey 2: 第7章地下溶洞，2周目
  DLC Ichthyosauria, journey 2: DLC伊西索亚，2周目
  Ch.2 Adamina, journey 3: 第2章阿达米亚，3周目
  Ch.3 Exilium, journey 3: 第3章伊瑟流姆，3周目
  Ch.5 Edith, journey 3: 第5章伊迪斯，3周目
  Ch.6 Blessedland, journey 3: 第6章赐福之地，3周目
  Ch.7 Underground Caves, journey 3: 第7章地下溶洞，3周目
  DLC Ichthyosauria, journey 3: DLC伊西索亚，3周目
  Ch.2 Adamina, journey 4: 第2章阿达米亚，4周目
  Ch.3 Exilium, journey 4: 第3章伊瑟流姆，4周目
  Ch.5 Edith, journey 4: 第5章伊迪斯，4周目
  Ch.6 Blessedland, journey 4: 第6章赐福之地，4周目
  Ch.7 Underground Caves, journey 4: 第7章地下溶洞，4周目
  DLC Ichthyosauria, journey 4: DLC伊西索亚，4周目
  Spit: 喷吐
  Wheel Monster: 轮子怪
  Light x2: 两连轻击
  Heavy: 重击
  Special: 特殊攻击
  Poison Fiend: 毒怪
  Heggem (chapter 1): 海格姆（第1章）
  Held special: 蓄力特殊攻击
  Poison: 中毒
  Dog: 狗
  Heggem (chapter 1); Adamina (chapter 2); Blessedland (chapter 6); Underground Caves (chapter 7): 海格姆（第1章）、阿达米亚（第2章）、赐福之地（第6章）、地下溶洞（第7章）
  Ch.2 Adamina, journey 1 (range maximum): 第2章阿达米亚，1周目（上限）
  Ch.2 Adamina, journey 1 (range minimum): 第2章阿达米亚，1周目（下限）
  Ch.1 Heggem, journey 2 (reference): 第1章海格姆，2周目（参考值）
  Ch.1 Heggem, journey 2 (range minimum): 第1章海格姆，2周目（下限）
  Ch.2 Adamina, journey 2 (range maximum): 第2章阿达米亚，2周目（上限）
  Ch.2 Adamina, journey 2 (range minimum): 第2章阿达米亚，2周目（下限）
  Ch.1 Heggem, journey 3 (reference): 第1章海格姆，3周目（参考值）
  Ch.1 Heggem, journey 3 (range minimum): 第1章海格姆，3周目（下限）
  Ch.2 Adamina, journey 3 (range maximum): 第2章阿达米亚，3周目（上限）
  Ch.2 Adamina, journey 3 (range minimum): 第2章阿达米亚，3周目（下限）
  Ch.1 Heggem, journey 4 (reference): 第1章海格姆，4周目（参考值）
  Ch.1 Heggem, journey 4 (range minimum): 第1章海格姆，4周目（下限）
  Ch.2 Adamina, journey 4 (range maximum): 第2章阿达米亚，4周目（上限）
  Ch.2 Adamina, journey 4 (range minimum): 第2章阿达米亚，4周目（下限）
  it is one of the middling ones of its kind: 它是同类中中等强度的个体
  Heggem (chapter 1, area 1); rematch in The Karst Cave (chapter 7, area 1): 海格姆（第1章，区域1），在地下溶洞（第7章，区域1）再战
  the Sanity bar empties, at half of maximum Sanity, and the hero turns Lunatic: 理智条见底（降到上限的一半）、角色陷入崩溃
  The rematch starts in phase 2.: 再战时直接从第2阶段开始。
  "Elena switches between one sword and two, and beats attacks back to keep her chains going.": "伊琳娜在单刀和双刀之间切换，靠迎击保持连段。"
  "Jerold spends Rage on quick sword arts, and with a talent beats attacks back by a perfect dodge.": "杰洛尔德用怒气打快速剑技，点了天赋后能用完美闪避迎击。"
  "Norwood trades blows behind his armour, blocks to fill Griminess, and spends it on a ram with the coffin.": "诺伍德靠霸体换血，用格挡攒秽灵，再用棺材冲撞打出去。"
  "Benita fills Pure Blood with her whip and spends it on arts that steal HP, on healing and on her parry, so she must keep attacking.": "贝妮塔用鞭子攒净血，再用于吸血战技、治疗和弹反，所以要持续进攻。"
  "Viola mixes bayonet strikes with shots, builds up Bleed with red bullets, and has to dodge since she can't block.": "维奥拉刺刀与射击并用，靠红弹叠流血；她不能格挡，只能闪避。"
  "Terrence blocks and counters with Parry, and spends the Rage from his hits on sword arts.": "泰伦斯靠招架来格挡和反击，把攻击攒下的怒气用在剑技上。"
  Maddened Ascetic (first fight): 疯狂的苦修者（初战）
  Maddened Ascetic (rematch): 疯狂的苦修者（再战）
  journey 1 phase 1: 1周目第1阶段
  journey 1 phase 2: 1周目第2阶段
  journey 2 phase 1: 2周目第1阶段
  journey 2 phase 2: 2周目第2阶段
  journey 3 phase 1: 3周目第1阶段
  journey 3 phase 2: 3周目第2阶段
  journey 4 phase 1: 4周目第1阶段
  journey 4 phase 2: 4周目第2阶段
  rematch journey 1: 1周目再战
  rematch journey 2: 2周目再战
  rematch journey 3: 3周目再战
  rematch journey 4: 4周目再战
  Held heavy into light: 蓄力重击接轻击
  Heavy, light, light combo: 重轻轻连击
  Double rock throw: 两连投石
  Light, heavy, heavy combo: 轻重重连击
  Swing and rock throw: 挥击接投石
  Dark blast: 暗影冲击
  Sanity -15: 理智-15
  Jump cleave: 跳劈
  Double dash combo: 双重突进连击
  Dash combo: 突进连击
  Dark ultimate: 暗影大招
  Dodge the dark blast, as each one takes 15 Sanity and brings phase 2 closer.: 躲开暗影冲击：每中一次掉15点理智，第2阶段就来得更早。
  "Save healing for phase 2: it starts after about 56% of his HP and refills him to half.": 把回血留到第2阶段：打掉他约56%的生命后转阶段，他会回到半血。
  A third of the way in, Terrence turns Abnormal and loses 30% of his maximum HP, unless you restore Sanity.: 如果不补理智，打到三分之一时泰伦斯会进入异常状态，生命上限降低30%。
  He has his jump cleave and dark ultimate from the first second, so don't open as you did in Heggem.: 他一开场就会用跳劈和暗影大招，别照搬海格姆那一战的开局打法。
  "Don't spend elixirs to hold off Lunatic: it neither heals him nor changes him here.": 不必喝药拖延崩溃：这一战崩溃既不会让他回血，也不会让他变身。
  Starts in phase 2.: 从第2阶段开始。
  he opened with this jump: 他是以这次跳跃起手的
  Tentacle Monster: 触手怪
  Adamina (chapter 2); Edith (chapter 5); Colossus Graveyard (chapter 8): 阿达米亚（第2章）、伊迪斯（第5章）、巨像墓地（第8章）
  Ch.8 Colossus Graveyard, journey 1: 第8章巨像墓地，1周目
  Ch.8 Colossus Graveyard, journey 2: 第8章巨像墓地，2周目
  Ch.8 Colossus Graveyard, journey 3: 第8章巨像墓地，3周目
  Ch.8 Colossus Graveyard, journey 4: 第8章巨像墓地，4周目
  Held heavy: 蓄力重击
  Poison (fast build-up): 中毒（快速累积）
  Pounce: 飞扑
  Wide flail: 大范围乱舞
  Held heavy (when summoned): 蓄力重击（被召唤时）
  Adamina (chapter 2, area 1): 阿达米亚（第2章，区域1）
  Elmar: 艾尔玛
  Butcher: 女屠夫
  journey 1: 1周目
  journey 2: 2周目
  journey 3: 3周目
  journey 4: 4周目
  Ch.2 Adamina, journey 1 (reference): 第2章阿达米亚，1周目（参考值）
  Ch.2 Adamina, journey 2 (reference): 第2章阿达米亚，2周目（参考值）
  Ch.2 Adamina, journey 3 (reference): 第2章阿达米亚，3周目（参考值）
  Ch.2 Adamina, journey 4 (reference): 第2章阿达米亚，4周目（参考值）
  Two-stage slash: 二段斩
  Charged slash: 蓄力斩
  Chase and chop: 追击劈砍
  Five-hit combo: 五连击
  Chain cleaver: 链刀
  Chase and chop (summoned): 追击劈砍（被召唤时）
  only when The First Messenger calls her: 仅在被第一信使召唤时
  If the hero dies, a scene plays and the story goes on with Norwood.: 角色倒下后会播放过场，剧情由诺伍德接续。
  "You can't get stuck here: if you fall, the story goes on.": 这里不会卡关：就算倒下，剧情也会继续。
  She has only 30 Poise but regains it fast, so hit in quick bursts to make her flinch.: 她只有30点韧性，但恢复很快，要短时间内连续攻击才能打出硬直。
  Unlike the chapter bosses she can be backstabbed, so circle behind her after a chop.: 和章节Boss不同，她可以被偷袭，等她劈完就绕到背后。
  Varies by placement.: 因出现位置而异。
  Scissor Crone: 剪刀老太婆
  Adamina (chapter 2); Edith (chapter 5): 阿达米亚（第2章）、伊迪斯（第5章）
  Light (phase 1): 轻击（第1阶段）
  Burn: 燃烧
  Extra attack (form 1): 备用招式（形态1）
  Extra attack (form 2): 备用招式（形态2）
  Light x2 (phase 2): 两连轻击（第2阶段）
  Heavy (phase 2): 重击（第2阶段）
  Held special (phase 2): 蓄力特殊攻击（第2阶段）
  It ignores defence, and some parts can't be blocked.: 无视防御，且部分段不可格挡。
  In phase 1 he lights his weapons for 15 seconds at 70% and at 40% HP.: 第1阶段，他会在生命70%和40%时点燃武器，持续15秒。
  Ground stab: 刺地
  Ground stab (enchanted): 刺地（附魔）
  Corrosion: 腐蚀
  Triple ground stab: 三连刺地
  Triple ground stab (enchanted): 三连刺地（附魔）
  Sanity -3: 理智-3
  Whip lash: 鞭打
  Whip lash (enchanted): 鞭打（附魔）
  Sanity -2: 理智-2
  Double whip strike: 双鞭抽击
  Double whip strike (enchanted): 双鞭抽击（附魔）
  Sanity -4: 理智-4
  Chained dagger: 锁链匕首
  Chained dagger (enchanted): 锁链匕首（附魔）
  Sanity -5: 理智-5
  Double whip thrust: 双鞭突刺
  Double whip thrust (enchanted): 双鞭突刺（附魔）
  Enchant: 附魔
  Three fire bolts: 三连火弹
  Five fire bolts: 五连火弹
  Corrosion bomb: 腐蚀炸弹
  Double floor slam: 两连砸地
  Nine-hit combo: 九连击
  Burning grab: 燃烧投技
  Double lash: 两连鞭
  Ram: 冲撞
  Leaping five-hit combo: 跳跃五连击
  "He lights his weapons. Enchanted moves replace the plain ones: they deal fire damage and build Corrosion, and nearly all drain Sanity.": 他点燃武器，普通招式换成附魔版：造成火焰伤害、累积腐蚀，而且几乎都会削减理智。
  fireballs: 火球
  One falls every 5 to 12 seconds throughout the phase, and leaves a burning pool.: 整个阶段每5～12秒落下一个，并留下一片火池。
  corrosive pool: 腐蚀池
  The bomb leaves a pool where it lands.: 炸弹落地处会留下一片腐蚀池。
  pool: 腐蚀池
  The second slam leaves a pool at his feet.: 第二次砸地会在他脚下留下一片腐蚀池。
  When he lights his weapons at 70% and 40% HP, keep away until the fire dies 15 seconds later.: 他在生命70%和40%时会点燃武器，先拉开距离，等15秒后火熄灭再打。
  Never block his burning attacks or his ram, because Corrosion builds up even through your guard.: 带火的攻击和冲撞不要格挡，因为就算挡住，腐蚀也会累积。
  Restore Sanity before the bar empties, or he heals to half HP and gains 80 defence.: 在理智条见底前补理智，否则他会回到半血，防御还会增加80。
  In phase 2, stay out of the burning pools that the falling fireballs leave.: 第2阶段别踩火球落地留下的火池。
  plain: 普通
  enchanted: 附魔
  he has just fallen to 70% or 40% HP: 他的生命刚降到70%或40%
  this was the first ram: 这是第一次冲撞
  he has done this three times in a row: 他已连续这样做了三次
  Birthing Mother: 产妇
  Adamina (chapter 2): 阿达米亚（第2章）
  Light: 轻击
  Alternate heavy: 变式重击
  Extra attack: 备用招式
  15 seconds have just passed since its summons: 距它上次召唤刚过15秒
  it still has something to summon: 它还有可召唤的东西
  DEFLECTED: 被弹开
  Shrew: 泼妇
  Alternate light: 变式轻击
  Some parts can't be blocked.: 部分段不可格挡。
  Held option: 蓄力备用招式
  Exilium (chapter 3, area 1): 伊瑟流姆（第3章，区域1）
  He ripostes a hero who keeps hitting his guard.: 一直打他的格挡会被他还击。
  Held light thrusts: 蓄力轻刺
  Four light thrusts: 四连轻刺
  Lunge combo: 突刺连击
  Three heavy strikes: 三连重击
  Get-up attack: 起身攻击
  Light war art: 轻战技
  Heavy war art: 重战技
  Power art: 强力战技
  Short power art: 短版强力战技
  Riposte: 还击
  "The rate is unknown: the wiki says that it is not 1, but its damage figure implies 1.": 倍率未知：wiki说不是1，但按它给的伤害推算却是1。
  He ripostes counterable attacks. In journey 1 he first blocks 1 hit.: 他会还击可反击的攻击。一周目时会先挡1下。
  "Stop attacking when he raises his guard: he drops it within 2.5 seconds, and hitting it earns a riposte.": 他举剑格挡时就停手：他2.5秒内就会放下，打上去只会招来还击。
  In the first journey he only blocks your first hit, so a blocked hit is your cue to back off.: 一周目时你的第一下只会被挡住，所以一被挡就该后撤。
  With 10 Poise he flinches from almost any hit between his moves, and he can be backstabbed.: 他只有10点韧性，出招间隙几乎挨一下就硬直，而且可以被偷袭。
  he has been knocked down, executed or backstabbed: 他刚被击倒、处决或偷袭
  your attack can be countered: 你的攻击可被反击
  the hit sent you flying: 这一击把你打飞了
  he dodged out of Power art: 他用闪避取消了强力战技
  the dodge was backward: 他是向后闪避的
  Lizard Fiend: 蜥蜴怪
  Exilium (chapter 3); Katib Forest (chapter 4); Edith (chapter 5); Ichthyosauria (expansion): 伊瑟流姆（第3章）、基塔布森林（第4章）、伊迪斯（第5章）、伊西索亚（DLC）
  Alternate held special: 变式蓄力特殊攻击
  Crossbowman: 弩手
  Exilium (chapter 3); Katib Forest (chapter 4); Blessedland (chapter 6): 伊瑟流姆（第3章）、基塔布森林（第4章）、赐福之地（第6章）
  Ch.3 Exilium, journey 1 (reference): 第3章伊瑟流姆，1周目（参考值）
  Ch.3 Exilium, journey 1 (range minimum): 第3章伊瑟流姆，1周目（下限）
  Ch.4 Katib Forest, journey 1 (range maximum): 第4章基塔布森林，1周目（上限）
  Ch.4 Katib Forest, journey 1 (range minimum): 第4章基塔布森林，1周目（下限）
  Story 10, journey 1: 剧情10，1周目
  Ch.3 Exilium, journey 2 (reference): 第3章伊瑟流姆，2周目（参考值）
  Ch.3 Exilium, journey 2 (range minimum): 第3章伊瑟流姆，2周目（下限）
  Ch.4 Katib Forest, journey 2 (range maximum): 第4章基塔布森林，2周目（上限）
  Ch.4 Katib Forest, journey 2 (range minimum): 第4章基塔布森林，2周目（下限）
  Story 10, journey 2: 剧情10，2周目
  Ch.3 Exilium, journey 3 (reference): 第3章伊瑟流姆，3周目（参考值）
  Ch.3 Exilium, journey 3 (range minimum): 第3章伊瑟流姆，3周目（下限）
  Ch.4 Katib Forest, journey 3 (range maximum): 第4章基塔布森林，3周目（上限）
  Ch.4 Katib Forest, journey 3 (range minimum): 第4章基塔布森林，3周目（下限）
  Story 10, journey 3: 剧情10，3周目
  Ch.3 Exilium, journey 4 (reference): 第3章伊瑟流姆，4周目（参考值）
  Ch.3 Exilium, journey 4 (range minimum): 第3章伊瑟流姆，4周目（下限）
  Ch.4 Katib Forest, journey 4 (range maximum): 第4章基塔布森林，4周目（上限）
  Ch.4 Katib Forest, journey 4 (range minimum): 第4章基塔布森林，4周目（下限）
  Story 10, journey 4: 剧情10，4周目
  Spearman: 长矛兵
  Ch.3 Exilium, journey 1 (range maximum): 第3章伊瑟流姆，1周目（上限）
  Ch.3 Exilium, journey 2 (range maximum): 第3章伊瑟流姆，2周目（上限）
  Ch.3 Exilium, journey 3 (range maximum): 第3章伊瑟流姆，3周目（上限）
  Ch.3 Exilium, journey 4 (range maximum): 第3章伊瑟流姆，4周目（上限）
  Held light: 蓄力轻击
  Spawn 3: 登场3
  Axeman: 斧头兵
  Heggem (chapter 1); Exilium (chapter 3); Katib Forest (chapter 4); Blessedland (chapter 6); Colossus Graveyard (chapter 8): 海格姆（第1章）、伊瑟流姆（第3章）、基塔布森林（第4章）、赐福之地（第6章）、巨像墓地（第8章）
  Held light, light: 蓄力轻击接轻击
  Light x4: 四连轻击
  Held heavy, heavy: 蓄力重击接重击
  Heavy x3: 三连重击
  Held heavy, heavy (variant C): 蓄力重击接重击（变招C）
  Triple spin: 三连回旋
  Thrust combo: 连续突刺
  Double crescent slash: 双重新月斩
  Chant: 吟唱
  Sanity -10: 理智-10
  The Sanity loss is for each second of contact.: 理智损失按每接触1秒计。
  Ice spike: 冰锥
  Ice spike volley: 冰锥齐射
  Launcher: 挑飞
  Back kick: 后踢
  Airborne flurry: 空中乱舞
  Triple dash: 三连突进
  Stomp: 踩踏
  Burst stomp: 爆裂踩踏
  Back jump: 后跳
  Giant wave: 巨浪
  Laser: 激光
  Leap chain (left): 连续跳跃（左）
  Air shot: 空中射击
  Leap chain (right): 连续跳跃（右）
  Giant hand: 巨手
  Air drop: 空中下砸
  Shoulder bash (left): 肩撞（左）
  Shoulder bash (right): 肩撞（右）
  Sweep: 横扫
  ice spikes: 冰锥
  giant wave: 巨浪
  It comes 3 seconds after she casts it.: 她施法3秒后才会到来。
  tornado: 龙卷风
  giant hand: 巨手
  Lasts until she lands from Air shot or Air drop.: 持续到她用完空中射击或空中下砸后落地。
  "Hold your dodge when she casts the giant wave: it comes only 3 seconds later.": 她施放巨浪时别急着闪：浪要3秒后才来。
  Her leaps around the arena can't hurt you and can't be stopped, so save stamina for the shot or hand that follows.: 她满场跳跃时伤不到你，也无法打断，留着精力应对随后的射击或巨手。
  When she vanishes after the laser or the giant hand, expect her to drop on you about 5 seconds later.: 她放完激光或巨手后如果消失，约5秒后会从你头顶砸下来。
  Get away from her chant, which drains Sanity and brings phase 2 closer.: 她吟唱时要远离，否则会掉理智，让第2阶段提前。
  she faces away from a set point of the arena: 她背对场地中的某个固定位置
  she is sprinting: 她正在疾跑
  she has done this twice in a row: 她已连续这样做了两次
  Sword-and-Shield Soldier: 盾剑兵
  Exilium (chapter 3); Katib Forest (chapter 4): 伊瑟流姆（第3章）、基塔布森林（第4章）
  the dodge was diagonal: 它是斜向闪避的
  Nobleman: 男贵族
  Edith (chapter 5); Colossus Graveyard (chapter 8): 伊迪斯（第5章）、巨像墓地（第8章）
  Held light (phase 1): 蓄力轻击（第1阶段）
  Held heavy (phase 1): 蓄力重击（第1阶段）
  Light x2 (phase 1): 两连轻击（第1阶段）
  Heavy (phase 1): 重击（第1阶段）
  Extra attack (phase 1): 备用招式（第1阶段）
  Dash (phase 1): 突进（第1阶段）
  Special (phase 1): 特殊攻击（第1阶段）
  Held light (phase 2): 蓄力轻击（第2阶段）
  Held heavy (phase 2): 蓄力重击（第2阶段）
  Multi-hit light (phase 2): 多段轻击（第2阶段）
  Extra attack (phase 2): 备用招式（第2阶段）
  Dash (phase 2): 突进（第2阶段）
  Special (phase 2): 特殊攻击（第2阶段）
  Multi-hit light (phase 2, variant C): 多段轻击（第2阶段，变招C）
  it has fought you for 25 seconds: 它已与你交战25秒
  Noblewoman: 女贵族
  Exilium (chapter 3); Edith (chapter 5); Blessedland (chapter 6): 伊瑟流姆（第3章）、伊迪斯（第5章）、赐福之地（第6章）
  Stun: 眩晕
  Dash x2 (phase 1): 两连突进（第1阶段）
  Light (phase 2): 轻击（第2阶段）
  Dash x2 (phase 2): 两连突进（第2阶段）
  you are stunned: 你处于眩晕状态
  Court Favorite: 宠臣
  Edith (chapter 5); Blessedland (chapter 6): 伊迪斯（第5章）、赐福之地（第6章）
  Light x3 (phase 1): 三连轻击（第1阶段）
  Guard stance 1: 格挡架势1
  Light x3 (phase 1, form 2): 三连轻击（第1阶段，形态2）
  Dash (phase 1, form 2): 突进（第1阶段，形态2）
  Guard stance 2: 格挡架势2
  Light x3 (phase 2, form 3): 三连轻击（第2阶段，形态3）
  Dash (phase 2, form 3): 突进（第2阶段，形态3）
  Heavy (phase 2, form 3): 重击（第2阶段，形态3）
  Guard stance 3: 格挡架势3
  Light x3 (phase 2, form 4): 三连轻击（第2阶段，形态4）
  Dash (phase 2, form 4): 突进（第2阶段，形态4）
  Guard stance 4: 格挡架势4
  stance 1: 架势1
  stance 2: 架势2
  Edith (chapter 5, area 1): 伊迪斯（第5章，区域1）
  Destroy both hands to bring her down, then Execute her for 36 times the damage.: 打掉两只手让她倒下，再处决，可造成36倍伤害。
  Right heavy slap: 右手重拍
  Right triple slap: 右手三连拍
  Left triple slap: 左手三连拍
  Right sweep: 右手横扫
  Left double sweep: 左手两连扫
  Head slam: 头槌
  Grab and drain: 抓取吸食
  Ground slap and sweep: 拍地接横扫
  Eye spawn: 召唤眼球
  Acid spit: 喷吐酸液
  Tentacle attack: 触手攻击
  Sweeping laser: 横扫激光
  Ground-slam laser: 砸地激光
  hand: 手
  Each point of HP that a hand loses, she loses too, at no cost in Sanity. Both return at full HP when she gets up.: 手损失多少生命，她就损失多少，而且不消耗理智。她起身时两只手都会满血复原。
  Her Resilience refills and she can't be locked on to while a hand lives. She falls as soon as both are dead.: 只要还有一只手活着，她的虚弱槽就会回满，也无法被锁定。两只手都打掉后她立刻倒下。
  acid rain: 酸雨
  Leaves pools for 8 seconds. Their Sanity drain is 2 a second for 5 seconds.: 留下的酸池持续8秒，会使理智每秒减少2点，持续5秒。
  poison pools: 毒池
  Two pools stay for the whole fight.: 两片毒池整场战斗都在。
  tentacles: 触手
  They rise where the hero is heading, and hold for 5 seconds.: 从角色前进的方向冒出，会缠住5秒。
  ground laser: 地面激光
  After 6 seconds it bursts into a slow homing shot.: 6秒后爆开，变成缓慢的追踪弹。
  As the phase opens. They burst one at a time, 6 seconds apart.: 阶段开始时出现。每隔6秒爆开一个。
  "Attack her two hands, not her body: she loses all the HP that they lose.": 打她的两只手，别打身体：手掉多少血，她就掉多少。
  When both hands are dead she falls, so Execute her at once for 36 times the damage, then repeat.: 两只手都打掉后她会倒下，立刻处决可造成36倍伤害，如此反复。
  Stay off the acid pools and leave her body alone, and you may keep enough Sanity to skip phase 2.: 不踩酸池、不打身体，理智就可能撑到跳过第2阶段。
  Kill each eyeball that she throws within 6 seconds, before it bursts into a homing shot.: 她扔出的眼球要在6秒内打掉，否则会爆成追踪弹。
  Only hits on her body and Executions cost Sanity. HP that she loses through her hands costs nothing.: 只有打身体和处决会消耗理智。她因手受伤而损失的生命不消耗理智。
  Awl light combo: 锥子轻击连段
  Awl held light combo: 锥子蓄力轻击连段
  Bell heavy combo: 大钟重击连段
  Bell throw: 掷钟
  Rising bell swing: 大钟上挥
  Bell sweep: 大钟横扫
  Swing and ring: 挥钟敲响
  It only stuns.: 只造成眩晕。
  Jump chain: 连续跳击
  Bell charge: 大钟冲撞
  Bell ring: 敲钟
  Fork throw: 掷叉
  Forward roll: 前滚
  Charged strike: 蓄力一击
  after Charged strike hits: 蓄力一击命中后
  Builds up through a guard, and fades by 8% a second.: 挡住也会累积，每秒消退8%。
  "Always dodge his close-range charged strike: it Weakens you, and he follows with an Execution.": 他近身的蓄力一击一定要躲：中了会虚弱，紧接着就被处决。
  Don't block the bell, because the stun builds through a guard and four quick hits freeze you for 5 seconds.: 别挡大钟：挡住也会累积眩晕，连中四下就会被定住5秒。
  Run when he starts ringing the bell, as each hit of it fills 40% of the stun gauge.: 他一敲钟就跑，每中一下都会累积40%的眩晕槽。
  Stag: 鹿
  Katib Forest (chapter 4); Colossus Graveyard (chapter 8): 基塔布森林（第4章）、巨像墓地（第8章）
  Light x3 (phase 2): 三连轻击（第2阶段）
  Alternate held heavy (phase 2): 变式蓄力重击（第2阶段）
  Alternate held light (phase 2): 变式蓄力轻击（第2阶段）
  Alternate held light (phase 2, variant C): 变式蓄力轻击（第2阶段，变招C）
  Sunflower: 向日葵
  Katib Forest (chapter 4); Blessedland (chapter 6): 基塔布森林（第4章）、赐福之地（第6章）
  Sanity loss: 理智流失
  Claw Horse: 锐爪马
  Katib Forest (chapter 4); Underground Caves (chapter 7): 基塔布森林（第4章）、地下溶洞（第7章）
  Multi-hit light: 多段轻击
  Held dash: 蓄力突进
  Machete Horse: 砍刀马
  Ch.4 Katib Forest, journey 4 (reference): 第4章基塔布森林，4周目（参考值）
  Extra attack x2: 两连备用招式
  Katib (chapter 4, area 2): 基塔布（第4章，区域2）
  His weak point exists only with the Sand Glass.: 只有持有沙漏，他才有弱点部位。
  Light staff swings: 法杖轻挥
  Heavy staff swings: 法杖重挥
  Light staff swings (variant): 法杖轻挥（变招）
  Staff plunge: 法杖下刺
  Staff smash: 法杖猛砸
  Side slap: 侧拍
  Teleport: 瞬移
  Teleport that ends in a strike.: 瞬移后接一次攻击。
  while his glow is unbroken: 紫光未被打破时
  Forward rush: 前冲
  Light staff swings (transformed): 法杖轻挥（变身后）
  Heavy staff swings (transformed): 法杖重挥（变身后）
  Light staff swings (transformed variant): 法杖轻挥（变身后变招）
  Staff plunge (transformed): 法杖下刺（变身后）
  Staff smash (transformed): 法杖猛砸（变身后）
  Sweeping shots (enhanced): 扫射（强化）
  Sweeping shots: 扫射
  Dark circle: 暗影法阵
  Lobbed shot: 抛射
  Wail: 哀嚎
  It stuns.: 会造成眩晕。
  Turning sweep: 转身横扫
  Turning sweep (transformed): 转身横扫（变身后）
  Sand Glass: 沙漏
  purple glow: 紫光
  It is his weak point, and in the story it exists only for a player who has got the Sand Glass. It grows back.: 这是他的弱点部位，剧情中只有拿到沙漏才会出现。打破后会再生。
  He also can't be hit while he is gone.: 他消失期间也打不到他。
  purple fire: 紫焰
  One with each swing.: 每次挥击带一发。
  ground blast: 地面爆炸
  trail of purple fire: 紫焰轨迹
  ring of purple fire: 紫焰环
  Get the Sand Glass first, because without it he has no weak point.: 先去拿沙漏，没有它，他就没有弱点部位。
  Break the purple glow, which takes only 4% of his HP, and he can't teleport for 20 seconds.: 只需相当于他4%生命的伤害就能打破紫光，之后他20秒内无法瞬移。
  In phase 2 his staff attacks also throw purple fire, so dodge clear of where they land and bring dark resistance.: 第2阶段他的法杖攻击还会甩出紫焰，要闪离落点，并堆些暗影抗性。
  Below 30% HP, be ready to dodge his wail, which stuns for 7 seconds.: 他生命低于30%后，随时准备躲哀嚎，中了会眩晕7秒。
  his weak point is broken: 他的弱点部位已被打破
  his ring of purple fire is burning: 他的紫焰环还在燃烧
  Smoke-Pot Man: 烟壶人
  Ch.6 Blessedland, journey 1 (reference): 第6章赐福之地，1周目（参考值）
  Ch.6 Blessedland, journey 1 (range maximum): 第6章赐福之地，1周目（上限）
  Ch.6 Blessedland, journey 2 (reference): 第6章赐福之地，2周目（参考值）
  Ch.6 Blessedland, journey 2 (range maximum): 第6章赐福之地，2周目（上限）
  Ch.6 Blessedland, journey 3 (reference): 第6章赐福之地，3周目（参考值）
  Ch.6 Blessedland, journey 3 (range maximum): 第6章赐福之地，3周目（上限）
  Ch.6 Blessedland, journey 4 (reference): 第6章赐福之地，4周目（参考值）
  Ch.6 Blessedland, journey 4 (range maximum): 第6章赐福之地，4周目（上限）
  Held special (phase 1): 蓄力特殊攻击（第1阶段）
  Alternate light (phase 2): 变式轻击（第2阶段）
  Alternate heavy x2 (phase 2): 变式两连重击（第2阶段）
  Alternate special (phase 2): 变式特殊攻击（第2阶段）
  it has held its Held special (phase 1) for over 3 seconds in all: 它的蓄力特殊攻击（第1阶段）累计已蓄力超过3秒
  Fire-Lighter: 点火人
  Katib Forest (chapter 4); Blessedland (chapter 6); Underground Caves (chapter 7): 基塔布森林（第4章）、赐福之地（第6章）、地下溶洞（第7章）
  Story 98, journey 1: 剧情98，1周目
  Story 98, journey 2: 剧情98，2周目
  Story 98, journey 3: 剧情98，3周目
  Story 98, journey 4: 剧情98，4周目
  Heavy x3 (phase 1): 三连重击（第1阶段）
  Held option (phase 2): 蓄力备用招式（第2阶段）
  Held heavy x2 (phase 2): 蓄力两连重击（第2阶段）
  Heavy x4 (phase 2): 四连重击（第2阶段）
  it has fought you for 20 seconds: 它已与你交战20秒
  Two-Faced Man: 双面人
  Blessedland (chapter 6); Underground Caves (chapter 7): 赐福之地（第6章）、地下溶洞（第7章）
  Ch.7 Underground Caves, journey 1 (range maximum): 第7章地下溶洞，1周目（上限）
  Ch.7 Underground Caves, journey 1 (range minimum): 第7章地下溶洞，1周目（下限）
  Ch.7 Underground Caves, journey 2 (range maximum): 第7章地下溶洞，2周目（上限）
  Ch.7 Underground Caves, journey 2 (range minimum): 第7章地下溶洞，2周目（下限）
  Ch.7 Underground Caves, journey 3 (range maximum): 第7章地下溶洞，3周目（上限）
  Ch.7 Underground Caves, journey 3 (range minimum): 第7章地下溶洞，3周目（下限）
  Ch.7 Underground Caves, journey 4 (range maximum): 第7章地下溶洞，4周目（上限）
  Ch.7 Underground Caves, journey 4 (range minimum): 第7章地下溶洞，4周目（下限）
  Alternate special: 变式特殊攻击
  you have already come within 9.5 m: 你已进入过9.5米以内
  Blessedland (chapter 6, areas 1 and 2): 赐福之地（第6章，区域1和2）
  In the second duel she swaps between one sword and two.: 第二次决斗中，她会在单剑和双剑之间切换。
  Elena (second duel): 伊琳娜（第二次决斗）
  Elena (first duel): 伊琳娜（第一次决斗）
  One-sword light combo: 单剑轻击连段
  one sword: 单剑
  Switch to two swords: 切换双剑
  One-sword held heavy combo: 单剑蓄力重击连段
  One-sword held light combo: 单剑蓄力轻击连段
  One-sword rush: 单剑突进
  One-sword six-hit combo: 单剑六连击
  Two-sword light combo: 双剑轻击连段
  two swords: 双剑
  Switch to one sword: 切换单剑
  Two-sword heavy combo: 双剑重击连段
  Two-sword flurry: 双剑乱舞
  Two-sword special combo: 双剑特殊连段
  Two-sword standing attack: 双剑原地攻击
  Two-sword running attack: 双剑跑动攻击
  Counter stance (right): 反击架势（右）
  The game's animation data puts this parry box at 0.076-0.598.: 按游戏动画数据，这个弹反判定框为0.076～0.598。
  Counter stance (left): 反击架势（左）
  With one sword only. She takes it when the hero starts an attack within 4.5 m or shoots from further off, or after 2 seconds of flinching.: 仅限单剑。角色在4.5米内出手、在更远处射击，或她硬直满2秒时，她会摆出这个架势。
  With two swords she dodges attacks and has no counter stance, until she goes back to one.: 持双剑时她会闪避攻击，没有反击架势，直到换回单剑。
  The same scene ends the duel whichever side falls.: 无论哪一方倒下，决斗都以同一段过场结束。
  You don't have to win, as the same scene ends this duel if you fall.: 不必非赢不可，就算倒下，决斗也以同一段过场结束。
  Strike during the tail of her own moves, because she counters attacks begun within 4.5 m while she stands ready.: 趁她收招时再打：她站定戒备时，你在4.5米内出手就会被反击。
  "Keep combos short: after 2 seconds of flinching she breaks out with a counter stance.": 连段别太长：她硬直2秒后会用反击架势脱身。
  While she holds one sword, strike only during the tail of her own moves, or she counters.: 她持单剑时，只在她收招时出手，否则会被反击。
  With two swords she can't counter but dodges instead, so that is the time for long combos.: 持双剑时她不能反击，只会闪避，这时才适合打长连段。
  "Against one sword keep combos short: after 2 seconds of flinching she breaks out with a counter stance.": 她持单剑时连段别太长：硬直2秒后她会用反击架势脱身。
  first duel: 第一次决斗
  she has been flinching for 2 seconds: 她已硬直2秒
  your swing comes from one particular side: 你的挥击来自特定一侧
  she is running at you: 她正朝你跑来
  she has dodged three times in a row: 她已连续闪避三次
  Blessedland (chapter 6, area 2): 赐福之地（第6章，区域2）
  he has walked to his place: 他走到自己的位置
  He hides behind clones until the hero turns Lunatic, and at 20% HP must be killed within 13 seconds.: 角色崩溃之前，他一直躲在分身后面；生命剩20%时必须在13秒内击杀他。
  journey 1 stage 1 (shielded intro): 1周目第1阶段（护盾开场）
  journey 2 stage 1 (shielded intro): 2周目第1阶段（护盾开场）
  journey 3 stage 1 (shielded intro): 3周目第1阶段（护盾开场）
  journey 4 stage 1 (shielded intro): 4周目第1阶段（护盾开场）
  Downward chop: 下劈
  Horizontal chop: 横斩
  The rate is inferred.: 倍率是推断的。
  Purple fire ring: 紫焰环
  Air bullet: 空气弹
  Black hole: 黑洞
  Blossom: 绽放
  Flying flowers: 飞花
  Flower cannon: 花炮
  Long arm: 长臂
  Ground slap: 拍地
  while his sword is planted: 剑插在地上时
  Triple claw: 三连爪
  Grab: 投技
  Sword draw: 拔剑
  Flower heal: 浇花回血
  40% HP or less: 生命不高于40%
  Water splash: 泼水
  Staff chant: 法杖吟唱
  It kills outright.: 会造成即死。
  20% HP or less: 生命不高于20%
  Clone summon: 召唤分身
  after Black hole hits: 黑洞命中后
  He only walks to his place, and then phase 2 starts.: 他只是走到自己的位置，随后进入第2阶段。
  clone: 分身
  He hides, and returns only to call the next of three clones, in an endless cycle. A clone has 5,100 less HP than he has at the same level, and hurting it does not hurt him. Each has attacks of its own.: 他会躲起来，只在召唤下一个分身时现身，三个分身无限轮换。分身的生命比同等级的他少5100，打分身伤不到他。每个分身各有招式。
  He keeps 1 HP until the chant starts.: 吟唱开始前，他至少保留1点生命。
  Starting the chant sets his HP to 20%.: 吟唱一开始，他的生命就被设为20%。
  chant: 吟唱
  Kills both heroes wherever they stand, dodging or not. The screen brightens for the last 3 seconds.: 两名角色无论站在哪里都会死，闪避也没用。最后3秒画面会变亮。
  Heals for as long as it lasts, and has no armour. The amount is not published.: 持续期间一直回血，没有霸体。回复量尚无公开资料。
  The flowers are fired later.: 这些花稍后会射出。
  black hole: 黑洞
  Pulls the hero towards him.: 把角色吸向他。
  planted sword: 插在地上的剑
  ground flames: 地面火焰
  Until he draws the sword again.: 直到他再次拔剑。
  water: 水花
  "When he chants at 20% HP, kill him within 13 seconds: no dodge, distance or stagger saves you.": 他在生命20%时开始吟唱，必须在13秒内击杀：闪避、拉远、打硬直都救不了你。
  Fill your stamina and Rage before you take him to 20%, since the chant resets him to exactly that.: 把他打到20%之前先攒满精力和怒气，因为吟唱会把他的生命重置为正好20%。
  "His clones never run out, so keep fighting them: he faces you himself only once you turn Lunatic.": 他的分身打不完，只管继续打：等你陷入崩溃，他才会亲自上场。
  When he waters the flowers he is healing and unarmoured, so rush in and stagger him.: 他浇花时是在回血，而且没有霸体，冲上去打断他。
  In phase 2 he hides behind clones whose cost is not published, so he normally enters phase 3 nearly unhurt.: 第2阶段他躲在分身后面，打分身消耗多少理智尚无公开资料，所以他进入第3阶段时通常几乎满血。
  clone 1: 分身1
  clone 2: 分身2
  clone 3 with sword in hand: 持剑的分身3
  clone 3 with sword planted: 插剑的分身3
  himself: 本体
  sword in hand: 持剑
  sword planted: 插剑
  his sword has been planted for 35 seconds: 他的剑已插在地上35秒
  his flowers are in bloom: 他的花已绽放
  Little Giant: 小巨人
  Blessedland (chapter 6); Underground Caves (chapter 7); Colossus Graveyard (chapter 8): 赐福之地（第6章）、地下溶洞（第7章）、巨像墓地（第8章）
  Hand combo: 连续掌击
  Two-handed ground slap: 双手拍地
  Kick: 踢击
  Leg sweep: 扫腿
  Laser beam: 激光束
  Bear hug: 熊抱
  Explosion on death: 死亡自爆
  Explodes on death.: 死亡时会爆炸。
  Ground explosion: 地面爆炸
  Boar Man: 野猪侠
  Katib Forest (chapter 4); Blessedland (chapter 6); Underground Caves (chapter 7); Colossus Graveyard (chapter 8): 基塔布森林（第4章）、赐福之地（第6章）、地下溶洞（第7章）、巨像墓地（第8章）
  Ch.4 Katib Forest, journey 1 (reference): 第4章基塔布森林，1周目（参考值）
  Ch.4 Katib Forest, journey 2 (reference): 第4章基塔布森林，2周目（参考值）
  Ch.4 Katib Forest, journey 3 (reference): 第4章基塔布森林，3周目（参考值）
  Claw combo x3: 三连爪击
  Claw combo x4: 四连爪击
  Long jump attack: 远跳攻击
  Tusk attack: 獠牙攻击
  Bone spike volley: 骨刺齐射
  Bone spike: 骨刺
  Backward leap: 后跃
  Long jump attack (when summoned): 远跳攻击（被召唤时）
  The Karst Cave (chapter 7, area 1): 地下溶洞（第7章，区域1）
  Two light hits: 两连轻击
  Rushing slash: 突进斩
  Four heavy hits: 四连重击
  Four heavy hits (variant): 四连重击（变招）
  Charged heavy: 蓄力重击
  Four light hits (variant): 四连轻击（变招）
  Leaping plunge: 跳跃下刺
  Lightning cut: 雷光斩
  No power is published. The rate is inferred.: 威力尚无公开资料。倍率是推断的。
  Big jump slash: 大跳斩
  Two light hits (phase 2): 两连轻击（第2阶段）
  Rushing slash (phase 2): 突进斩（第2阶段）
  Three heavy hits: 三连重击
  Three heavy hits (variant): 三连重击（变招）
  Four light hits (phase 2 variant): 四连轻击（第2阶段变招）
  Falling lightning: 落雷
  Rotating thunder pillars: 旋转雷柱
  Five homing orbs: 五连追踪球
  Jumping lightning cut: 跳跃雷光斩
  Accelerated lightning cut: 加速雷光斩
  Lightning: 闪电
  Lightning shockwave: 闪电冲击波
  after a lightning cut hits: 雷光斩命中后
  He ripostes counterable attacks. In journey 1 he first blocks 2 hits.: 他会还击可反击的攻击。一周目时会先挡2下。
  He vanishes and can't be hit on the way.: 他会消失，途中打不到他。
  falling lightning: 落雷
  thunder pillars: 雷柱
  shock wave: 冲击波
  "Dodge his lightning dash at all costs: it Weakens you, and he follows with an Execution.": 他的雷光突进无论如何都要躲：中了会虚弱，紧接着就被处决。
  Stop swinging when he guards, or he ripostes (after two blocked hits in the first journey, at once later).: 他格挡时就停手，否则会被还击（一周目挡两下后还击，之后的周目立刻还击）。
  Top up Sanity early, because phase 2 comes after only 38% of his HP and adds 200 defence.: 尽早补理智：只打掉他38%的生命就会进入第2阶段，防御还会增加200。
  Bring dark resistance for phase 2, where his sword and all his lightning deal dark damage.: 为第2阶段准备暗影抗性，那时他的剑和所有雷电都是暗影伤害。
  Dark Mist (last floor): 黑雾（最后一层）
  his hammer takes its fourth charge: 他的锤子充能到第4层
  His eighth hammer charge opens a circle that kills outright.: 锤子充能到第8层时，会展开即死法阵。
  obsession challenge 1: 执念挑战1
  obsession challenge 2: 执念挑战2
  obsession challenge 3: 执念挑战3
  obsession challenge 4: 执念挑战4
  obsession challenge 5: 执念挑战5
  Four light punches: 四连轻拳
  Charged punch: 蓄力拳
  Three heavy kicks: 三连重踢
  Double stomp: 两连踩踏
  Backward slam: 后砸
  Dashing uppercut: 突进上勾拳
  Jumping fist slam: 跳跃砸拳
  Rock kick: 踢石
  Hammer charge: 锤子充能
  85% HP or less: 生命不高于85%
  Hammer charge (phase 2): 锤子充能（第2阶段）
  Three light hits: 三连轻击
  Hammer sweep: 大锤横扫
  Leg sweep and hammer smash: 扫腿接锤砸
  Hammer flurry: 大锤乱舞
  Homing orbs: 追踪球
  Hammer ground slam: 大锤砸地
  from 5 charges: 充能5层起
  Light pillars: 光柱
  from 6 charges: 充能6层起
  Stunning blow: 眩晕重击
  from 7 charges: 充能7层起
  hammer: 锤子
  Adds 2 charges, then 1 a loop. Phase 2 starts at 4 charges. Charges are never lost.: 先增加2层，之后每循环一次加1层。4层时进入第2阶段。层数不会减少。
  black circle: 黑色法阵
  Opens at 8 charges; he goes past 7 only at this HP. Its touch kills both heroes. Its size is not published.: 充能8层时展开；生命降到这个比例，他才会充到7层以上。一碰到，两名角色都会死。范围大小尚无公开资料。
  lightning strikes: 雷击
  rising pillar: 升起的光柱
  pillars around him: 他周围的光柱
  At 35% HP or less he follows a stun with the last charge.: 生命不高于35%时，他会在打晕你之后充最后一层。
  While the move is armoured.: 该招式的霸体期间。
  "Stagger him whenever he charges his hammer: the eighth charge opens a circle that kills outright.": 他一给锤子充能就打断他：充到第8层会展开即死法阵。
  Save your burst for his last 35% of HP, as only then will he go for the eighth charge.: 把爆发留到他最后35%的生命，那时他才会去充第8层。
  Raise fire resistance, since his lightning and pillars deal 1,000 to 1,500 fire damage before it.: 堆高火焰（元素）抗性：他的雷击和光柱在计算抗性前有1000～1500点火焰伤害。
  "From seven charges, dodge the stunning blow above all: at low HP he uses your stun to finish charging.": 充能到7层后，最要紧的是躲开眩晕重击：残血时他会趁你眩晕充满最后一层。
  Phase 2 comes from charges, with no heal.: 第2阶段由充能层数触发，不会回血。
  4 charges: 充能4层
  5 charges: 充能5层
  6 charges: 充能6层
  7 charges: 充能7层
  8 charges: 充能8层
  Big Eyeball: 大眼球
  Underground Caves (chapter 7): 地下溶洞（第7章）
  Poison (pool): 中毒（腐蚀池）
  Venomous Impostor: 剧毒伪装者
  Ichthyosauria (expansion): 伊西索亚（DLC）
  DLC Ichthyosauria, journey 1 (reference): DLC伊西索亚，1周目（参考值）
  DLC Ichthyosauria, journey 1 (range maximum): DLC伊西索亚，1周目（上限）
  DLC Ichthyosauria, journey 2 (reference): DLC伊西索亚，2周目（参考值）
  DLC Ichthyosauria, journey 2 (range maximum): DLC伊西索亚，2周目（上限）
  DLC Ichthyosauria, journey 3 (reference): DLC伊西索亚，3周目（参考值）
  DLC Ichthyosauria, journey 3 (range maximum): DLC伊西索亚，3周目（上限）
  DLC Ichthyosauria, journey 4 (reference): DLC伊西索亚，4周目（参考值）
  DLC Ichthyosauria, journey 4 (range maximum): DLC伊西索亚，4周目（上限）
  Poison (DLC): 中毒（DLC）
  It deals damage as it appears.: 出现时就会造成伤害。
  kind 1: 类型1
  kind 2: 类型2
  Gold Digger: 淘金者
  DLC Ichthyosauria, journey 1 (range minimum): DLC伊西索亚，1周目（下限）
  DLC Ichthyosauria, journey 2 (range minimum): DLC伊西索亚，2周目（下限）
  DLC Ichthyosauria, journey 3 (range minimum): DLC伊西索亚，3周目（下限）
  DLC Ichthyosauria, journey 4 (range minimum): DLC伊西索亚，4周目（下限）
  Noble Knight: 贵族骑士
  Lance light x3: 长枪三连轻击
  Lance heavy x2: 长枪两连重击
  Lance turning attack: 长枪转身攻击
  Guard (lance or shield): 格挡（长枪或盾）
  Shield heavy x2: 盾牌两连重击
  Shield spin: 盾牌回旋
  Shield light x3: 盾牌三连轻击
  Shield held light: 盾牌蓄力轻击
  Unarmed light x3: 空手三连轻击
  Homing orb: 追踪球
  Unarmed flail: 空手乱舞
  it has its full kit: 它装备齐全
  Assassin: 杀手
  Held light, light, light, light: 蓄力轻击接三连轻击
  Alternate dash (form 1): 变式突进（形态1）
  Alternate dash (form 2): 变式突进（形态2）
  HIT_OR_BLOCKED: 命中或被格挡
  you are Weakened: 你处于虚弱状态
  Ichthyosauria (expansion, area 5): 伊西索亚（DLC，区域5）
  In phase 2 he goes berserk at 20% HP, and dies only after his final slash.: 第2阶段他会在生命20%时狂暴，挥出最后一斩后才会死。
  Forward swing: 前挥
  Backward slash: 后斩
  Final charged slash: 最终蓄力斩
  berserk, 1.5% HP or less: 狂暴且生命不高于1.5%
  Three light hits (variant): 三连轻击（变招）
  Turning tail swipe: 转身扫尾
  until his tail is cut off: 断尾之前
  Double tail swipe: 两连扫尾
  Blood sword shot: 血剑射击
  Blood sword ring: 血剑阵
  Cloak strike: 披风攻击
  Falling blood swords: 血剑雨
  after Cloak strike hits: 披风攻击命中后
  Chant (buff): 吟唱（强化）
  Rush: 冲锋
  Rising slash: 上撩斩
  Held heavy five-hit combo: 蓄力重击五连
  Self-stab: 自刺
  Blood mist: 血雾
  Berserk: 狂暴
  Three light hits (fast): 三连轻击（快速）
  in phase 1, only after his chant: 第1阶段仅在吟唱之后
  Four heavy hits (fast): 四连重击（快速）
  Three light hits (fast variant): 三连轻击（快速变招）
  Three light hits (berserk variant): 三连轻击（狂暴变招）
  berserk, or after his chant: 狂暴时或吟唱之后
  Three light hits (berserk): 三连轻击（狂暴）
  Four heavy hits (berserk): 四连重击（狂暴）
  Three heavy hits (berserk): 三连重击（狂暴）
  Rush (berserk): 冲锋（狂暴）
  Rising slash (berserk): 上撩斩（狂暴）
  Held heavy five-hit combo (berserk): 蓄力重击五连（狂暴）
  Berserk ender: 狂暴终结技
  after his chant: 吟唱之后
  Shoulder swords: 肩上飞剑
  tail: 尾巴
  His weak point. It does not grow back, and the first cut gives Sea Monster's Scales.: 他的弱点部位。不会再生，首次斩断可得到海兽巨鳞。
  Ebbinghaus's Essence: 艾宾浩斯圣露
  His combos speed up until he uses Berserk ender, or the item hits him.: 他的连击会加速，直到他用出狂暴终结技，或被该道具砸中。
  His combos speed up until he uses Berserk ender, or the item hits him. The item does nothing once he is berserk.: 他的连击会加速，直到他用出狂暴终结技，或被该道具砸中。狂暴后该道具无效。
  sword cage: 剑阵
  A ring of swords chases the hero, lands, and strikes after 5 seconds. Breaking one sword (100 durability) opens the wall.: 一圈剑追着角色落下，5秒后发动攻击。打碎一把剑（耐久100）即可打开缺口。
  With the third hit.: 随第三下出现。
  Until he goes berserk.: 直到他狂暴。
  Once berserk.: 狂暴之后。
  For the rest of the fight.: 持续到战斗结束。
  He bleeds 0.3% of his HP each second.: 他每秒流失0.3%的生命。
  He dies at the end of this move, and no sooner.: 这一招结束时他才会死，不会更早。
  When a ring of swords lands around you, break one and get out within 5 seconds, or you die.: 剑阵落下围住你时，要在5秒内打碎一把剑逃出去，否则必死。
  Once he goes berserk he bleeds out in about a minute, so just survive, then dodge his three last slashes.: 他狂暴后约一分钟就会流血而死，保命就行，再躲开最后三斩。
  After his chant, hit him with Ebbinghaus's Essence to slow his combos again.: 他吟唱之后，用艾宾浩斯圣露砸他，连击就会慢下来。
  "Aim for his tail: it takes double damage, and cutting it off ends his tail swipes.": 瞄准尾巴打：伤害翻倍，断尾后他就不能扫尾了。
  buffed: 强化
  berserk: 狂暴
  the dodge was sideways: 他是侧向闪避的
  Ichthyosauria (expansion, area 6): 伊西索亚（DLC，区域6）
  he takes up the spear and shield, as at the start: 他像开场那样拿起矛和盾
  he takes up the scythe: 他拿起镰刀
  He swaps between two stances.: 他会在两种架势之间切换。
  Spear light combo: 长矛轻击连段
  Spear and shield heavy combo: 矛盾重击连段
  Guard with a follow-up strike.: 格挡后接一次攻击。
  Spear throw into scythe: 掷矛接镰刀
  Shield bash: 盾击
  Turning spear strike: 转身矛击
  Shield guard-break: 盾牌破防
  Guard and spear counter: 格挡接长矛反击
  Switch to scythe: 切换镰刀
  Scythe light combo: 镰刀轻击连段
  Turning scythe slash: 镰刀转身斩
  Three-weapon flurry: 三武器乱舞
  Enchanted scythe combo: 附魔镰刀连段
  Shield-spear attack: 盾矛攻击
  Shield-spear volley: 盾矛连射
  Grappling claw: 钩爪
  Scythe attack into guard: 镰刀攻击接格挡
  Spear throw: 掷矛
  Switch to spear: 切换长矛
  after Grappling claw hits: 钩爪命中后
  Raised against an attack. He strikes back when it is hit.: 见你攻击就举盾。打上去他会还击。
  He strikes when it is hit, or when the hero leaves his front.: 盾被打中，或角色离开他的正面时，他就会出手。
  The second part is the guard.: 第二段是格挡。
  The claw also takes hold of a hero who blocks.: 角色就算格挡也会被钩爪抓住。
  "Dodge the grappling claw rather than block it: it hooks through a guard, and a hit sets up his Execution.": 钩爪要闪，别挡：挡着也会被钩住，中了就会被他处决。
  Don't hit his raised guard, which only sets off his counter; wait for the strike and punish that.: 他举盾时别打，否则只会触发反击；等他出完招再还手。
  Only with spear and shield does he guard in reaction to your attack, so press harder when he holds the scythe.: 他只有拿矛和盾时才会见招格挡，所以他拿镰刀时可以放手进攻。
  he has repeated the throw three times: 他已连续投掷三次
  Ichthyosauria (expansion, area 4): 伊西索亚（DLC，区域4）
  they are Weakened while armed: 他们在持有武器时陷入虚弱
  the fight opens, or they take up the barrel again: 战斗开始或他们重新背起木桶
  they take up the ladle: 他们拿起长勺
  they take up the hammer: 他们拿起锤子
  They open armed; Weaken them once to disarm them, and again to Execute them.: 他们开场持有武器；打虚弱一次可缴械，再打虚弱一次才能处决。
  Swing and back-step: 挥击后撤
  Catch breath: 喘气
  Change to state 4 (no barrel): 切换到状态4（无木桶）
  Fire pots: 投掷火罐
  Bomb charge: 炸弹冲锋
  Poison darts: 毒镖
  Summon black sprites: 召唤黑精
  Barrel combo: 木桶连击
  Smoke bomb: 烟雾弹
  Ladle heavy combo: 长勺重击连段
  Ladle light combo: 长勺轻击连段
  Pole vault: 撑杆跳
  Jump slam: 跳砸
  Hammer light combo: 锤子轻击连段
  Heal: 回血
  70% HP or less: 生命不高于70%
  Change to state 2 (no barrel): 切换到状态2（无木桶）
  Change to state 2 (with barrel): 切换到状态2（有木桶）
  Change to state 3 (no barrel): 切换到状态3（无木桶）
  Change to state 3 (with barrel): 切换到状态3（有木桶）
  Change to state 4 (with barrel): 切换到状态4（有木桶）
  Weakened with a weapon, they take no damage and get up bare-handed, in phase 1. Only there does Weakened open an Execution.: 持有武器时陷入虚弱，他们不会受伤，起身后变为空手，即第1阶段。只有空手时的虚弱才能处决。
  barrel: 木桶
  Their weak point. It refills when they pick it up again.: 他们的弱点部位。重新捡起后耐久回满。
  Heals 5% on each loop of part 2, hit or not. That part has no armour.: 第2段每循环一次回复5%，挨打也照回。这一段没有霸体。
  bomb: 炸弹
  The cloud lasts 10 seconds.: 烟雾持续10秒。
  Sprites bombard marked spots, placed where the hero is heading.: 黑精会轰炸标记的位置，标记出现在角色前进的方向上。
  "Hit the barrel: dealing 10% of their HP to it knocks them down.": 打木桶：对它造成相当于他们10%生命的伤害，就能把他们打倒。
  Don't attack during that first fall, when they take no damage; wait until they get up bare-handed.: 第一次倒地时他们不会受伤，别白打；等他们空手起身。
  Bare-handed they have 40% less defence for up to 30 seconds, and only then can you Weaken and Execute them.: 空手时他们的防御降低40%，最多持续30秒，只有这时才能打虚弱并处决。
  Below 70% HP they stop to heal while holding the hammer, so stagger them out of it.: 生命低于70%后，他们拿着锤子时会停下来回血，要打出硬直来打断。
  their time with this weapon is up, or they have fetched their barrel: 这件武器的使用时间已到，或他们取回了木桶
  they have reached the spot that they run to: 他们已跑到目标位置
  Little Black Sprite: 小黑精
  the Treasure Thieves signal: 盗宝者发出信号
  Eyeball: 眼球
  Edith (chapter 5): 伊迪斯（第5章）
  Crow: 乌鸦
  Colossus Graveyard (chapter 8): 巨像墓地（第8章）
  Sinister Claw: 灾难之爪
  Defiled Shell: 污秽甲壳
  Skull of Delirium: 狂乱之颅
  Disc of Blights: 恶习骨环
  The Soul-Eroding Chain: 蚀魂锁链
  Bone Necklace: 骨质项链
  Mother's Love: 母爱
  Father's Love: 父爱
  Truth: 真相
  Crystal Debris: 结晶碎片
  Loneliness Whisper: 孤语者的耳罩
  Marcion Puzzle Ball: 马吉安机关球
  Toxic Fang: 剧毒之牙
  Wither: 枯萎
  Power of the Church: 教会之力
  Dreamland: 幻镜
  Oath: 誓言
  The Withered: 凋零
  Half-hilted Bone Sword: 半柄骨剑
  Fully-hilted Bone Sword: 全柄骨剑
  Strange Gall Bladder: 异胆
  Crystal Antler: 晶华鹿角
  Lost Badge: 迷失徽章
  Eternity: 永恒
  Crazy Mask: 疯狂面具
  Savage Reaper: 理智收割者
  Flame of Vengance: 复仇之焰
  Adamina's Protection: 阿达米亚的庇护
  Glory: 荣耀
  Ambition: 野心
  Pale Egg: 苍白之卵
  Scarlet Egg: 猩红之卵
  Tristram's Residue: 崔斯坦的残渣
  Tristram's Lie: 崔斯坦的谎言
  Tristram's Roil: 崔斯坦的幽溟
  Basilisk's Epiphany: 巴西利斯克之降圣
  Basilisk's Protection: 巴西利斯克之庇佑
  Basilisk's Nirvana: 巴西利斯克之涅槃
  The First Seed: 第一颗种子
  The Skull of the Proponent: 愚忠者之颅
  Non-Existent Boots: 不存在之靴
  The Ring of the Colossus Guardian: 巨像守护者之戒
  Double-star Brooch: 双星胸针
  Black Manus: 黑手
  Concentration Rune: 凝神之符
  Brass Ring of Handel: 亨德尔的黄铜指环
  Figurine of Sorrowful Nun: 哀伤的修女像
  Shimmering Shard: 灵光陶片
  The Rose: 蔷薇
  Fanatical Sand: 狂热之沙
  Brooch with Sacred Pattern: 圣纹胸针
  Pitch-black Melos Bottle: 漆黑的梅洛斯瓶
  Gloomy Melos Bottle: 幽暗的梅洛斯瓶
  Pale Melos Bottle: 灰白的梅洛斯瓶
  Dim Melos Bottle: 昏黄的梅洛斯瓶
  Luminous Melos Bottle: 明亮的梅洛斯瓶
  Fulgurant Melos Bottle: 闪耀的梅洛斯瓶
  Flaming Melos Bottle: 灼热的梅洛斯瓶
  Dazzling Melos Bottle: 陨日的梅洛斯瓶
  Tristram's Mercy: 崔斯坦的慈悲
  Blessed Basilisk: 赐福的巴西利斯克
  Broken Eternity: 破碎永恒
  Cyclical Melos Bottle: 轮回的梅洛斯瓶
  Imperishable Melos Bottle: 不灭的梅洛斯瓶
  Seal of the Pious: 虔诚者圣印
  Slumber Vessel: 沉睡银桩
  Fallen Saint's Spear: 堕落的圣徒之矛
  Halo Pendant: 星环之坠
  Cocoon of Deceit: 蚀梦心茧
  Strong Spirit Casket: 固灵匣
  Chaos Silk: 混沌环绫
  Handel's Knights Emblem: 亨德尔骑士团徽记
  Night's Embrace: 夜之拥
  Wheel of Reversal: 逆流之轮
  World-Devouring Promise: 吞世之誓
  Mutated Claw: 变异之爪
  Ore Shell: 矿石甲壳
  Cursed Hood: 诅咒头罩
  Blood-stained Scissors: 染血的剪刀
  Knight's Spear: 骑士长枪
  Knight's Armor: 骑士铠甲
  Knight's Poleaxe: 骑士长斧
  Air-Dried Antler: 风干的鹿角
  The Guilt Mirrior: 暗淡的镜子
  Mask of Happiness: 古怪面具
  Church Hangings: 教会挂饰
  Demiurge's Will: 德慕格意志
  Active Niter Pot: 活性硝石瓶
  Crimson Spar: 赤红晶石
  Stone Grass Ring: 石肤草环
  Spellbreaker Runestone: 破咒符石
  Glistening Mercury: 磷光银箔
  Seal of Flame: 灼火之印
  Bloodthirsty Eye: 嗜血之眼
  Beastheart Stone: 兽心石
  Glowing Crystal: 银光结晶
  Skullcutter: 削颅剃刃
  Beast Chain: 困兽铁链
  Meteor Bracelet: 陨星手环
  Raw Gem Amulet: 原石护符
  Poison Arrowleaf: 毒箭木叶
  Pagan Icon: 异教圣像
  Mist Bracer: 雾灵臂甲
  Brass Mask: 黄铜面饰
  Flamel's Ring: 弗拉梅尔之戒
  Zealot's Crest: 极限圣徽
  Executioner's Gloves: 行刑者手套
  Stag Rings: 雄鹿对戒
  Hunting Claw: 狩猎之爪
  Daemon Mask: 邪神假面
  Powder of Defence: 固化粉末
  Elixir of Inertia: 惰性药水
  Wind Whisper: 风息
  Lingering Wind Whisper: 风息悠长
  Lingering Wind Whisper (level 2): 风息悠长（2级）
  Break Out (level 2): 战斗快感（2级）
  Blessed Elixir of Inertia: 惰性溶胶
  Antitoxin Potion: 抗毒药水
  Blessed Antitoxin Potion: 抗毒溶胶
  Dimming Elixir: 晦光药水
  Blessed Dimming Elixir: 晦光溶胶
  Anti-Sendril Elixir: 暗化药水
  Blessed Anti-Sendril Elixir: 暗化溶胶
  Elixir of Stamina: 精力药水
  Blessed Elixir of Stamina: 精力溶胶
  Brute Force: 碎骨之力
  Blessed Brute Force: 碎骨蛮力
  Blessed Powder of Defence: 固化药丸
  Elixir of Epiphany: 破晓之辉
  Blessed Elixir of Epiphany: 破晓圣辉
  Petrification Powder: 岩化粉末
  Blessed Petrification Powder: 岩化药丸
  Brute Force side effect: 碎骨之力的副作用
  Blessed Brute Force side effect: 碎骨蛮力的副作用
  Attack Up: 攻击提升
  Defence Up: 防御提升
  Stamina Recovery Up: 精力恢复提升
  A new journey opens with every companion, and keeps level, talents and trophies. Jerold needs to have joined once.: 新周目开局即有全部同伴，并继承等级、天赋和战利品。杰洛尔德需要入过队。
  Viola and Norwood appear, but can't be played.: 维奥拉和诺伍德会登场，但不可操作。
  Norwood joins after Elmar. Viola becomes playable only after the Holy Father.: 诺伍德在艾尔玛一战后入队。维奥拉要击败圣父后才可操作。
  Benita joins after Jenny.: 贝妮塔在珍妮一战后入队。
  Its first stop opens with Katib's, but its quests wait for Katib's end.: 第一站与基塔布同时开放，但任务要等基塔布结束后才能做。
  Nobody leaves.: 无人离队。
  Viola and Norwood leave after Higgins.: 维奥拉和诺伍德在希金斯一战后离队。
  Viola and Norwood stay.: 维奥拉和诺伍德留在队中。
  "Viola and Norwood can be played again only after the Usurper. Karst Cave is also called Underground Caves.": "击败篡夺者后，维奥拉和诺伍德才能再次使用。地下溶洞又称地下洞窟。"
  Terrence is alone on every journey.: 每个周目都只有泰伦斯一人。
  Also called Colossus Graveyard. Entering removes every companion, and there is no way back before the ending.: 又称巨像墓园。进入后所有同伴离队，通关前无法返回。
  Viola and Norwood always rejoin.: 维奥拉和诺伍德一定会归队。
  Optional, at any time from the end of chapter 5. Terrence lands alone; the others and Jerold join before the first boss. Viola and Norwood stay away between Higgins and the Usurper. Jerold then stays playable in other chapters.: 可选，第5章结束后随时可去。泰伦斯独自登岛，其他人和杰洛尔德在第一个Boss前入队。从希金斯到篡夺者之间，维奥拉和诺伍德不在队中。此后杰洛尔德在其他章节也可使用。
  A side mode for any one or two heroes. The lamp for its first area is sold after Sprenger; the oil for the other three after Edith, Higgins and the Usurper.: 支线模式，可任选一到两名角色。第一个区域的灯在击败司布伦格后出售；其余三个区域的灯油分别在击败伊迪斯、希金斯和篡夺者后出售。
  The Arcade mode. Elena is played here and never in the story.: 街机模式。伊琳娜只能在这里使用，剧情中不可用。
  Norwood joins after this fight. Losing it does not stop the story.: 诺伍德在这一战后入队。打输也不影响剧情推进。
  Optional, so a player may come back later with Benita.: 可选战斗，可以之后带贝妮塔回来打。
  Assumes the expansion follows the Usurper; straight after Edith the levels are 20 and 39. Viola and Norwood are away between Higgins and the Usurper.: 假定击败篡夺者后再打DLC；如果打完伊迪斯就去，等级为20和39。从希金斯到篡夺者之间，维奥拉和诺伍德不在队中。
  Assumes the expansion follows the Usurper; straight after Edith the levels are 25 and 46. Viola and Norwood are away between Higgins and the Usurper.: 假定击败篡夺者后再打DLC；如果打完伊迪斯就去，等级为25和46。从希金斯到篡夺者之间，维奥拉和诺伍德不在队中。
  Assumes the expansion follows the Usurper; straight after Edith the levels are 29 and 52. Viola and Norwood are away between Higgins and the Usurper.: 假定击败篡夺者后再打DLC；如果打完伊迪斯就去，等级为29和52。从希金斯到篡夺者之间，维奥拉和诺伍德不在队中。
  The last floor of the Dark Mist, open only after the Usurper.: 黑雾的最后一层，击败篡夺者后才开放。
  Miner's Claw: 矿工的利爪
  Broken Arrow: 破损的箭镞
  Raw Stone: 原石
  Ascetic's Whip: 苦修之锤
  Worn Ring: 磨损的戒指
  Rusty Chain-Hook: 锈蚀的链钩
  Swaddling Clothes Fragments x2: 包裹碎片×2
  Virgo's Whip: 薇格尔的鞭子
  Warm Flesh: 温热的血肉
  Broken Lance: 折断的长矛
  Distorting Vine x5: 扭曲藤蔓×5
  Broken Poleaxes: 折断的长斧
  Distorting Vine: 扭曲藤蔓
  Small Bony Spur x2: 小骨刺×2
  Worn Hilt: 磨损的剑柄
  Bony Spur x2: 骨刺×2
  Minion Mask: 宠臣面具
  Noble Hat: 贵族帽
  Reaper: 收割之镰
  Edith Moss x3: 伊迪斯之苔×3
  Bloodstained Tristram: 染血的崔斯坦
  Sanctus Bell: 圣铃
  One choice stains Tristram or Basilisk, so a journey probably gives one sword's set. Higgins leaves the other ingredient.: 一次抉择决定染血的是崔斯坦还是巴西利斯克，所以一个周目多半只能拿到一把剑的套装。另一种材料由希金斯掉落。
  Bloodstained Basilisk: 染血的巴西利斯克
  Dominator Crystal x4: 支配者的结晶×4
  Viola sells one.: 维奥拉出售一个。
  Dominator Crystal x15: 支配者的结晶×15
  Viola sells one, once given two Broken Slates.: 交给维奥拉两块破碎石板后，她会出售一个。
  Dominator Crystal x20: 支配者的结晶×20
  Viola sells one, once given three Broken Slates.: 交给维奥拉三块破碎石板后，她会出售一个。
  Needs the four sword fragments.: 需要四块剑的碎片。
  Contaminated Silver Nail: 污染的银钉
  Bygone Shadow x2: 往昔之影×2
  A sure pickup follows in chapter 3.: 第3章有一个固定拾取。
  A sure pickup follows in chapter 6.: 第6章有一个固定拾取。
  Anthozoan Bones x33: 珊瑚虫骨×33
  Norwood sells it, and it can't be enhanced. It comes at +1, +2 and +3 from chapters 3, 4 and 5, for an Ancient Relic each; +4 in journey 2 and +5 in journey 3. Lost on death.: 由诺伍德出售，无法强化。第3、4、5章起分别可用一个古老的遗物换到+1、+2、+3；二周目有+4，三周目有+5。死亡时丢失。
  Miner's Shell: 矿工的甲壳
  Broken Rod: 折断的木棒
  Bone Chip x3: 小骨片×3
  Swaddling Clothes Fragments: 包裹碎片
  Needed to cross the mist in Katib.: 穿过基塔布的雾区需要它。
  A Broken Tooth x3: 脱落的尖牙×3
  Broken Arrow x2: 破损的箭镞×2
  Rusty Armor: 锈蚀盔甲
  Broken Shield: 破损的盾牌
  Broken Mirror: 破碎的手镜
  Trippy Flower x5: 致幻花×5
  Gleaming Deer Antlers: 发光的鹿角
  Church Knight's Badge: 教会骑士徽章
  Contaminated Deer Blood: 污染的鹿血
  Empty Smoking Pot: 空烟壶
  Fragment of the Creed: 教义残页
  Pure White Amulet: 纯白的守护
  Colossus Core: 伊迪斯之核
  A journey has one Colossus Core, for this or the Scarlet Egg.: 每周目只有一个伊迪斯之核，只能在它和猩红之卵中二选一。
  Cruets: 圣水壶
  Dominator Crystal x5: 支配者的结晶×5
  Dominator Crystal x10: 支配者的结晶×10
  Viola sells one, once given one Broken Slate.: 交给维奥拉一块破碎石板后，她会出售一个。
  Broken Blessed Tome: 残破的赐福圣典
  Sea Monster's Scales: 海兽巨鳞
  A side quest.: 来自支线任务。
  Shrivelled Sea Spider: 干瘪的皆足虫
  Fractured Body x5: 碎身×5
  Predator's Skull: 啃食者的头骨
  Broken Bone Spur: 碎裂的骨刺
  Predator's Spine: 啃食者的脊椎
  Tattered Puppet: 破烂的布偶
  Bloody Bandage: 血色绷带
  Bone Fragment x100: 骨粒×100
  Jenny's Ring: 珍妮的戒指
  Patrick's Ring: 帕特里克的戒指
  Needs both Patrick's and Jenny's rings.: 需要帕特里克和珍妮两人的戒指。
  The first kill of one Boar Man.: 首次击杀某只野猪侠时获得。
  Drake's sand glass: 德克的沙漏
  Air-dried Skeleton: 风化的骸骨
  Needs the side quest of Drake's sand glass; a journey gives this or Broken Eternity.: 需要完成德克的沙漏支线；每周目只能在它和破碎永恒中二选一。
  Horn: 号角
  Rusted Horseshoe: 剥落的马蹄
  Extinct Torch: 熄灭的火把
  Bloodstained Vizard: 染血的覆面
  A journey has one Colossus Core, for this or the Pale Egg. Also needs Frollo beaten.: 每周目只有一个伊迪斯之核，只能在它和苍白之卵中二选一。还需要击败弗罗洛。
  Eucharist: 圣体颂
  Bone Fragment x875: 骨粒×875
  Filthy Core x2: 污核×2
  Dominator Crystal x6: 支配者的结晶×6
  From the Gravedigger.: 从掘墓人处获得。
  Condensation Honey: 凝识之蜜
  Anthozoan Bones x30: 珊瑚虫骨×30
  The Gravedigger in Katib fills the bottle. A chapter's last boss leaves one Honey, only if it reached its Lunatic phase.: 基塔布的掘墓人会为瓶子注蜜。各章最终Boss只有进入过崩溃阶段，才会留下一份凝识之蜜。
  Anthozoan Bones x60: 珊瑚虫骨×60
  Anthozoan Bones x90: 珊瑚虫骨×90
  Anthozoan Bones x120: 珊瑚虫骨×120
  Anthozoan Bones x150: 珊瑚虫骨×150
  Anthozoan Bones x180: 珊瑚虫骨×180
  Anthozoan Bones x210: 珊瑚虫骨×210
  Broken Sand Glass: 破碎的沙漏
  A journey gives this or Eternity.: 每周目只能在它和永恒中二选一。
  Anthozoan Bones x240: 珊瑚虫骨×240
  The Gravedigger in Katib fills the bottle. A chapter's last boss leaves one Honey, only if it reached its Lunatic phase. Takes all eight Honeys of journey 1; without the expansion, chapter 4 of journey 2.: 基塔布的掘墓人会为瓶子注蜜。各章最终Boss只有进入过崩溃阶段，才会留下一份凝识之蜜。需要一周目的全部八份；没有DLC则要到二周目第4章。
  Anthozoan Bones x270: 珊瑚虫骨×270
  Broken Carapace: 破损的螺壳
  Moist Sludge: 湿润的污泥
  Lizard of the Deep Sea: 深海龙螅
  Bygone Shadow x5: 往昔之影×5
  The first kill of one Butcher.: 首次击杀某个女屠夫时获得。
  Spectre Mushroom x250: 幻灵菇×250
  A Dream Chest of tier 1. The Mist's bosses drop it too.: 来自1阶幻梦之匣。黑雾的Boss也会掉落。
  A Dream Chest of tier 2, after clearing the Mist's first area. The Mist's bosses drop it too.: 来自2阶幻梦之匣，需通过黑雾第一个区域。黑雾的Boss也会掉落。
  A Dream Chest of tier 4, after clearing the Mist's third area. The Mist's bosses drop it too.: 来自4阶幻梦之匣，需通过黑雾第三个区域。黑雾的Boss也会掉落。
  A Dream Chest of tier 3, after clearing the Mist's second area. The Mist's bosses drop it too.: 来自3阶幻梦之匣，需通过黑雾第二个区域。黑雾的Boss也会掉落。
  Health Potion: 生命药水
  Terrence carries 3 and the others 2; an altar refills them. Talents add up to 3, and up to 30% more healing.: 泰伦斯可带3瓶，其他人2瓶，在祭坛补满。天赋最多可增加3瓶，并最多提高30%的回复量。
  Fully Recovery Potion: 痊愈药水
  Elixir of Health: 治愈药水
  Elixir of Recovery: 复苏浓汁
  Elixir of Sanity: 理智药水
  Can't be used in the Dark Mist.: 在黑雾中无法使用。
  Elixir of Hallucination: 祛理药水
  It replaces an Elixir of Sanity.: 会顶掉理智药水的效果。
  Elixir of Energy: 昂扬浓汁
  Actions cost no stamina.: 行动不消耗精力。
  Defence falls to 0 while it lasts.: 持续期间防御降为0。
  The drinker bleeds while it lasts, but not to death.: 持续期间饮用者会流血，但不会致死。
  Softens fire hits, but not Burn's ticks.: 减轻火焰攻击的伤害，但不减轻燃烧的持续伤害。
  Softens poison hits. It doesn't cure Poison or soften its ticks.: 减轻毒攻击的伤害。不能解除中毒，也不减轻其持续伤害。
  Shriveled Holy Fruit: 干瘪圣果
  Sour Conifer Leaf: 酸涩针叶
  Also removes the side effects of Brute Force and the Elixir of Epiphany. Doesn't cure Sanity loss.: 还能消除碎骨之力和破晓之辉的副作用。不能解除理智流失。
  Slightly Sweet Roots: 微甜根须
  It keeps them off for 30 seconds.: 并在30秒内免受这些状态影响。
  Ancient Silver Key: 古老的银钥
  It is only for the fallen second hero, whom it revives with full Sanity.: 只对倒下的第二名角色有效，使其以满理智复活。
  Blessed Elixir of Health: 治愈溶胶
  Blessed Elixir of Recovery: 复苏圣液
  Blessed Elixir of Energy: 昂扬圣液
  Throwing Knife: 飞刀
  Fire Jar: 火罐
  Wildfire: 磷火
  Huge Fang: 巨牙
  From journey 2 it takes the place of most Throwing Knives, from chapter 1.: 二周目起，从第1章开始取代大部分飞刀。
  Poison Awl: 毒锥
  Stun Crystal: 闪烁结晶
  It does not stun.: 不会造成眩晕。
  Blinding Smoke: 盲目烟雾
  Bosses ignore the blindness.: 致盲对Boss无效。
  Soul River Water: 浸灵河水
  Lures ordinary enemies to where it lands. Bosses ignore it.: 把普通敌人引到落点。对Boss无效。
  Ends the speed that Handel gains by chanting, but not his berserk state.: 可解除亨德尔吟唱获得的加速，但对狂暴状态无效。
  Viola's aimed shots with red bullets, and one critical in five with her talent Brutality while Abnormal.: 来自维奥拉的红弹瞄准射击；有天赋施虐本能时，异常状态下的暴击也有五分之一的几率触发。
  Viola builds it up with red bullets.: 维奥拉可用红弹积累。
  Bleed (Condemn 1): 流血（撕裂伤口1）
  Replaces Bleed with one level of Condemn.: 撕裂伤口1级时取代流血。
  Bleed (Condemn 2): 流血（撕裂伤口2）
  Replaces Bleed with two levels of Condemn.: 撕裂伤口2级时取代流血。
  Bleed (Huge Fang): 流血（巨牙）
  Viola's talent Bloody does not count it.: 维奥拉的天赋血色暴击对它不生效。
  Elixir of Epiphany side effect: 破晓之辉的副作用
  On the drinker; stops at 1 HP.: 作用于饮用者，生命剩1点时停止。
  Blessed Elixir of Epiphany side effect: 破晓圣辉的副作用
  Bleed (Handel's frenzy): 流血（亨德尔的狂乱）
  He inflicts it on himself.: 他施加给自己的。
  Wounded: 创伤
  On Viola, whenever she is hit while Abnormal.: 维奥拉在异常状态下每次挨打都会获得。
  Edith's comes from her rain and poisoned ground; the rain's attack is 100/125/150/175 by journey.: 伊迪斯的来自酸雨和毒地；酸雨的攻击力按周目为100/125/150/175。
  Also slows the victim to a walk.: 还会让目标只能步行。
  Poison (Poison Awl): 中毒（毒锥）
  Marcion mist: 马吉安之雾
  The ground mist in Katib. The Marcion Puzzle Ball stops its damage.: 基塔布的地面雾气。马吉安机关球可免除其伤害。
  The Holy Father's comes from burning ground; where a fireball lit it, the attack is 100/125/150/175 by journey.: 圣父的来自燃烧的地面；由火球点燃时，攻击力按周目为100/125/150/175。
  Burn (Higgins): 燃烧（希金斯）
  From his flames, whose attack is 100/125/150/175 by journey.: 来自他的火焰，攻击力按周目为100/125/150/175。
  Burn (Sprenger): 燃烧（司布伦格）
  From his circle, whose attack is 120/160/200/240 by journey.: 来自他的法阵，攻击力按周目为120/160/200/240。
  Burn (Wildfire): 燃烧（磷火）
  The Holy Father's corrosive ground adds build-up each second.: 圣父的腐蚀地面每秒都会累积。
  On the drinker.: 作用于饮用者。
  Stun (instant): 眩晕（立即）
  Another hit's flinch ends any Stun.: 再被打出硬直就会解除眩晕。
  Stun (long): 眩晕（长时间）
  Stun (Frollo's bell strike): 眩晕（弗罗洛的钟击）
  Stun (slow build-up): 眩晕（缓慢累积）
  Stun (Frollo's toll): 眩晕（弗罗洛的钟声）
  Stun (Treasure Thieves): 眩晕（盗宝者）
  From a hazard, which adds build-up each second.: 来自场地效果，每秒都会累积。
  Edith's comes from her rain and poisoned ground.: 伊迪斯的来自酸雨和毒地。
  Blind: 致盲
  An ordinary enemy loses its target. Bosses ignore it.: 普通敌人会丢失目标。对Boss无效。
  Crit Res: 暴击抗性
  Power: 能量
  Physical: 物理
  A thrust of the cane, for 30 Rage.: 用手杖突刺，消耗30点怒气。
  A flurry of thrusts, for 100 Rage.: 连续突刺，消耗100点怒气。
  The Lunge knocks enemies down, with a guard break of 150.: 突刺可击倒敌人，破防值为150。
  A sword art, for 30 Rage.: 剑技，消耗30点怒气。
  A flurry of slashes, for 100 Rage.: 连续斩击，消耗100点怒气。
  Deals 10% or 20% more damage, by level.: 伤害按等级提高10%或20%。
  Adds 15 armour.: 增加15点霸体。
  A charged upward cut, for 30 Rage.: 蓄力上撩，消耗30点怒气。
  A heavy attack out of a dodge.: 闪避后接重攻击。
  Rising Slash charges fully in 1.2 seconds instead of 3.: 上撩斩蓄满力的时间从3秒缩短到1.2秒。
  Adds 38 armour.: 增加38点霸体。
  Lets you block, with a Guard of 50.: 可以格挡，格挡值为50。
  Lets you counter from the Parry stance.: 可以在格挡架势中反击。
  Blocking costs 30% less stamina.: 格挡消耗的精力减少30%。
  Lets you Backstab.: 可以偷袭。
  Deals 7%, 14% or 21% more damage, by level.: 伤害按等级提高7%、14%或21%。
  Lets you perform an Execution.: 可以处决。
  Deals 25% more Resilience damage.: 虚弱伤害提高25%。
  Deals 20 more Poise damage.: 削韧增加20点。
  You carry one more Health Potion for each level.: 每级可多带一瓶生命药水。
  The buffs of items last 10%, 20% or 30% longer, by level.: 道具增益的持续时间按等级延长10%、20%或30%。
  Health Potions heal 10% more for each level.: 生命药水的回复量每级提高10%。
  The buffs of items are 10%, 20% or 30% stronger, by level.: 道具增益的效果按等级提高10%、20%或30%。
  You drink potions faster.: 喝药更快。
  Raises maximum Sanity by 5% for each level.: 理智上限每级提高5%。
  Your attacks cost 15% less Sanity.: 攻击消耗的理智减少15%。
  Some kinds of item drop more often.: 某些道具更容易掉落。
  Each drink restores 5 Sanity.: 每次喝药恢复5点理智。
  When you are hit, you gain half the Rage that the attack is worth.: 挨打时，获得该攻击对应怒气的一半。
  Each hit gives 2 or 4 more Rage, by level.: 每次命中按等级多得2或4点怒气。
  You can chain a second dodge while Abnormal.: 异常状态下可以连续闪避两次。
  Being Abnormal lowers maximum HP by 20% or 15%, by level, instead of 30%.: 异常状态下生命上限的降幅从30%按等级减为20%或15%。
  Being Abnormal raises attack by 15% instead of 10%.: 异常状态下的攻击加成从10%提高到15%。
  A bayonet strike and then a shot, for 30 Rage.: 刺刀攻击后接射击，消耗30点怒气。
  The shot of Light Combo deals 30 Resilience damage, or 34 with blue bullets.: 破击的射击造成30点虚弱伤害，蓝弹为34点。
  A light attack out of a dodge.: 闪避后接轻攻击。
  A swing and then a shot, for 30 Rage.: 挥击后接射击，消耗30点怒气。
  The shot of Powerful Shooting knocks the target down.: 铳击的射击可击倒目标。
  An aimed shot, for 100 Rage.: 瞄准射击，消耗100点怒气。
  It changes nothing by itself, and only holds a place in the talent tree.: 本身没有效果，只在天赋树中占位。
  The volley winds up faster.: 连射的前摇更短。
  For 12 seconds after a Backstab or an Execution, your crit rate is 15% or 20% higher, by level.: 偷袭或处决后12秒内，暴击率按等级提高15%或20%。
  Your crit rate is 20% higher against a target that has Bleed.: 对流血目标的暴击率提高20%。
  One in five heavy and dodge shots uses no bullet.: 重射击和闪避射击有五分之一的几率不消耗子弹。
  Blue bullets deal 10% or 20% more damage, by level.: 蓝弹伤害按等级提高10%或20%。
  Deals 10% more damage.: 伤害提高10%。
  Bleed lasts 15 or 20 seconds, by level, instead of 10.: 流血时间从10秒按等级延长到15或20秒。
  Deals 10%, 20% or 30% more damage, by level.: 伤害按等级提高10%、20%或30%。
  You carry two more coloured bullets for each level.: 每级可多带两发特殊子弹。
  Enemies drop 2 bullets 20% of the time, or at level 2 they drop 3 bullets 30% of the time.: 敌人有20%的几率掉落2发子弹；2级时有30%的几率掉落3发。
  While Abnormal, running out of stamina locks you for 3.75 or 2.5 seconds, by level, instead of 5.: 异常状态下，精力耗尽后的力竭时间从5秒按等级缩短到3.75或2.5秒。
  Being Abnormal raises crit damage by 20% or 30%, by level, instead of 10%.: 异常状态下的暴击伤害加成从10%按等级提高到20%或30%。
  While Abnormal, one critical hit in five causes Bleed.: 异常状态下，暴击有五分之一的几率造成流血。
  An art that steals HP, for 30 Pure Blood.: 吸血战技，消耗30点净血。
  You steal 100% of the damage as HP for 9 seconds, or at level 2 120% for 12, instead of 80% for 6.: 吸血从伤害的80%、持续6秒，提高到100%、持续9秒；2级时为120%、持续12秒。
  A flurry of the whip that steals HP, for 100 Pure Blood.: 可吸血的连续鞭击，消耗100点净血。
  Finishers for the heavy combo, for 30 Pure Blood.: 重攻击连段的终结技，消耗30点净血。
  You can dodge out of the first finisher.: 第一种终结技可用闪避取消。
  The second finisher deals 40 Poise damage and 30 Resilience damage.: 第二种终结技造成40点削韧和30点虚弱伤害。
  Changes the third finisher, which deals the same damage.: 改变第三种终结技，伤害不变。
  Well-timed hits are stronger.: 踩准节奏的攻击更强。
  Each hit gives 4 or 8 more Pure Blood, by level.: 每次命中按等级多得4或8点净血。
  Deals 5% or 10% more damage, by level.: 伤害按等级提高5%或10%。
  Moves that parry and strike back, for 30 Pure Blood and 10% of your HP.: 弹反并回击的招式，消耗30点净血和10%的生命。
  Lets you parry and reflect shots.: 可以弹反，并能反射飞行物。
  Heals you, for 30 Pure Blood.: 为自己回血，消耗30点净血。
  Each hit gives 5, 10 or 15 more Pure Blood, by level.: 每次命中按等级多得5、10或15点净血。
  Each hit gives 10 more Elixir charge.: 每次命中多得10点魔药充能。
  The shield is 30% or 40% of your Elixir capacity, by level, instead of 20%.: 护盾从魔药容量的20%按等级提高到30%或40%。
  Bursts your shield, which deals damage.: 引爆护盾，造成伤害。
  The stamina elixir lasts 50 or 60 seconds, by level, instead of 40.: 精力魔药的持续时间从40秒按等级延长到50或60秒。
  Nothing costs stamina for 30 seconds.: 30秒内一切行动不消耗精力。
  Raises maximum Elixir charge by 10%.: 魔药充能上限提高10%。
  Blessing an item works 70% or 100% of the time, by level, instead of 40%.: 道具赐福的成功率从40%按等级提高到70%或100%。
  While Abnormal, elixirs cost 22% or 11% more, by level, instead of 33%.: 异常状态下，魔药的额外消耗从33%按等级降到22%或11%。
  While Abnormal, each potion adds 35 or 25 stacks of resistance, by level, instead of 40.: 异常状态下，每瓶药增加的耐药层数从40按等级降到35或25。
  While Abnormal and below 30% HP, you deal 30% more damage.: 异常状态下且生命低于30%时，伤害提高30%。
  A ram with the coffin, for 40 Griminess.: 用棺材冲撞，消耗40点秽灵。
  A charged ram, with a priority of 4.: 蓄力冲撞，优先级为4。
  The first stage of the Eddy, for 30 Rage.: 缚灵漩涡第一段，消耗30点怒气。
  The second stage of the Eddy, for 10 Rage.: 缚灵漩涡第二段，消耗10点怒气。
  The third stage of the Eddy, for 10 Rage.: 缚灵漩涡第三段，消耗10点怒气。
  A Rage form, which needs 100 Rage and drains 5 a second.: 怒气形态，需要100点怒气，每秒消耗5点。
  A finisher for the Rage form, with a priority of 10. It spends all your Rage.: 怒气形态的终结技，优先级为10，会耗尽怒气。
  Lets you charge the swings of the coffin.: 挥棺可以蓄力。
  You take 15%, 30% or 45% less damage, by level, while your armour is up.: 霸体期间受到的伤害按等级减少15%、30%或45%。
  Lets you beat back a hit.: 可以迎击。
  The root of the talent tree.: 天赋树的起点。
  A perfect guard gives 17 Griminess instead of 12.: 完美格挡获得的秽灵从12点提高到17点。
  Each hit gives 15 more Rage.: 每次命中多得15点怒气。
  An Execution sets off a blast that reaches 3 m.: 处决时引发范围3米的冲击。
  When you are hit, you gain half the Griminess that the attack is worth, or all of it at level 2.: 挨打时，获得该攻击对应秽灵的一半；2级时获得全部。
  A quicker dodge.: 闪避更快。
  The buffs of items last 10% or 20% longer, by level.: 道具增益的持续时间按等级延长10%或20%。
  You have 100 more armour while you drink.: 喝药时增加100点霸体。
  You take 20% less damage while you drink with your armour up.: 带霸体喝药时，受到的伤害减少20%。
  Each hit gives 20 more Rage.: 每次命中多得20点怒气。
  Each hit gives 15 more Griminess.: 每次命中多得15点秽灵。
  Being Abnormal lowers your resistances by 30% or 10%, by level, instead of 50%.: 异常状态下抗性的降幅从50%按等级减为30%或10%。
  Being Abnormal adds 15 Poise instead of 10.: 异常状态下增加的韧性从10点提高到15点。
  While Abnormal, charged hits Weaken an ordinary enemy 30% of the time.: 异常状态下，蓄力攻击有30%的几率让普通敌人虚弱。
  An art that steps back, for 30 Rage.: 带后撤的战技，消耗30点怒气。
  A quick thrust, for 30 Rage.: 快速突刺，消耗30点怒气。
  An art with an extra hit, for 30 Rage.: 带追加攻击的战技，消耗30点怒气。
  A Rage form, which needs 100 Rage and drains 6 a second.: 怒气形态，需要100点怒气，每秒消耗6点。
  A charged lunge, for 100 Rage.: 蓄力突刺，消耗100点怒气。
  An art that knocks enemies back, for 30 Rage.: 击退敌人的战技，消耗30点怒气。
  An art that launches enemies, for 30 Rage.: 挑飞敌人的战技，消耗30点怒气。
  An art that fires up to 3 bolts, for 30 Rage.: 最多射出3发灵弹的战技，消耗30点怒气。
  Adds two more parts to the charged lunge.: 蓄力突刺增加两段。
  Each hit gives 5 more Rage.: 每次命中多得5点怒气。
  A Backstab or an Execution sets off your marks after 1 second.: 偷袭或处决1秒后引爆印记。
  Your pose gives 1 grid, for 30 Soul Dew.: 摆出架势可获得1格能量，消耗30点灵露。
  Arts cost 16.5% less Rage for each level.: 战技的怒气消耗每级减少16.5%。
  Your pose keeps a combo going.: 摆出架势不会中断连段。
  A perfect dodge gives 1 grid.: 完美闪避可获得1格能量。
  After 3 hits in a row, attacks cost 30% less stamina.: 连续命中3次后，攻击消耗的精力减少30%。
  Your pose gives 2 grids.: 摆出架势可获得2格能量。
  While Abnormal, being interrupted costs 7.5 or 5 Rage, by level, instead of 10.: 异常状态下，被打断时损失的怒气从10点按等级减为7.5或5点。
  While Abnormal, marked targets give 15% or 20% more Rage, by level, instead of 10%.: 异常状态下，攻击带印记目标的怒气加成从10%按等级提高到15%或20%。
  While Abnormal, you keep the Rage that is left when the closing blast counters a hit.: 异常状态下，收尾爆发反击成功时保留剩余怒气。
  Lone Shadow does not break a chain with two swords.: 只影不会中断双剑连段。
  A stronger Lone Shadow, for 34 Rage, which refills Rage when it hits.: 强化版只影，消耗34点怒气，命中时回复怒气。
  Blade of Discipline does not break a chain with one sword.: 律刃不会中断单剑连段。
  Deals 25% more Resilience damage above a third of your Rage, and 35% more above two thirds.: 怒气高于三分之一时虚弱伤害提高25%，高于三分之二时提高35%。
  Faster chains with two swords, from 33 Rage.: 怒气达到33点后，双剑连段更快。
  The fastest chains with two swords, from 66 Rage.: 怒气达到66点后，双剑连段最快。
  The last part of Dual Moon gives 15 more Rage.: 双月的最后一段多得15点怒气。
  The ultimate with one sword, with a priority of 11. Afterwards nothing costs stamina.: 单剑大招，优先级为11。之后一切行动不消耗精力。
  The ultimate with two swords, with a priority of 11. Afterwards your guard can't be broken.: 双剑大招，优先级为11。之后不会被破防。
  Each beat-back with two swords restores about 50 stamina.: 双剑每次迎击恢复约50点精力。
  Lets you counter.: 可以反击。
  Adds a second strike to the counter after a Parry.: 精准格挡后的反击追加第二击。
  Each stack of the curse slows the target's Resilience recovery by 20%. It stacks 3 times, or 5 from level 2.: 每层诅咒使目标的虚弱恢复减慢20%。可叠3层，2级起可叠5层。
  A dash as mist, for 15 Rage.: 化雾突进，消耗15点怒气。
  The buff of an ultimate drains 4.7 a second instead of 5.: 大招增益的每秒消耗从5点降到4.7点。
  You block or dodge by yourself, for 15 Power each time.: 自动格挡或闪避，每次消耗15点能量。
  The buffs of items last 15% longer.: 道具增益的持续时间延长15%。
  The buffs of items are 15% or 30% stronger, by level.: 道具增益的效果按等级提高15%或30%。
  Raises maximum HP by 30%.: 生命上限提高30%。
  It should make chains cost 15% less stamina, but the game never applies it.: 本应使连段的精力消耗减少15%，但游戏中并未生效。
  It should make chains cost 20% less stamina, but the game never applies it.: 本应使连段的精力消耗减少20%，但游戏中并未生效。
  Raises maximum stamina by 20%.: 精力上限提高20%。
  Raises maximum stamina by 30%.: 精力上限提高30%。
  RECHARGE: 重新蓄力
  FREE_FOLLOW_UP: 无消耗追击
  GRID: 能量格
  CURSE: 诅咒
  RAGE: 怒气
  LOWER: 降低
  RAISE: 提高
  TICK: 持续伤害
  STUN: 眩晕
  BLIND: 致盲
  Heavy combo: 重攻击连段
  Empty reload: 空仓装弹
  Back to white bullets: 换回白弹
  Wind Breath: 风息
  Holy Soul: 圣魂
  Iron Fist 1: 蓄力铁拳1
  Iron Fist 2: 蓄力铁拳2
  Iron Fist 3: 蓄力铁拳3
  Liberate punch 3: 解放拳3
  Dodge Iron Fist: 闪避铁拳
  Lone Shadow: 只影
  Blade of Discipline: 律刃
  Shadow's Rage: 影之怒
  Leap chain: 连续跳跃
  Shoulder bash: 肩撞
  Dash x2: 两连突进
  Alternate held heavy: 变式蓄力重击
  Alternate held light: 变式蓄力轻击
  Alternate heavy x2: 变式两连重击
  Held heavy x2: 蓄力两连重击
  Heavy x4: 四连重击
  Four light hits: 四连轻击
  Alternate dash: 变式突进
  Change to state 4: 切换到状态4
  Change to state 2: 切换到状态2
  Change to state 3: 切换到状态3
  light: 轻攻击
  art: 战技
  heavy: 重攻击
  guard: 格挡
  dodge: 闪避
  item: 道具
  counter: 反击
  backstab: 偷袭
  execution: 处决
  plunge: 下落攻击
  stance: 架势
  utility: 辅助
  attack: 攻击
  summon: 召唤
  any: 任意
  # Explanations
  "In his Karst Cave rematch, the Maddened Ascetic has far more HP and attack. He is in phase 2 from the start, with no heal to come.": "在地下溶洞会再战一次：苦修者的生命和攻击高得多，开场就是第2阶段，不过不会再回血。"
  "Turning Lunatic neither heals nor changes the Maddened Ascetic in the rematch, so you need no elixirs against that. There they only put off what low Sanity does to your own hero.": "再战苦修者时，你陷入崩溃既不会让他回血，也不会让他变化，不必为此喝药水。药水只能推迟低理智对你角色的影响。"
  "That is probably the Maddened Ascetic's dark blast: dodge it. Each hit takes 15 Sanity and, in the first fight, brings phase 2 closer. He uses it only at close range, and most of all when you are behind him.": "那多半是苦修者的暗影冲击：要闪开，每中一次掉15点理智，首战中还会让第2阶段提前。他只在近身时用，你在他背后时最容易出。"
  "Stay close: the Maddened Ascetic throws rocks mostly when you stand about 5 to 12 m away. In phase 1 a swing up close can also lead into one. Dodge them, though blocking probably works too; they can't be reflected.": "贴近苦修者：他主要在你离他约5到12米时扔石头，不过第1阶段近身挥击后也可能接一块。闪避即可，格挡多半也行，石头无法反射。"
  "Keep a dodge for the Ascetic's leap in phase 2, which can break your guard, and dodge as it lands, not as he takes off. Backing away probably fails, as he dashes and jumps at you from about 10 m. If a jump that he opens with misses, he may jump again.": "苦修者第2阶段的跳劈可能破防，把闪避留给它，等他落下时再闪，别在起跳时闪。后退多半没用，隔着10米左右他也会冲过来或跳过来。起手的跳劈落空后，他可能再跳一次。"
  "You don't have to win: if Elmar kills you, a scene plays and the story goes on, with Norwood joining. Killing her drops bones and a trophy material. I have no facts on any other cost of losing.": "不必打赢：被艾尔玛打倒后会播放过场，剧情照常推进，诺伍德随后入队。击杀她会掉落骨头和一种战利品材料。输了是否还有别的损失，我手头没有资料。"
  "Don't back away: from mid range out to 15 m Elmar answers with a chase or her chain. Dodge the chop just before it lands, then heal or get behind her while she recovers.": "别往后跑：从中距离到15米，艾尔玛都会追上来或甩链刀。在劈砍落下前一刻闪避，再趁她收招喝药或绕背。"
  "Dodge Elmar's chain, though blocking probably works too. If it hits, she pulls you in and follows with a slash or her five-hit combo. She throws it only from about 5 m out, so staying close stops it.": "闪开艾尔玛的链刀，格挡多半也行：一旦命中，她会把你拉过去，再接斩击或五连击。她只在约5米以外才扔，贴身就不会出。"
  "That is probably Elmar's charged slash: wait out the wind-up and dodge just before it lands, or block it. It follows her plain slash, and if you back off she goes on with a chase or a jump chop. I have no facts on its timing.": "那多半是艾尔玛的蓄力斩：等她蓄完，快砍到时再闪，或者格挡。它会接在普通斩击之后，你若后退，她还会追击或跳劈。要蓄力多久，我手头没有资料。"
  "Elmar's long combo has five hits, so don't strike back before the fifth. It is her deadliest attack, and its end is a good time to hit or heal.": "艾尔玛的长连段一共五下，第五下之前别还手。这是她最致命的招式，打完后正适合输出或喝药。"
  "Elmar and the ordinary Butchers are the same kind of enemy, with the same moves, so the same tactics work. But only in the fight with Elmar herself does the story go on if you fall.": "艾尔玛和普通的女屠夫是同一种敌人，招式相同，打法也通用。但只有和艾尔玛本人交手时，输了剧情才会继续。"
  "The Holy Father's falling fire never stops: all through phase 2 a fireball drops every 5 to 12 seconds and leaves a burning pool. Dodge it and fight away from the pools. To avoid it altogether, kill him before your Sanity bar empties.": "圣父战的天降火球不会停：整个第2阶段每5到12秒落下一颗，并留下火池。闪开它，远离火池再打。想完全避免，就得在理智条见底前击杀他。"
  "That is probably the Holy Father's burning grab: dodge just before it reaches you, because it can't be blocked. He uses it only in phase 2, when you are in front of him within about 5 m. I have no facts on its wind-up.": "那多半是圣父的燃烧投技：无法格挡，要在抓到前一刻闪避。他只在第2阶段、你位于他正面约5米内时使用。前摇的样子，我手头没有资料。"
  "That is probably the Holy Father's nine-hit combo: get well away instead of dodging every hit. It stops after the sixth if you are more than 8 m off. Don't block it, as Corrosion builds up through a guard.": "那多半是圣父的九连击：别逐下闪避，直接拉远。离他超过8米，他打完第六下就会停。不要格挡，挡住也会累积腐蚀。"
  "Against the Holy Father, drink an Elixir of Inertia: it raises fire resistance, which the game calls Element Res. It softens his fire hits, but not Burn's ticks.": "喝惰性药水：它提高火焰抗性，游戏里叫元素抗性。能减轻圣父的火焰攻击，但不减燃烧的持续伤害。"
  "Fire does hurt the Holy Father, but it is no weakness: he resists every element a little better than physical blows. All of that rises in phase 2, so throw your Fire Jars in phase 1.": "火能伤到圣父，但不算弱点：他对各属性的抗性都比物理防御略高。第2阶段还会更高，所以火罐要在第1阶段扔。"
  "Close in: the Holy Father shoots his fire bolts only when you are 6 m or more away. They come three at a time, or five in phase 2, fly straight, and can be dodged or blocked.": "贴上去：圣父只在你离他6米以上时才射火弹。一次三发，第2阶段五发，都是直线飞行，可以闪避或格挡。"
  "The Holy Father rams up to three times, and leaps into a combo if the first ram hits. Guarding probably ends the series, but Corrosion builds up through it. He starts it only in phase 2, from 8 m or more, so stay closer.": "圣父的冲撞最多连续三次，第一下撞中还会接跳跃连击。举起格挡多半能让他停下，但仍会累积腐蚀。他只在第2阶段、8米以外才起手，所以站近一点。"
  "The Holy Father starts whip attacks from as far as 6 m and keeps a combo going out to 7 m; I have no facts on the whip's length. A step back probably isn't enough, so dodge just before the hit. In phase 1 he may throw a chained dagger from 7 to 14 m, which pulls you in.": "圣父在6米内就会挥鞭，7米内都会继续连段；鞭子多长，我手头没有资料。后退多半不够，要在命中前一刻闪避。第1阶段相距7到14米时，他还可能用锁链匕首把你拉过去。"
  "Patrick is optional: he fights you only at the end of the side quest Headless Knight, in Exilium. Bring him his ring, rest at an altar, then bring his head. Winning leaves Patrick's Ring, which with Jenny's Ring and a Raw Stone crafts the trophy Oath.": "帕特里克可以跳过：只有做到伊瑟流姆支线「无头骑士」的最后才会和他打。先还戒指，在祭坛休息一次，再把头带给他。打赢会留下帕特里克的戒指，加上珍妮的戒指和原石可合成战利品「誓言」。"
  "That is probably Patrick's lunge, which he starts from about 5 to 12 m: stay close and it doesn't come. Otherwise dodge just before it arrives, or block, and expect more strikes after it. I have no facts on its wind-up.": "那多半是帕特里克的突刺连击，在约5到12米处起手：贴身就不会出。否则在刺到前一刻闪避或格挡，并提防后续几下。前摇的样子，我手头没有资料。"
  "Patrick attacks as he gets up from a knockdown, a backstab or an Execution. Don't keep swinging: step back, or be ready to dodge or block that hit.": "帕特里克被击倒、偷袭或处决后，起身时会顺势攻击。别压起身：先退开，或准备好闪避、格挡这一下。"
  "Patrick can be backstabbed, and between his moves almost any hit makes him flinch. Don't count on looping it, though: he attacks as he gets up, and can turn his thrusts on you behind him.": "帕特里克可以被偷袭，而且他出招间隙几乎挨一下就硬直。但别指望无限循环：他起身时会攻击，你在背后他也会出刺击。"
  "Most of Patrick's hits can be countered. With the talent Counter Attack, use Terrence's Parry just before a hit lands, and Terrence strikes back. I have no facts on which hit of a combo suits it best. A true parry takes Benita, who joins after Jenny.": "帕特里克的多数攻击都能反击：泰伦斯学会天赋「反击」后，在命中前一刻招架就会还击。连段中哪一下最好反，我手头没有资料。真正的弹反要靠珍妮战后入队的贝妮塔。"
  "Don't chase Patrick's sidestep: if you are within 5 m, two dashing strikes follow it. When he dodges after landing his Power art, a shorter one follows. After a step backward he may just pause.": "别追帕特里克的侧闪：你在5米内时，他会接两段突进斩。强力战技命中后的闪身，会接一个较短的战技。向后撤步时，他也可能只是观望。"
  "Jenny drops on you about 5 seconds after she vanishes, which follows her laser or her giant hand. It can't be blocked, so keep stamina and dodge just before she lands.": "珍妮消失约5秒后会朝你砸下来，这招接在激光或巨手之后。无法格挡，留好精力，在她落地前一刻闪避。"
  "Wait, then dodge: Jenny's wave comes 3 seconds after she casts it, and can't be blocked. Keep stamina, since her laser and its tornado come next.": "先等再闪：巨浪在珍妮施法3秒后才到，而且无法格挡。留点精力，后面紧跟着激光和龙卷风。"
  "Dodge the tornado: it comes with Jenny's laser, can't be blocked, and she can't be interrupted. Keep stamina for a second dodge, as she drops on you about 5 seconds after she vanishes. Element Res softens the tornado.": "闪开珍妮的龙卷风：它随激光出现，无法格挡，也打断不了她。留一次闪避的精力，她消失约5秒后会砸下来。元素抗性能减轻龙卷风的伤害。"
  "Dodge the spikes: in phase 2 Jenny's stomp raises them, and a stomp often follows her sweep. I have no facts on a safe spot, and she starts it from as far as 12 m. Element Res softens them.": "用闪避躲冰刺：第2阶段珍妮一跺脚就会冒出来，常接在横扫之后。我手头没有资料说明哪里安全，12米内她都可能出这招。元素抗性能减伤。"
  "Against Jenny raise Element Res, which we call fire resistance. The game has no ice damage, so her ice, wave and tornado all count as that type. An Elixir of Inertia raises it. Her slashes and kicks are physical.": "堆元素抗性（即火焰抗性）：游戏里没有冰属性，珍妮的冰、巨浪和龙卷风都算这一类。惰性药水可以提高它。她的斩击和踢击是物理伤害。"
  "That is probably Jenny's chant: get out of the dark area at once. It can't be blocked, and drains 10 Sanity for each second you stay in it, which brings phase 2 closer. She uses it only in phase 1.": "那多半是珍妮的吟唱：立刻离开黑暗区域。它无法格挡，每停留一秒掉10点理智，会让第2阶段提前。她只在第1阶段使用。"
  "No side of Jenny is safe: behind her she kicks, beside her she shoulder-bashes, and she can't be backstabbed. You can probably use it, though: step behind her, dodge or block the kick, and hit her after it.": "珍妮没有安全的方位：背后会踢，侧面会肩撞，而且不能被偷袭。不过多半可以利用这点：绕背骗她后踢，闪开或挡住后再打。"
  "Don't chase Jenny's leaps: they can't hurt you and can't be stopped. Save stamina for what follows, shots from above or the giant hand, and dodge it, as neither can be blocked. After the hand she drops on you.": "珍妮满场跳的时候别追：既伤不到你，也打断不了。留精力闪随后的空中射击或巨手，这两招都无法格挡。巨手之后她还会砸下来。"
  "Jenny's spin hits three times and one dodge probably won't cover it. Dodge just before each hit, or block with Terrence or Norwood. I have no facts on the rhythm or a best direction. Strike back only after the third.": "珍妮的旋转斩有三下，闪一次多半不够：每下命中前各闪一次，或用泰伦斯、诺伍德格挡。节奏和最佳方向，我手头没有资料。等第三下结束再还手。"
  "Dodge each of Jenny's three dashes, as they can break a guard, and keep stamina: she probably runs the set a second time. If all of it lands, it is her hardest attack. She starts it only in phase 2, from 6 m or more, so stay closer.": "珍妮的三次突进可能破防，要逐个闪避，并留好精力：她多半会再来一轮。全中的话，这是她伤害最高的招式。她只在第2阶段、6米以外才起手，所以站近一点。"
  "Hit Sprenger's purple glow: it takes about double damage, and breaking it stops his teleport for 20 seconds. It is there only if you have found Drake's Sand Glass, in an underpass in Katib's forest. Fetch it first, as it can't be picked up once you meet him. You can win without it.": "打司布伦格身上的紫光：伤害约为两倍，打破后他20秒内无法瞬移。只有在基塔布森林的地下通道捡到德克的沙漏，紫光才会出现。见到司布伦格后就捡不到了，要先去拿。没有它也能打赢。"
  "Break Sprenger's purple glow, which needs the Sand Glass, and he can't teleport for 20 seconds. Otherwise don't chase: he can't be hit while gone, and comes back with a strike and often a second attack. Standing behind him makes him do it more.": "打破司布伦格的紫光（需要沙漏），他就20秒不能瞬移。否则别追：消失期间打不到他，现身时会带一击，还常接后续攻击。站在他背后会让他更爱瞬移。"
  "Get clear of Sprenger's ring: its flames deal dark damage every second and build up Burn. I have no facts on its size, or on whether the inside is safe. He casts it when you are stunned, so dodge his wail.": "远离司布伦格的火圈：火焰每秒造成暗影伤害，还会累积燃烧。范围多大、圈内是否安全，我手头都没有资料。他会趁你眩晕时放，所以要躲开哀嚎。"
  "That is Sprenger's wail: dodge it, as one hit stuns you for 7 seconds and he follows with a ring of fire. It comes in phase 2, mainly below 30% HP and within 9 m, so keep stamina near the end.": "那是司布伦格的哀嚎：一定要闪，中一下就眩晕7秒，随后他会放火圈。这招在第2阶段出现，主要是生命低于30%且你在9米内时，所以收尾时留好精力。"
  "Sprenger's purple fire is dark damage, not fire: raise Shadow Res, for example with an Anti-Sendril Elixir. Save it for phase 2, since nearly all of phase 1 is physical.": "司布伦格的紫焰是暗影伤害，不是火焰：要堆暗影抗性，比如喝暗化药水。第1阶段几乎全是物理，留到第2阶段再喝。"
  "In phase 2 Sprenger's staff also throws purple fire, so dodge clear of where it lands. Each swing leaves flames, the smash sends out a trail, and the plunge sets off three blasts. Wait those out before you strike.": "第2阶段司布伦格的法杖还会甩出紫焰，要闪离落点。每次挥杖带火，砸地会放出一道火痕，插地则引发三次爆炸。等这些结束再打。"
  "Get right up to Sprenger: he shoots only in phase 2, from 2 m out to 20 m, so backing off just draws more. His sweeping bolts are slow, so dodge late; blocking probably works too. Benita can reflect them.": "贴脸：司布伦格只在第2阶段、2到20米时发射，拉远只会招来更多弹幕。扫射的弹速慢，等近了再闪，格挡多半也行。贝妮塔可以反射。"
  "Poison works on Sprenger: he isn't immune, and it is the element he resists least. Three Poison Awls in quick succession poison him. Use them in phase 1, before his resistances rise.": "毒对司布伦格有效：他不免疫，而且毒抗是各项里最低的。连续命中三枚毒锥就能让他中毒。趁第1阶段抗性还没提高时用。"
  "Frollo's bell builds up Stun even through a guard, so dodge its swings, and run when he rings it. Three or four quick hits freeze you for 5 seconds, and the ring that can follow his bell throw does so at once. His deadly charged strike can come next.": "弗罗洛的钟挡住也会累积眩晕，所以要闪，一敲钟就跑。连中三四下会被定住5秒，扔钟之后接的那一下敲钟更是一次就晕。随后还可能接致命的蓄力一击。"
  "That is Frollo's charged strike: it Weakens you, and he follows with an Execution. It can't be blocked, so dodge it. It can come right after his roll, or when the bell has stunned you close to him.": "那是弗罗洛的蓄力一击：中了会进入虚弱，接着被处决。无法格挡，要闪开。他翻滚之后，或你在他身边被钟震晕时，就可能出这招。"
  "Frollo is optional: the duel starts only if you accept his challenge. Beating him gives Blackwater Rubble and the material that the trophy Scarlet Egg needs.": "弗罗洛可以跳过，只有接受他的挑战才会开打。打赢能拿到黑水石块，以及合成战利品「猩红之卵」所需的材料。"
  "Keep stamina for three dodges, one just before each of Frollo's landings. Running probably won't help, as he keeps jumping while you are within 12 m, and blocking builds up Stun. He starts it only up close, so don't empty your stamina on attacks.": "留够三次闪避的精力，弗罗洛每次落地前各闪一下。12米内他会一直跳，多半跑不掉，格挡又会累积眩晕。他只在近身时起手，所以进攻别把精力打空。"
  "Frollo can be backstabbed, but his back isn't safe: when you are behind him he likes to ring his bell, which stuns. Your best chance is probably right after one of his attacks; run if the ringing starts.": "弗罗洛可以被偷袭，但背后并不安全：你在他身后时他爱敲钟，会造成眩晕。偷袭的最好时机多半是他刚出完招时，一敲钟就跑。"
  "The Ascetic in Heggem, the Holy Father, Jenny and Sprenger must each be beaten to open the next chapter. Of the early bosses, Patrick and Frollo are optional, and the fight with Elmar may be lost. I have no facts on whether the Ascetic's rematch can be skipped.": "海格姆的苦修者、圣父、珍妮和司布伦格都必须击败，才会开放下一章。前期Boss里帕特里克和弗罗洛是可选的，艾尔玛可以输。苦修者再战能否跳过，我手头没有资料。"
  "Most chapter bosses' phase 2 can be skipped: it never starts if the boss dies before your Sanity bar empties. That doesn't work on Higgins, The First Messenger, or a boss whose phases don't hang on Sanity.": "多数章节Boss的第2阶段可以跳过：在理智条见底前击杀，它就不会开始。这对希金斯、第一信使，以及阶段与理智无关的Boss无效。"
  "The Ascetic in Heggem, the Holy Father, Jenny and Sprenger all gain much defence in phase 2, so the same hits do less. That phase starts when your Sanity bar empties, so keep it up with Elixirs of Sanity and deal your damage before then.": "海格姆的苦修者、圣父、珍妮和司布伦格在第2阶段防御都会大幅提高，同样的攻击伤害会变低。理智条见底才会进第2阶段，所以用理智药水撑住，尽量在那之前输出。"
  "Against the Holy Father, Jenny and Sprenger, phase 2 hangs on your Sanity, not on their HP. Walk in with little and it comes early; walk in Lunatic and it starts at once. Restore your Sanity before you enter.": "圣父、珍妮和司布伦格的第2阶段取决于你的理智，而不是Boss的血量。进场时理智低就会提前，崩溃状态进场则立刻开始。进场前先把理智补满。"
  "In most fights your own hits drain Sanity, in step with the HP that you take off, even if you are never hit.": "在多数战斗中，就算没挨打，你自己的攻击也会按打掉的生命消耗理智。"
  "Range is probably not safe: nearly every boss has a shot or a rush for a hero who keeps away. Shoot between attacks, and keep stamina to dodge.": "远处多半也不安全：几乎每个Boss都有对付远处目标的飞行道具或突进，所以要在出招间隙射击，并留精力闪避。"
  "I have no facts on a glitch or a safe spot for this fight.": "我手头没有资料记载这一战有bug打法或安全点。"
  "Throwables alone probably won't kill a boss: you carry only 10 of each kind, and resistance cuts their damage. Keep them for finishing off, and throw just after an attack, as most bosses shoot or rush at a hero who stays away.": "光靠投掷物多半打不死Boss：每种只能带10个，伤害还会被抗性削减。留着收尾，并在对方刚出完招时扔，因为多数Boss会对远处目标射击或突进。"
  "I have no facts on a best direction, and timing probably matters more. A dodge is briefly invulnerable, early on, whichever way you go. Press it just before the hit lands. Rolling far back tends to draw a rush or a shot.": "我手头没有资料给出最佳方向，时机多半更重要：不管往哪闪，起手一小段都是无敌的。在命中前一刻按。往后滚太远容易引出突进或飞行道具。"
  "It is probably best to roll as the blow comes down, not as it is raised: a dodge protects you only briefly, early on. Press once for each hit rather than in a panic. I have no facts on how long wind-ups last, so spend a try just watching them.": "大概最好等攻击落下时再闪，别在抬手时闪：闪避只有起手一小段无敌。一下攻击按一次，别慌着连按。前摇有多长，我手头没有资料，可以先用一局专门观察。"
  "You probably don't need to parry or counter: a dodge just before each hit avoids ordinary attacks. Strike when the combo is over. A few instant kills, such as Higgins's chant, can't be dodged.": "不用弹反或反击多半也行：在每下命中前闪避，就能躲开普通攻击。等连段结束再打。希金斯的吟唱等少数即死招闪不掉。"
  "I have no facts on the size of an attack's hitbox, only on the distances at which attacks start. So don't trust spacing: dodge just before the hit, as a dodge is briefly invulnerable to ordinary attacks.": "攻击判定有多大，我手头没有资料，只知道各招的起手距离。所以别只靠走位：在命中前一刻闪避，起手那一小段普通攻击打不到你。"
  "You are probably attacking too much: keep stamina for the next combo. Dodge once for each hit, just before it lands, and strike only when the combo is over.": "多半是贪刀了，要给下一套连段留精力。每下攻击只在命中前闪一次，等连段结束再打。"
  "Hit Edith's hands, not her body: that is nearly immune and can't be locked on to while a hand lives. What the hands lose, she loses too. When both are dead she falls, and an Execution then deals huge damage.": "打伊迪斯的手，别打身体：身体几乎打不动，只要还有一只手活着就无法锁定。手掉多少血，她就掉多少。两只手都打掉后她会倒下，这时处决伤害极高。"
  "Edith probably takes five rounds at most in the first journey. That is what an unlevelled Terrence needs, and more attack means fewer. Each round, kill both hands and Execute her as she falls. The hands return at full HP when she gets up.": "打伊迪斯，一周目大概最多五轮：这是1级泰伦斯所需的轮数，攻击越高越少。每轮打掉两只手，趁她倒下处决。她起身时两只手会满血恢复。"
  "Each of Edith's hands has 1,644 HP in the first journey, then 3,438, 4,771 and 5,161 in later ones. They have very little defence, and she loses whatever they lose.": "伊迪斯的每只手一周目有1644点生命，之后的周目依次为3438、4771和5161。手的防御很低，手掉多少血，她就掉多少。"
  "You can probably skip Edith's phase 2: it starts only when your Sanity bar empties, and damage through her hands costs none. Body hits, Executions, her acid and hitting her eyeballs do drain it. So leave her body alone, stay off the acid and carry an Elixir of Sanity.": "伊迪斯的第2阶段多半能跳过：理智条空了才会开始，而打手不消耗理智。打身体、打眼球、处决和酸液都会掉理智，所以别打身体、别踩酸池，再带上理智药水。"
  "Get clear of Edith's acid rain and keep off its pools, which dry up after 8 seconds. Two other pools stay for the whole fight. All of them poison you and drain Sanity, which brings phase 2 closer.": "躲开伊迪斯的酸雨，别踩它留下的酸池，8秒后就会消失。另有两个毒池整场都在。它们都会让你中毒并掉理智，使第2阶段提前。"
  "Kill Edith's eyeballs: each bursts into a slow homing shot after 6 seconds. She throws one at a time in phase 1. Phase 2 opens with six, which burst one after another.": "打掉伊迪斯的眼球：它6秒后会爆成缓慢的追踪弹。第1阶段她每次扔一个；第2阶段开场会出现六个，依次爆开。"
  "Dodge Edith's beams: they can't be blocked or reflected, and her eye glows before she fires. A ground slam means a laser from under your feet, so move. They come only in phase 2 and deal arcane damage; I have no facts on a safe side.": "伊迪斯的光束只能闪：无法格挡或反射，发射前她的眼睛会发光。她拍地时激光会从你脚下冒出，要立刻移动。激光只在第2阶段出现，是奥术伤害；哪边安全，我手头没有资料。"
  "Dodge Edith's grab: it can't be blocked, parried or countered. In all it is her hardest attack; it deals dark damage and builds Corrosion. I have no facts on breaking free once caught.": "要闪开伊迪斯的抓取：它无法格挡、弹反或反击。论总伤害，这是她最疼的一招，造成暗影伤害并累积腐蚀。被抓后能否挣脱，我手头没有资料。"
  "Change direction or dodge: Edith's tentacles rise where you are heading, so running straight leads into them. They hold you for 5 seconds and deal dark damage all the while. They come only in phase 2.": "变向或闪避：伊迪斯的触手会在你前进的位置冒出，直线跑正好撞上。被缠住会定身5秒并持续受到暗影伤害。只在第2阶段出现。"
  "Hit Elena only as her own moves end: with one sword she counters attacks that you start while she stands ready. Keep combos under 2 seconds, or she breaks out into the counter. With two swords, in the second duel, she dodges instead.": "只在伊琳娜收招时出手：她持单剑站定戒备时，你一出手就会被反击。连段别超过2秒，否则她会用反击架势脱身。第二战持双剑时她会改用闪避。"
  "You may lose the first duel with Elena: the same scene ends it whichever side falls, and the story goes on. The second is a normal fight, and winning it leaves a Blackwater Crystal.": "与伊琳娜的第一战可以输：无论谁倒下都以同一段剧情收场，故事照常推进。第二战是正常的战斗，打赢会留下一个黑水晶石。"
  "With two swords Elena can't counter and dodges instead, so that is probably your time for long combos; beware her long flurry. She swaps at random when you are close, not by HP, and only in the second duel.": "双剑时伊琳娜不能反击，只会闪避，多半是打长连段的时机，但要小心她的长乱舞。切换是在你靠近时随机发生的，与血量无关，而且只在第二战出现。"
  "Elena's stats are the same in both duels. In the first she keeps to one sword, and you may lose. In the second she also swaps to two swords, with new combos and a dodge in place of her counter.": "伊琳娜两战的属性相同。第一战她只用单剑，而且可以输。第二战她还会切换双剑，多出新的连段，并以闪避代替反击。"
  "Shooting Elena from afar isn't safe: with one sword she answers shots from 6 to 15 m with her counter stance. With two swords she dodges shots from within 10 m, and with either she often rushes you. Shoot as her own moves end.": "远程射击伊琳娜并不安全：她持单剑时会用反击架势应对6到15米处的射击，持双剑时会闪开10米内的射击，而且都常会突进。趁她收招时再开枪。"
  "Dodge through Elena's flurry instead of running: it carries her over 20 m. She starts it only with two swords and within 6 m, also after her heavy combo, running attack or back jump, so keep stamina in hand. She often pauses after it.": "伊琳娜的乱舞会推进20多米，别跑，用闪避穿过去。她只在持双剑且相距6米内时起手，也可能接在重连段、跑攻或后跳之后，所以要留好精力。乱舞结束后她常会停顿。"
  "Elena probably doesn't react to potions: her known reactions are to attacks and shots. She rushes because backing off to 6 to 17 m puts you in the range of her dash.": "伊琳娜多半不会对喝药起反应：已知的只有对攻击和射击的反应。她冲过来是因为你退到6到17米，正好进了她的突进距离。"
  "I have no facts on whether a trophy that survives a fatal hit works against Higgins's chant, so don't count on it. The chant kills both heroes wherever they stand, dodging or not. The only known answer is to kill him within 13 seconds.": "我手头没有资料说明免死战利品能否挡住希金斯的吟唱，别指望它。吟唱会杀死两名角色，站哪、闪不闪都一样。已知的办法只有在13秒内击杀他。"
  "Higgins's clones never run out and hurting them doesn't hurt him: he fights you himself only once you turn Lunatic. So keep hitting them and don't restore Sanity. An Elixir of Hallucination probably gets you there sooner.": "希金斯的分身打不完，打它们也伤不到本体：等你陷入崩溃，他才会亲自上场。所以继续打，别回理智。喝祛理药水多半能加快。"
  "It's no bug: Higgins can't be hurt while he walks to his place at the start, so save your stamina. Then he hides behind clones, and faces you himself only once you turn Lunatic.": "不是bug：开场希金斯走向自己位置时不会受伤，别浪费精力。之后他会躲在分身后面，等你陷入崩溃才亲自上场。"
  "Dodge Higgins's sword as it goes in, then get off the flames, which burn until he draws it again. Meanwhile he slaps the ground, claws three times or grabs, all within about 5.5 m. He ends it by drawing the sword with four slashes.": "先闪开希金斯的插剑，再离开火焰，火会烧到他拔剑为止。期间他会在约5.5米内拍地、三连爪或抓取，最后拔剑接四连斩。"
  "Get clear of the pull of Higgins's black hole, which lasts 5 seconds, and dodge the blow: it Weakens you for his Execution. I have no facts on the pull's reach. He casts it only from 7 to 20 m away, so staying close prevents it.": "远离希金斯黑洞持续5秒的吸力，并闪开那一击：中了会虚弱并被处决。吸力范围有多大，我手头没有资料。他只在相距7到20米时使用，贴近就不会放。"
  "The bloom itself is harmless, but Higgins fires the flowers later, as homing shots or a straight volley of three. Be ready to dodge while they are out. They deal arcane damage and can be reflected.": "开花本身无害，但希金斯随后会把花射出来，或是追踪弹，或是直线三连发。花在场时随时准备闪避。它们是奥术伤害，可以反射。"
  "In person Higgins mixes the attacks of all three clones. Below 40% HP he waters the flowers to heal, so stagger him. Before you take him to 20%, fill stamina and Rage: he then chants, and you have 13 seconds to kill him.": "希金斯本体会混用三个分身的招式。生命低于40%时他会浇花回血，要打断。打到20%之前先攒满精力和怒气：他随即吟唱，你只有13秒击杀他。"
  "Dodge the Usurper's lightning dash: it can't be blocked or parried, and a hit Weakens you for his Execution. In phase 1 he starts it from 4 to 8 m. In phase 2 he vanishes on the way and starts it only beyond 8 m, so stay close.": "篡夺者的雷光突进只能闪：无法格挡或弹反，中了会虚弱并被处决。第1阶段他在4到8米起手；第2阶段他途中会消失，且只在8米外使用，所以贴近打。"
  "The Usurper's phase 2 comes when your Sanity bar empties, usually after 38% of his HP. He heals to half if lower and gains much defence, his sword turns to dark damage and he adds unblockable lightning. Bring dark resistance, and put it off with Elixirs of Sanity.": "理智条空了篡夺者就进第2阶段，通常是打掉他38%生命时。他生命不足一半会回到一半，防御大增，剑变成暗影伤害，还多了无法格挡的雷电。堆好暗影抗性，并用理智药水推迟这一阶段。"
  "About six Elixirs of Sanity probably skip the Usurper's phase 2. It starts only when your Sanity bar empties, and his HP costs over two bars. Drink before it empties, as nothing helps after. Bleed, Poison and Burn damage costs no Sanity.": "带六瓶左右理智药水，多半能跳过篡夺者的第2阶段：理智条空了才进第2阶段，而打完他要消耗两条多。必须在空之前喝，之后就没用了。流血、中毒和燃烧的伤害不耗理智。"
  "I have no facts on a safe spot from the Usurper's lightning. Run from the falling bolts, and dodge the circling pillars and the shock wave. None can be blocked. He casts the first two only with you within 4.5 m, and all deal dark damage, so bring dark resistance.": "篡夺者的雷电哪里安全，我手头没有资料：落雷要跑开，旋转雷柱和冲击波要闪，都无法格挡。落雷和雷柱只在你位于4.5米内时使用。全是暗影伤害，要堆暗影抗性。"
  "I have no facts on whether the Usurper's five orbs run out, so dodge them as they arrive; they can also be reflected. He casts them only in phase 2 and from 6.5 to 16 m, so staying close prevents them.": "篡夺者的五颗追踪球会不会自行消失，我手头没有资料。等它们靠近再闪，也可以反射。他只在第2阶段、相距6.5到16米时使用，贴近就不会放。"
  "The Usurper probably doesn't react to potions: his known reactions are to attacks and shots. Backing off only a little puts you in the range of his dashes and leaps.": "篡夺者多半不会对喝药起反应：已知的只有对攻击和射击的反应。只拉开一点距离的话，就进了他突进和跳劈的范围。"
  "In her second bar The First Messenger calls Nightmare doubles of Viola, Benita and Norwood, one at a time. She hides until each is dead. Viola's Bracelet, Benita's Clay Figurine and Norwood's Coin each spare you the giver's double. You must kill the others.": "第二条血时第一信使会逐个召唤维奥拉、贝妮塔和诺伍德的梦魇幻影，幻影不死她就不现身。持有同伴的赠礼可免去对应幻影：维奥拉的手镯、贝妮塔的泥偶、诺伍德的硬币。没有就只能打倒它。"
  "It's no bug. The First Messenger's second bar locks at full, two thirds and one third until she calls the Nightmare that is due there. Kill that double of your companion, and she returns and can be hurt again. Each companion's gift removes one lock.": "不是bug：第一信使的第二条血会在满血、三分之二和三分之一处锁住，直到她召唤梦魇幻影。打倒那个同伴幻影，她就会回来，可以继续打。每有一件同伴的赠礼就少一道锁。"
  "When the screen darkens, five copies of The First Messenger ring you and charge about 2.5 seconds later. Dodge as they reach you: one hit kills. Making a copy flinch also ends it. It happens once, at 60% of her last bar.": "画面变暗、第一信使的五个分身围住你后，约2.5秒就会冲锋，快撞到时再闪：挨一下就死。把一个分身打出硬直也能终止。这招只在最后一条血60%时出现一次。"
  "Attack, don't dodge. Make one of The First Messenger's five copies flinch before they reach you, or they pull you under and you die. I have no facts on whether only the real one can flinch. It happens once, at 30% of her last bar.": "要打，别闪：在第一信使的五个分身靠近前把其中一个打出硬直，否则会被拖入地下即死。是否只有真身会硬直，我手头没有资料。这招只在最后一条血30%时出现一次。"
  "Ignore what The First Messenger calls in phase 1: those creatures can't be hurt, so dodge them and go for her. Up close expect her bone spikes, and at range her feathers. She has no counter stance yet, so this is the bar for full combos.": "别管第一信使第1阶段召唤的怪：它们不会受伤，躲开后直接打她。近身小心骨刺，远处小心羽毛。这时她还没有反击架势，可以打满连段。"
  "From her second bar on, stop once The First Messenger has flinched twice in a row: she then usually takes a counter stance. Hitting it brings an unblockable counter that Weakens you, and then a backstab. Wait it out.": "从第二条血起，第一信使连续硬直两次就停手：她多半会摆反击架势。这时再打会吃到无法格挡的反击，陷入虚弱并被偷袭。等架势结束再上。"
  "Keep moving away until The First Messenger's crows give up: the flock chases at 3 m a second and is gone after 10 seconds. If it catches you, it lifts you and deals dark damage.": "一直跑，等它们消失：第一信使的鸦群以每秒3米的速度追踪，10秒后散去。被追上会被抬到空中并受到暗影伤害。"
  "Run out of The First Messenger's black rain, which opens where you stand, and dodge the ground spikes as they reach you. Both come only in her last bar and deal dark damage. I have no facts on their size, a safe spot or a best direction.": "第一信使的黑雨在你站的位置落下，要跑出去；地刺到脚边时再闪。两招都只在最后一条血出现，是暗影伤害。范围、安全点和最佳方向，我手头都没有资料。"
  "Dodge twice: The First Messenger's crows dive where you stand, then scatter for a second hit about 1.5 seconds later. Both hits deal dark damage.": "要闪两次：第一信使的乌鸦先俯冲到你站的位置，约1.5秒后四散造成第二下。两下都是暗影伤害。"
  "The First Messenger's crow barrage flies straight, so moving sideways and dodging probably works. Terrence can also block it. She fires it only in her last bar and from 5 to 20 m, so staying close prevents it.": "第一信使的乌鸦是直线飞的，横向移动加闪避多半可行。泰伦斯也可以格挡。她只在最后一条血、相距5到20米时连射，贴近就不会放。"
  "The First Messenger has three full health bars, each with more defence. The first brings summons that can't be hurt, the second doubles of your companions and a counter, and the third two instant kills, at 60% and 30%.": "第一信使有三条完整的血条，防御逐条提高。第一条是打不动的召唤物，第二条是同伴幻影和反击，第三条在60%和30%各有一次即死招。"
  "Spend little on The First Messenger's first two bars: dodge the summons, and from the second stop after two flinches. Companions' gifts remove their doubles. Bring Elixirs of Recovery for extra healing, and dark resistance, which helps against most attacks.": "打第一信使时，前两条血尽量少消耗：躲开召唤物，从第二条起她硬直两次就停手。同伴的赠礼可免去对应幻影。带上复苏浓汁补充回复，再堆暗影抗性，对大多数攻击都有效。"
  "Prepare for two instant kills in The First Messenger's last bar. At 60% the screen darkens: dodge the copies' charge. At 30% they cage you: make one flinch. In between, run out of the black rain and stop attacking after two flinches.": "第一信使的最后一条血要防两次即死。60%时画面变暗：闪开分身冲锋。30%时分身围困：把一个打出硬直。其余时间跑出黑雨，她硬直两次就停手。"
  "Guderian swaps by chance, not by HP, and only after a cooldown. With the spear he may take the scythe up close or after throwing the spear. He goes back with a plain swap, a shield-and-spear attack or his three shots.": "古德里安换武器看概率，与血量无关，且有冷却。持矛时，他可能在近身或投矛之后换镰刀；换回长矛则是直接切换，或伴随盾矛攻击、三连射。"
  "Guderian has no second phase, and your turning Lunatic neither changes nor heals him. He only swaps between spear and scythe. Low Sanity still has its usual effects on your hero.": "古德里安没有第2阶段，你陷入崩溃也不会让他变身或回血。他只是在矛和镰刀之间切换。低理智对你角色的影响照旧。"
  "Don't hit Guderian's raised guard, which only sets off his counter: wait for the strike, dodge it and punish. With spear and shield he guards in reaction to attacks and shots, so press harder while he holds the scythe.": "古德里安举盾时别打，只会触发反击：等他出招，闪开再还手。持矛和盾时他会对攻击和射击举盾，所以等他拿镰刀时再放手进攻。"
  "Dodge Guderian's claw: it hooks you even through a guard, and a hit Weakens you for his Execution. He throws it only with the scythe out and from 7 to 13 m, so staying close prevents it.": "古德里安的钩爪要闪：它能钩住格挡中的人，中了会虚弱并被处决。他只在持镰刀、相距7到13米时使用，贴近就不会放。"
  "Dodge instead of holding block: with spear and shield Guderian answers a raised guard within 5 m with a guard-breaking bash. His spear combo follows it. He also uses it when your attack bounces off his shield.": "别一直格挡，改用闪避：古德里安持矛和盾时，只要你在5米内格挡，他就会用盾击破防，再接矛连段。你的攻击被盾弹开时他也会用这招。"
  "Dodge the opening of Guderian's enchanted scythe: he goes on with the six-hit combo only if it hits you or your guard. It deals dark damage, so dark resistance helps.": "闪开古德里安附魔镰刀的起手：只有打中你或被你挡住，他才会继续这套六连击。它是暗影伤害，暗影抗性有用。"
  "It's no bug: knocked down while armed, the Treasure Thieves take no damage and can't be Executed. Wait until they get up bare-handed, with much less defence. Weaken them again then, and you can Execute them. They are also immune while they rearm.": "不是bug：盗宝者持武器时被打倒，既不受伤，也不能处决。等他们空手起身，防御会大降，这时再打虚弱就能处决。重新拿武器时他们也是无敌的。"
  "I have no facts on a fixed order. The Treasure Thieves open with the barrel and its bombs, and Weakening them leaves them bare-handed for up to 30 seconds. Then they rearm with the barrel, the ladle (leaps) or the hammer (a grab and a heal).": "我手头没有资料给出固定顺序。盗宝者开场用木桶和炸弹，被打虚弱后最多空手30秒，然后重新拿起木桶、长勺（跳跃攻击）或锤子（抓取和回血）。"
  "Chase the Treasure Thieves: bare-handed they run, then stop to pant, and they have only one weak swing. For up to 30 seconds their defence is much lower, and only now does Weakening them open an Execution.": "追上去：空手时盗宝者会逃跑，然后停下喘气，只有一招很弱的挥击。最多30秒内他们防御大降，也只有这时打虚弱才能处决。"
  "Stagger the Treasure Thieves out of their heal. They use it only with the hammer and below 70% HP, and have no armour while they do. Each loop gives back 5%, and hits that don't make them flinch won't stop it.": "打出硬直来打断：盗宝者只在拿锤子且生命低于70%时回血，期间没有霸体。每循环一次回5%，打不出硬直的攻击阻止不了。"
  "Change direction and dodge off the marks: the Treasure Thieves' flare calls sprites that bombard the spots you are heading for. The Thieves use it only with the barrel, and always when you are stunned.": "变向并闪出标记：盗宝者的信号弹会叫来小黑精，轰炸你前进的位置。他们只在拿木桶时使用，你被眩晕时必定会用。"
  "Leave the Treasure Thieves' smoke at once: it is probably what stuns you, for 5 seconds, and the cloud lasts 10. Once you are stunned they call their bombardment. They throw it only with the barrel and from 6 to 13 m.": "立刻离开盗宝者的烟雾：让你眩晕5秒的多半就是它，烟会留10秒。你一眩晕他们就会召唤轰炸。他们只在拿木桶、相距6到13米时扔。"
  "Dodge both the Treasure Thieves' charge and the blast: a hit Weakens you, and the bomb deals fire damage. They start it only with the barrel and from 5 to 12 m, so staying close prevents it.": "盗宝者的冲撞和爆炸都要闪：被撞到会虚弱，炸弹是火焰伤害。他们只在拿木桶、相距5到12米时使用，贴近就不会放。"
  "Break one sword and leave through the gap within 5 seconds of Handel's ring landing, or you die. He casts it only in phase 2 and from beyond 7 m, so staying close prevents it.": "亨德尔的剑阵落地后5秒内打碎一把剑，从缺口出去，否则必死。他只在第2阶段、相距7米以上时使用，贴近就不会放。"
  "Just survive: berserk at 20% HP in phase 2, Handel bleeds out by himself in about a minute. He also has more defence, so trading isn't worth it. He stays fast to the end. Then dodge his three last slashes, after which he dies.": "保命就行：亨德尔在第2阶段20%生命时狂暴，约一分钟就会自己流血而死，防御还更高，不值得换血。他会一直保持高速。最后闪开三斩，他就会倒下。"
  "It's no bug: Handel keeps a sliver of HP and dies only at the end of his last attack, three charged slashes. It can't be interrupted, so stop attacking, save stamina and dodge each slash just before it lands.": "不是bug：亨德尔会锁住一丝血，放完最后的蓄力三连斩才会死。这招无法打断，所以停手、留好精力，每一斩快命中时再闪。"
  "Hit Handel with Ebbinghaus's Essence after his chant, which speeds up his combos and can't be interrupted. Without it, the speed lasts until he ends it with a heavy finisher. The Essence does nothing once he is berserk at low HP.": "亨德尔吟唱后用艾宾浩斯圣露砸他；吟唱会让连击加速，且无法打断。不用的话，要等他放出终结技才会恢复。残血狂暴后圣露无效。"
  "Handel's tail is the weak point: it takes double damage, and comes off once it has taken 20% of his HP. That ends his tail swipes for good, and the first cut gives Sea Monster's Scales.": "亨德尔的弱点是尾巴：受到双倍伤害，累计伤害达到他生命的20%就会断。之后他不能再扫尾，首次斩断还会得到海兽巨鳞。"
  "Move away from where Handel's blood swords land: they explode after a delay, for dark damage, and can't be reflected. I have no facts on the blast's size or timing. In phase 2 he also fires them between his moves.": "离开亨德尔血剑的落点：它们会延迟爆炸，造成暗影伤害，且无法反射。爆炸范围和时间，我手头没有资料。第2阶段他还会在招式之间发射。"
  "Dodge Handel's cloak: a hit Weakens you, and only then do the swords fall on you. In phase 2 he swings it a second time if the first misses, so be ready to dodge again.": "闪开亨德尔的披风：中了会虚弱，只有这时血剑才会落下。第2阶段第一下落空他会再甩一次，准备再闪。"
  "Handel's self-stab is an attack, not an opening: it deals dark damage, so dodge or back off. He uses it in phase 2 when you are beside or behind him within 6 m. It has no set follow-up.": "亨德尔的自刺是攻击，不是破绽：它会造成暗影伤害，要闪开或退后。第2阶段你在他侧面或背后6米内时他会用。没有固定的后续招式。"
  "Turning Lunatic starts Handel's phase 2 and heals him to half if he was lower. It usually comes after 38% of his HP, with more defence and the deadly sword ring. About six Elixirs of Sanity, drunk before the bar empties, would probably skip it.": "你陷入崩溃会触发亨德尔的第2阶段，生命不足一半则回到一半。通常在打掉38%时出现，防御更高，还多了即死剑阵。在理智条空之前喝六瓶左右理智药水，多半能跳过。"
  "Go in and stagger Terror Obsession, dodging the lightning: he is charging his hammer, and charges are never lost. Four start phase 2, and the eighth opens a circle that kills outright. He takes far less damage meanwhile, so use moves with high Poise damage.": "躲着雷上去打断恐怖执念：他在给锤子充能，层数不会减少。4层进入第2阶段，第8层展开即死法阵。期间他受到的伤害大减，要用削韧高的招式。"
  "That is Terror Obsession's eighth hammer charge: it opens a black circle whose touch kills both heroes. I have no facts on its size. Break off each charge by staggering him. He goes for the eighth only below 35% HP, so save your burst for then.": "那是恐怖执念的第8层充能：会展开黑色法阵，碰到就两人全灭；法阵有多大，我手头没有资料。他一充能就打断。他只在生命35%以下才充第8层，把爆发留到那时。"
  "Terror Obsession's phase 2 comes from hammer charges, not Sanity: it starts at the fourth, and he doesn't heal. The fifth adds a pillar under you, the sixth pillars around him, the seventh a stun. Staggering his charging delays all of that.": "恐怖执念的第2阶段取决于充能而非理智：第4层开始，不会回血。第5层增加脚下光柱，第6层增加周身光柱，第7层增加眩晕重击。打断充能就能推迟这一切。"
  "Dodge the pillar that opens under your feet, and run from the ones around Terror Obsession. His pillars and lightning all deal fire damage, so raise fire resistance (Element Res in the game), as with an Elixir of Inertia.": "脚下冒出的光柱要闪，恐怖执念周身的光柱要跑开。光柱和雷击都是火焰伤害，所以用惰性药水等提高火焰抗性（游戏里叫元素抗性）。"
  "Stay at Terror Obsession's side, not his back: behind him within about 5.5 m he answers with a back kick or a backward slam. He can't be backstabbed anyway.": "站侧面，别站背后：在恐怖执念身后约5.5米内，他会后踢或向后坐压。他本来也不能被偷袭。"
  "Against a group, back away until all are in front of you, then kill the weakest or the one that shoots. Heroes start with no Poise, so any hit staggers you, and a block covers only your front. Most small enemies flinch easily too. A Fire Jar hits all within 5 m.": "先后退，把敌人都拉到正面，再从最弱的或远程的杀起。角色初始韧性为0，挨一下就硬直，格挡也只防正面。多数小怪同样容易被打出硬直。火罐能炸到5米内的所有敌人。"
  "Back off until the dogs are all in front of you, block a bite, then kill one at a time. They have little HP and flinch at almost any hit, but so do you, so never let one behind you. Dodge their leap, and lead them away from archers first.": "后退到狗都在正面，挡下撕咬后一只一只杀。它们血少，几乎一打就硬直，但你也一样，所以别让它们绕到背后。扑击要闪开，有弓手就先把狗引远。"
  "Kill the shooter first, or draw the melee enemies out of its range. Archers and crossbowmen have little HP and flinch easily, but shoot from up to 20 m. Their shots fly straight, so keep moving sideways.": "先杀远程，或者把近战怪引出它的射程。弓手和弩手血少、易硬直，但20米内都会射击。箭是直线飞的，保持横向移动。"
  "Run at an archer or crossbowman at an angle and dodge as the shot leaves: it flies straight. Up close they flinch easily, but expect a melee swing as you arrive. Don't block the Crossbowman's poison bolt, as one is enough to Poison you; a Sour Conifer Leaf (from chapter 4) or an altar cures that.": "斜着跑过去，出箭时闪避，箭是直线飞的。近身后它们很容易硬直，但要防一下近战反击。弩手的毒箭一发就中毒，别格挡；中毒可用酸涩针叶（第4章起）或祭坛解除。"
  "Stop hitting the guard and go round it: a block covers only the front, and these enemies can be backstabbed. Or let one swing and hit it afterwards. Sword-and-Shield Soldiers, Spearmen, Shrews and Court Favorites strike back when a blow bounces off up close.": "别打正在格挡的敌人，绕过去：格挡只防正面，这些敌人都能偷袭。也可以等它出手后再打。盾剑兵、长矛兵、泼妇和宠臣在近处弹开你的攻击就会反击。"
  "Usually you can run past ordinary enemies: a typical one gives up at about 7 m, though some chase much further. That saves Sanity, which drains as you deal damage, but you miss the bones that level you up. I have no facts on which enemies must die for a way to open.": "小怪一般可以直接跑过：通常拉开约7米就不追了，但有些会追得远得多。这样能省下攻击消耗的理智，但拿不到升级用的骨头。哪些敌人必须杀才能开路，我没有资料。"
  "The Sunflower's one attack causes Sanity loss, which keeps draining for a few seconds and has no cure. It only aims straight ahead, up to 9 m, so come from the side and kill it: it has very little HP. An Elixir of Sanity restores what you lost.": "向日葵唯一的攻击会造成理智流失，持续几秒且无法解除。它只瞄准正前方9米内，从侧面靠近杀掉即可，血很少。掉的理智用理智药水补。"
  "The Smoke-Pot Man's smoke causes Sanity loss, which no item cures, so step out sideways instead of blocking. He starts it only from about 3.5 to 9.5 m, so get close and stay there. He flinches easily and can be backstabbed.": "烟壶人的烟会造成理智流失，没有道具能解，别格挡，往侧面走开。他只在约3.5到9.5米时喷烟，所以要贴身打。他容易硬直，也能偷袭。"
  "Dodge the Two-Faced Man's stunning attack, never block it: one hit stuns, and he aims it both ahead and behind. He can't repeat it for 8 seconds, so attack then, but not from the side, where he may counter. His other attacks build Burn, which a Sour Conifer Leaf cures.": "双面人的眩晕攻击要闪，别挡：一下就晕，而且前后都能放。放完8秒内不会再用，趁这时输出，但别打侧面，可能被反击。其他攻击会累积燃烧，可用酸涩针叶解除。"
  "That is Stun: the Noblewoman's homing shots and close attack build it up, even through a block. A few quick hits freeze you for 5 seconds, and in her second phase she follows with a beam. Dodge the shots and rush her, as she flinches easily.": "那是眩晕：女贵族的追踪弹和近身攻击会累积，格挡也没用。连中几下就被定住5秒，第2阶段她还会接光束。闪开飞弹冲上去打，她很容易硬直。"
  "The Big Eyeball's pool poisons you and slows you to a walk, and both end about a second after you leave it. Dodge, don't block, and keep moving. It aims only ahead of itself but from up to 35 m, and has a great deal of HP, so get out of its view.": "大眼球的毒池会让你中毒并只能慢走，离开约1秒后就恢复。要闪不要挡，保持移动。它只瞄准前方，但射程有35米，血也非常厚，尽量离开它的视野。"
  "Black Sprites have no drops of their own. Their only attack is a spit and they flinch at almost any hit, so rush one and keep hitting; it can't be backstabbed or Executed. I have no facts on whether they flee.": "黑精本身没有掉落。它只会吐口水，几乎一打就硬直，冲上去连着打就行；不能偷袭，也不能处决。它会不会逃跑我没有资料。"
  "The Wheel Monster is in the game's files but is never placed in the story, so you probably met something else. By its script, it attacks only from within 6 m and mostly ahead of itself, so dodge to the side. Name the area, and the enemy is easier to tell.": "轮子怪只存在于游戏数据里，剧情中没有放置，你遇到的多半是别的东西。按脚本它只在6米内、主要朝前方攻击，往侧面闪即可。说一下区域会更容易判断是哪种敌人。"
  "The Little Giant explodes when it dies, so dodge well away right after the killing blow. I have no facts on the size of the blast. It deals arcane damage, which a Dimming Elixir softens.": "小巨人死亡时会爆炸，补完最后一刀立刻闪远。我手头没有资料给出爆炸范围。伤害是奥术属性，可用晦光药水减轻。"
  "Dodge the Boar Man rather than block: all his attacks build Burn, even through a guard. He is slow to flinch, can't be backstabbed and leaps back at anyone behind him, so hit once or twice after a combo. A Sour Conifer Leaf or an altar puts the fire out.": "野猪侠的攻击要闪不要挡：每一招都会累积燃烧，格挡也一样。他不易硬直、不能偷袭，还会后跳攻击背后的人，所以等连段结束打一两下就走。着火可用酸涩针叶或祭坛解除。"
  "Dodge both kinds of horse man, as their heavy blows break guards, and hit after the combo. They charge if you back off, guard against shots, and are slow to flinch. They can be backstabbed, but strike at anyone who lingers behind them.": "砍刀马和锐爪马的重击都会破防，要闪避，等连段结束再打。你一拉远它们就冲锋，还会格挡射击，也不易硬直。可以偷袭，但在背后待久了会挨打。"
  "Rush the Scissor Crone: she throws fire only from afar, switches to melee within 8 m, and flinches easily. Dodge her attack from mid range, which goes through a guard. If she sets you alight, a Sour Conifer Leaf (from chapter 4) or an altar cures it, or it ends in 8 seconds.": "直接冲向剪刀老太婆：她只在远处扔火，8米内改用近战，而且容易硬直。她中距离发起的那招挡不住，要闪。着火可用酸涩针叶（第4章起）或祭坛解除，8秒后也会自己熄灭。"
  "Stay close to the Tentacle Monster: it starts its poison attacks only from 4 to 7 m, and blocking doesn't stop them. It is slow to flinch, can't be backstabbed and flails at anyone behind it, so dodge and keep combos short. A Sour Conifer Leaf (from chapter 4) or an altar cures Poison.": "贴着触手怪打：它只在4到7米发动毒攻击，格挡防不住。它不易硬直、不能偷袭，还会横扫背后，所以多闪避、少贪刀。中毒用酸涩针叶（第4章起）或祭坛解除。"
  "Close in and keep hitting: the Lizard Fiend has little HP and flinches easily. Its Poison takes several quick hits, blocked ones too, so dodge and back off after two. It guards against shots and can't be backstabbed. A Sour Conifer Leaf (from chapter 4) or an altar cures Poison.": "贴上去连打：蜥蜴怪血少、易硬直。它的毒要连中几下才发作，格挡也算，所以要闪，中两下就退开。它会格挡射击，不能偷袭。中毒用酸涩针叶（第4章起）或祭坛解除。"
  "Dodge, don't block: a Venomous Impostor's poison attack or a Gold Digger's dash Poisons you in one or two hits. Gold Diggers throw poison only from 4 m or more, so close in. Both flinch easily and can be backstabbed. A Sour Conifer Leaf cures it; Slightly Sweet Roots also keep it off.": "要闪不要挡：剧毒伪装者的毒攻击或淘金者的冲撞一两下就让你中毒。淘金者只在4米外扔毒，贴近打。两者都易硬直、可偷袭。酸涩针叶能解毒，微甜根须还能暂时免疫。"
  "Heggem's Axeman has about twice the attack and three times the HP of the Club and Archer Fiends, so it's no shame to come back later. Dodge rather than block, as his heavy chops break Terrence's guard. He attacks only ahead of himself and can be backstabbed, so circle behind.": "海格姆斧头兵的攻击约是棒子怪和射箭怪的两倍、血量约三倍，晚点再来也不丢人。他的重劈会破泰伦斯的防，要闪避。他只朝前方攻击且能偷袭，绕到背后打。"
  "Go for the Birthing Mother herself, in melee: she summons helpers, and guards against shots from the front. She flinches easily and can be backstabbed. Her hardest blow comes 15 seconds after a summons, and another attack Poisons in one hit, so dodge.": "近战直取产妇本体：她会召唤帮手，还会格挡正面的射击。她容易硬直，也能偷袭。召唤15秒后会出最重的一击，另有一招一下就让你中毒，注意闪避。"
  "Most of the Stag's attacks build Poison, and one unblockable attack takes Sanity from any side. It can't be backstabbed and strikes at anyone behind it. It flinches easily, so dodge an attack and then keep hitting.": "鹿的多数攻击会累积中毒，还有一招不可格挡、不分方向地扣理智。它不能偷袭，也会攻击背后。它容易硬直，闪过攻击后连着打即可。"
  "The Assassin often parries attacks and shots from the front, and its answer can't be blocked. Let it swing first and hit afterwards; after a parry it can't try again for 8 seconds. Some throw a claw from afar, so dodge that. It flinches easily and can be backstabbed.": "杀手经常弹反正面的攻击和射击，反击不可格挡。等它先出手再打；弹反一次后8秒内不会再用。有的会从远处甩钩爪，要闪开。它容易硬直，也能偷袭。"
  "The Noble Knight fights with a lance, a shield or bare hands, and strikes back if you hit its raised guard. Bare-handed it has an unblockable grab and a homing orb, both poisonous. It has no elemental weakness, but counts as a Beast and can be backstabbed.": "贵族骑士有长枪、盾牌、空手三种形态，攻击被它挡住就会遭到反击。空手时有不可格挡的抓取和追踪弹，都带毒。它没有属性弱点，但算野兽，也能偷袭。"
  "Nobles, Court Favorites and Fire-Lighters have a second phase with new attacks, which probably starts at 60% HP. The Nobleman and the Fire-Lighter also change if the fight drags on, and the Fire-Lighter's hits then build Burn. All can be backstabbed, so finish them quickly.": "男女贵族、宠臣和点火人都有招式不同的第2阶段，大概在60%血量时开始。男贵族和点火人拖久了也会变，之后点火人的攻击会累积燃烧。它们都能偷袭，尽快解决。"
  "Back away when the Poison Fiend releases its poison, which it does whichever side you are on; it then can't for 15 seconds. No item cures Poison before chapter 4, so heal through its 12 seconds or use an altar. It can't be backstabbed.": "毒怪放毒时退开，你在哪个方向它都会放；之后15秒内不会再放。第4章前没有解毒道具，只能喝药撑过12秒或去祭坛。它不能偷袭。"
  "Many ordinary enemies have a jump chop, and no ordinary guard holds against it, so dodge. I have no facts on where they lie in wait. Once one has ambushed you, bait it next time by stepping in and dodging straight back.": "很多小怪都有跳劈，普通格挡防不住，要闪避。我手头没有资料列出埋伏位置。被阴过的地方，下次踏进去马上后闪，把它骗下来。"
  "Pull Ichthyosauria's enemies one at a time and backstab them: that works on Impostors, Gold Diggers, Noble Knights and Assassins. The first three Poison you, so carry Sour Conifer Leaves. Assassins parry and Knights answer hits on their guard, so let both swing first.": "伊西索亚的怪要一只只引出来偷袭：伪装者、淘金者、贵族骑士和杀手都吃偷袭。前三种带毒，备好酸涩针叶。杀手会弹反，骑士格挡后会反击，都等它们先出手。"
  "In Blessedland and the Karst Cave, fight one enemy at a time and dodge, as Burn and Stun build up through a block. Two-Faced Men stun in one hit; they, Boar Men and Fire-Lighters Burn you; Little Giants explode on death. Carry Sour Conifer Leaves. Of these, all but the Boar Man can be backstabbed.": "在赐福之地和地下溶洞要逐个打、多闪避，燃烧和眩晕隔着格挡也会累积。双面人一下就能把你打晕，他和野猪侠、点火人都会点燃你；小巨人死后爆炸。带上酸涩针叶。这几种里只有野猪侠不能偷袭。"
  "In Katib, dodge more than you block: Stags build Poison, Boar Men build Burn, and the horse men break guards. Kill Sunflowers first, as they drain Sanity and have very little HP. Stay out of the ground mist until you have the Marcion Puzzle Ball.": "在基塔布多闪少挡：鹿会累积中毒，野猪侠会累积燃烧，马人会破防。向日葵扣理智但血极少，优先杀。拿到马吉安机关球之前别进地面的雾。"
  "Wear the Marcion Puzzle Ball, a trophy that you are given in Katib: it stops the ground mist's damage. Without it the mist takes 15% of your base HP each second. It is not ordinary Poison, so no cure or resistance helps.": "装备在基塔布获赠的战利品马吉安机关球，就能免除地面雾气的伤害。没有它每秒会掉15%基础生命。这不是普通中毒，解毒道具和抗性都没用。"
  "Dodge through a trap, or step out of a pool at once, as standing in it keeps adding its ailment. Several of the world's own traps hurt enemies too. Katib's ground mist needs the Marcion Puzzle Ball. I have no facts on where each area's traps lie.": "陷阱用闪避穿过，踩进池子要马上出来，否则负面状态会不断叠加。有几种场景陷阱也能伤到敌人。基塔布的地面雾气需要「马吉安机关球」。各区域陷阱的位置我没有资料。"
  "A Sour Conifer Leaf, Slightly Sweet Roots or an altar puts out Burn; otherwise it ends after 8 seconds. The leaf is found from chapter 4. Further hits restart the timer, even blocked ones, so back off. An Elixir of Inertia softens fire hits, but not the burning.": "酸涩针叶、微甜根须或祭坛能解除燃烧，否则8秒后自行结束。针叶从第4章起能捡到。再被打中会重新计时，格挡也算，所以先拉开。惰性药水只减火焰攻击，不减燃烧。"
  "The cure for Poison and Bleed is the Sour Conifer Leaf, found from chapter 4, or an altar. Slightly Sweet Roots, sold from chapter 7, also work. The Antitoxin Potion is no antidote: it only softens poison hits. Before chapter 4, heal and wait it out.": "中毒和流血要用第4章起能捡到的酸涩针叶或祭坛解除，第7章起出售的微甜根须也行。抗毒药水不是解药，只减轻毒属性攻击。第4章前只能回血硬撑。"
  "That is Corrosion, which halves your defence for 15 seconds. It comes from the Holy Father's burning weapons and puddles, and from Edith, and builds up through a block. A Sour Conifer Leaf cures it, but only from chapter 4; until then keep away until it ends.": "那是腐蚀，15秒内防御减半。来自圣父的附火武器和地上的腐蚀池，以及伊迪斯，格挡也会累积。酸涩针叶能解，但第4章才有；在那之前躲远等它结束。"
  "It's no bug: blocked hits still build Poison, Burn, Corrosion and Stun, and no resistance slows the build-up. Dodge those attacks instead, and back off while the gauge drains. Slightly Sweet Roots, sold from chapter 7, keep them all off for a while.": "不是bug：格挡住的攻击照样累积中毒、燃烧、腐蚀和眩晕，抗性也不能减慢累积。这类攻击要闪避，并拉开等累积条消退。第7章起出售的微甜根须可暂时全部免疫。"
  "That is Stun, which holds you for 5 to 7 seconds, or until a hit makes you flinch. It builds up through a block, so dodge. Noblewomen, Two-Faced Men and some bosses cause it. Slightly Sweet Roots, eaten beforehand, keep it off; I have no facts on whether mashing buttons helps.": "那是眩晕，会定住你5到7秒，或直到被打出硬直。格挡也会累积，所以要闪。女贵族、双面人和部分Boss会造成眩晕。提前吃微甜根须可以免疫；我手头没有资料说连按能挣脱。"
  "Bleed, Poison and Burn all work on bosses, and nothing resists their build-up; a high resistance only shrinks the ticks. Viola's red bullets cause Bleed. Three quick Huge Fangs, Poison Awls or Wildfires cause Bleed, Poison or Burn.": "流血、中毒、燃烧对Boss都能生效，累积不受抵抗，抗性高只会降低每跳伤害。维奥拉的红弹造成流血；快速命中三个巨牙、毒锥或磷火，分别造成流血、中毒、燃烧。"
  "Bleed, Poison and Burn can all run on one target at once. The same ailment doesn't stack: more hits only restart its timer, and another kind of Bleed replaces the first. Their ticks never crit.": "流血、中毒、燃烧可以同时挂在一个目标上。同种负面状态不叠加：再命中只刷新时间，另一种流血会顶掉前一种。持续伤害不会暴击。"
  "An altar refills your Health Potions, and the talent Health Potions: Stock lets you carry up to 3 more. Health Potion: Evolved makes each heal more. Every hero buys these separately. Terrence starts with 3 potions, and the others with 2.": "生命药水在祭坛补满，天赋「生命药水：增殖」最多可多带3瓶，「生命药水：进化」提高回复量。每个角色要分别学。泰伦斯初始3瓶，其他人2瓶。"
  "Use an Elixir of Health, sold from chapter 1: it heals over time, and you can carry 10. The stronger Elixir of Recovery is found from chapter 4, and the Fully Recovery Potion from chapter 6. A Shriveled Holy Fruit absorbs damage instead.": "用第1章起就能买的治愈药水：持续回血，可带10个。更强的复苏浓汁第4章起能捡到，痊愈药水从第6章起。干瘪圣果则能吸收伤害。"
  "Buy Speed Drinking, which gives any hero a faster drink; I have no facts on the times. Only Norwood, Jerold and Elena can learn armour while drinking, with Health Potion: Patience. Otherwise heal well clear or just after a combo, or take an Elixir of Health, which heals as you move.": "点天赋「快饮」，任何角色都能喝得更快；具体时长我没有资料。只有诺伍德、杰洛尔德和伊琳娜能靠「生命药水：强韧」在喝药时获得霸体。否则就拉开距离或趁连段刚结束时喝，也可以用边走边回血的治愈药水。"
  "Different kinds stack, but two of one kind replace each other. So Brute Force and the Elixir of Epiphany don't stack, nor do the two defence powders, or any two resistance, stamina or healing elixirs. You can run one attack, defence, resistance, stamina and healing buff together.": "不同类可以同时生效，同类会互相顶掉。碎骨之力和破晓之辉不能叠加，两种防御粉末也不行，两种抗性药、精力药或回血药同理。攻击、防御、抗性、精力、回血各一种可以共存。"
  "Brute Force raises attack but drops your defence to 0 while it lasts, so physical hits hurt far more. It is unclear whether a defence powder makes up for that. A Sour Conifer Leaf removes the side effect, and probably leaves the attack bonus. Otherwise drink it only when you won't be hit.": "碎骨之力加攻击，但期间防御降为0，挨物理攻击会疼得多。固化粉末能否补回来尚不清楚。酸涩针叶能消除副作用，攻击加成应该会保留。否则只在不会挨打时喝。"
  "The Elixir of Epiphany makes you bleed while it lasts, but that stops at 1 HP and can't kill you. Any enemy's hit still can. A Sour Conifer Leaf or Slightly Sweet Roots remove the bleeding, and an Elixir of Health can run alongside.": "破晓之辉生效期间会让你流血，但到1点生命就停，不会致死；不过再挨一下就会死。酸涩针叶或微甜根须能止血，也可以同时喝治愈药水。"
  "A blessed item is no stronger than the plain one, but lasts twice as long, side effects included. Benita blesses them at the carriage for Bone Fragments. It works 40% of the time, or up to always with her talent Elixir Research; a failure costs only the fee.": "赐福道具的效果强度不变，但持续时间翻倍，副作用也一样。在马车找贝妮塔，花骨粒赐福。成功率40%，点她的天赋「药水研究」最高可到100%；失败只损失费用。"
  "Most item buffs last 30 seconds, so take them just before you need them. Blessed ones last twice as long. The talent Prolonged Duration lengthens them, and Improved Effect makes them stronger.": "多数道具增益持续30秒，要用时再吃。赐福过的道具持续时间翻倍。天赋「效果延长」能延长时间，「效果增幅」能增强效果。"
  "No known item coats your weapon, but two drinks raise attack. Brute Force, from chapter 3, drops your defence to 0; the stronger Elixir of Epiphany, from chapter 6, makes you bleed. They replace each other. A Sour Conifer Leaf removes either side effect.": "已知道具里没有武器附魔，但有两种加攻击的药。第3章起的碎骨之力会让防御归0；第6章起更强的破晓之辉会让你流血。两者互相顶掉。副作用可用酸涩针叶消除。"
  "The Elixir of Stamina doubles stamina regeneration for 30 seconds, and the Elixir of Energy makes actions cost none for 15. Both are found from chapter 4 (Katib), and one replaces the other.": "精力药水让精力恢复速度在30秒内翻倍，昂扬浓汁让行动15秒内不耗精力。两者都从第4章（基塔布）起能捡到，会互相顶掉。"
  "Despite its name, the Stun Crystal doesn't stun anything. It takes a large bite of an ordinary enemy's Resilience, so about two leave most of them Weakened for an Execution. On a boss it takes no more Resilience than a Throwing Knife, so save it.": "闪烁结晶（眩晕水晶）并不会造成眩晕。它能大幅削减普通敌人的虚弱槽，多数小怪挨两个左右就会虚弱，可以处决。对Boss则削得和飞刀一样少，别浪费。"
  "Bosses ignore both Blinding Smoke and Soul River Water, so keep them for ordinary enemies. The smoke makes one lose its target for 7 seconds, and the water lures enemies to where it lands. Use that to slip past, heal or get behind them.": "盲目烟雾和浸灵河水对Boss都无效，留给普通敌人。烟雾让敌人丢失目标7秒，河水把敌人引到落点。趁机溜过去、回血或绕背。"
  "Throwables do hurt bosses, but their damage is fixed and resistance cuts it. A Fire Jar usually beats a Throwing Knife, as most enemies resist pierce far more than fire. Best is probably three quick Wildfires, Poison Awls or Huge Fangs, for the ailment. Smoke and lures don't work on bosses.": "投掷物对Boss有伤害，但威力固定，会被抗性削减。多数敌人穿刺抗性远高于火抗，所以火罐通常比飞刀疼。最划算的大概是快速连扔三个磷火、毒锥或巨牙触发负面状态。烟雾和引诱对Boss无效。"
  "Throwables work, but their damage is fixed and the target's resistance cuts it. A Fire Jar deals fire damage, and knives deal pierce, which most enemies resist far more. Three quick Wildfires, Poison Awls or Huge Fangs add an ailment.": "投掷物有效，但威力固定，会被目标的抗性削减。火罐是火焰伤害，飞刀是穿刺伤害，多数敌人穿刺抗性高得多。快速命中三个磷火、毒锥或巨牙可触发负面状态。"
  "The most useful are probably the Elixir of Health, the Powder of Defence and the Elixir of Sanity, all there from chapter 1. Add a resistance elixir to suit the boss, and Sour Conifer Leaves for ailments. You carry only 10 of each, so use them. Name a boss for a list.": "最实用的大概是第1章就有的治愈药水、固化粉末和理智药水。再按Boss带一种抗性药，外加解除负面状态的酸涩针叶。每种只能带10个，别囤着。说出Boss名字可以给你清单。"
  "Take Elixir of Inertia for fire, Antitoxin Potion for poison, Dimming Elixir for arcane and Anti-Sendril Elixir for dark. Only one works at a time, and it softens hits but not an ailment's ticks. Against physical hits, use a Powder of Defence.": "火焰用惰性药水，毒用抗毒药水，奥术用晦光药水，暗影用暗化药水。同时只能生效一种，只减攻击伤害，不减持续伤害。物理攻击用固化粉末。"
  "Low Sanity has made Terrence Abnormal, which cuts his maximum HP by 30% and raises his attack a little. Health Potions can't fill the gap: drink an Elixir of Sanity before the Sanity bar is empty. The talent Adapt to Abnormality: Life softens the cut.": "这是理智过低进入了异常状态：泰伦斯的生命上限降低30%，攻击略有提升。生命药水补不回来，要在理智条见底前喝理智药水。天赋「适应异常：生命」能减轻这个惩罚。"
  "Terrence is Abnormal from low Sanity, and then he can't chain a second dodge. Drink an Elixir of Sanity before the bar is empty, or buy the talent Adapt to Abnormality: Dodge, which comes after Adapt to Abnormality: Life.": "泰伦斯理智过低进入异常后，就接不出第二段闪避。在理智条见底前喝理智药水，或者点「适应异常：生命」之后的天赋「适应异常：回避」。"
  "Abnormal, Terrence gains 10% attack, but loses 30% of his maximum HP and his second dodge. That is a poor trade until you buy his Adapt to Abnormality talents, so keep an Elixir of Sanity ready.": "异常状态下泰伦斯攻击提高10%，但生命上限降低30%，也不能二段闪避。没点「适应异常」系天赋之前不划算，记得备好理智药水。"
  "While low Sanity makes Viola Abnormal, every hit on her leaves her Wounded: she loses 1% of her HP a second for 5 seconds. Running out of stamina while Wounded also locks her for 5 seconds, and in return she gains crit damage. An Elixir of Sanity ends the state, unless she is already Lunatic.": "维奥拉理智过低进入异常后，每次挨打都会「创伤」：5秒内每秒掉1%生命。创伤期间精力耗尽还会力竭5秒，好处是暴击伤害提高。只要还没崩溃，喝理智药水就能脱离异常。"
  "Abnormal, Benita deals 15% more damage while under half HP. In return her own Elixirs cost a third more, and healing builds up a resistance that halves her potions and her own heal for 30 seconds. Restore Sanity to stop that; her Adapt to Abnormality talents ease both.": "异常状态下，贝妮塔生命低于一半时伤害提高15%。代价是魔药消耗多三分之一，而且回血会累积耐药，触发后30秒内药水和自身治疗效果减半。恢复理智即可停止，「适应异常」系天赋能减轻这两项。"
  "Abnormal, Norwood gains 10 Poise, but his fire, poison, arcane and dark resistances are halved. A broken guard also empties his Resilience, so dodge heavy blows. Talents shrink the penalty, and let his charged hits sometimes Weaken ordinary enemies outright.": "异常状态下诺伍德韧性增加10，但火焰、毒、奥术和暗影抗性减半。被破防还会清空他的虚弱槽，所以重击要闪开。天赋能减轻惩罚，还能让蓄力攻击有几率直接把小怪打虚弱。"
  "Abnormal, Jerold gains 10% more Rage from marked targets. In return his dark resistance is halved, and he loses 10 Rage when he is interrupted. Talents raise the gain and soften the loss of Rage.": "异常状态下，杰洛尔德打带印记的目标多得10%怒气。代价是暗影抗性减半，被打断时还会损失10点怒气。天赋能提高收益、减少怒气损失。"
  "Abnormal starts at 70% Sanity, and gives each story hero a different bonus and penalty. Terrence gains attack but loses maximum HP; Viola gains crit damage but bleeds when hit; Benita hits harder at low HP but resists potions; Norwood gains Poise and Jerold Rage, but both lose resistance.": "理智降到70%进入异常，每个主线角色的加成和惩罚都不同。泰伦斯加攻击、降生命上限；维奥拉加暴击伤害、挨打掉血；贝妮塔残血增伤，但会耐药；诺伍德加韧性，杰洛尔德多得怒气，两人都会降抗性。"
  "Norwood probably copes best with being Abnormal: he gains Poise and mainly loses elemental resistance, which a talent nearly cancels. For damage, Benita probably gains most, if you dare to fight at low HP. Terrence gains attack but loses much of his HP, and Viola bleeds after every hit.": "异常状态下多半是诺伍德最扛得住：他加韧性，主要代价是属性抗性，而且天赋几乎能抵消。论伤害，敢残血打的话大概是贝妮塔收益最大。泰伦斯加攻击但生命大减，维奥拉每次挨打都会掉血。"
  "Lunatic, an empty Sanity bar, kills you in about 100 seconds in most story areas. Kill the double of your hero that appears, or rest at an altar; elixirs can't end it. In a boss fight it can't kill you, but starts most main bosses' next phase and heals them back to half HP.": "理智条见底就是崩溃，在多数主线区域里约100秒后会致死。杀掉出现的分身或在祭坛休息即可解除，喝药没用。Boss战中它不会致死，但多数主线Boss会进入下一阶段并回血到一半。"
  "It's no bug: your Sanity ran out, and turning Lunatic starts most main bosses' next phase and heals them back to half HP. Your own hits drain Sanity, so drink Elixirs of Sanity before the bar empties. Kill the boss first and that phase never starts.": "不是bug：理智耗尽进入崩溃后，多数主线Boss会进入下一阶段并回血到一半。你自己的攻击就会消耗理智，所以要在理智条见底前喝理智药水。先把Boss打死，这个阶段就不会出现。"
  "The Elixir of Hallucination drains Sanity on purpose, and your own hits do the rest. You would want that for your hero's Abnormal bonus, or to start a boss's Lunatic phase, which probably earns Honey for the Melos Bottle. Do it above half the boss's HP, and it heals nothing.": "祛理药水就是用来主动降理智的，剩下的靠攻击消耗。这么做是为了异常加成，或者触发Boss的崩溃阶段，那多半能拿到升级梅洛斯瓶的凝识之蜜。趁Boss还在半血以上时崩溃，它就回不了血。"
  "Low Sanity pays: while you are Abnormal or Lunatic, most kills have a 40% chance of extra Anthozoan Bones. A chapter's last boss probably leaves Condensation Honey only if it reached its Lunatic phase, so skipping that phase loses it. The Gravedigger in Katib needs both to upgrade the Melos Bottle.": "低理智有好处：异常或崩溃时击杀多数敌人，有40%概率额外获得珊瑚虫骨。各章最终Boss大概只有进入过崩溃阶段才会留下凝识之蜜，跳过就拿不到。基塔布的掘墓人升级梅洛斯瓶，这两样都要。"
  "It's no bug: the Colossal Grave, chapter 8, holds you Lunatic throughout, so no elixir helps. Terrence stays Abnormal there, with less maximum HP and no second dodge. His Adapt to Abnormality talents ease both.": "不是bug：第8章巨像墓地全程锁定崩溃状态，喝药没用。泰伦斯会一直处于异常，生命上限降低，也不能二段闪避。「适应异常」系天赋能缓解这两点。"
  "In the Dark Mist the Elixir of Sanity is barred by design: use a Vertebra Nail instead. Kills and fountains restore Sanity too, and any gain there ends Lunatic. Sanity drains with time, so keep moving; standing by a Moon Jellyfish Jar halts that for a minute.": "黑雾里本来就不能喝理智药水，要改用「磨椎钉」。击杀敌人和喷泉也能回理智，而且在这里只要回一点就能解除崩溃。理智会随时间下降，别久留；站在「海月水母罐」旁可暂停一分钟。"
  "Drink an Elixir of Sanity well before the bar empties: it works slowly, over 15 seconds, and can't end Lunatic. Resting at an altar refills Sanity, so start a boss full and drink mid-fight. The talents Sanity and Devout make it last longer; the trophy Loneliness Whisper halves only the Sanity that enemy attacks take.": "别等理智条快见底才喝理智药水：它要15秒才慢慢回完，也解除不了崩溃。在祭坛休息能回满理智，所以满理智进Boss战，战斗中再喝。天赋「理智」「虔诚」能让理智更耐用；战利品「孤语者的耳罩」只把敌人攻击扣的理智减半。"
  "Dodge just before the hit lands, not when the wind-up starts: you are invulnerable only early in the dodge. Norwood's starts a moment late, so press sooner with him. Jerold's first dodge has only a brief perfect-dodge window.": "别在敌人抬手时闪，要等快打到身上再闪：只有闪避的前段是无敌的。诺伍德的无敌来得稍晚，要早一点按。杰洛尔德的第一段闪避只有很短的完美闪避判定。"
  "Viola and Benita are invulnerable longest as a share of the dodge, for nearly its first half. Terrence and Norwood have about a quarter, and Norwood's starts late. Jerold and Elena open with a perfect-dodge window instead. I have no facts on frames, as the animations' lengths are unknown.": "按动作占比算，维奥拉和贝妮塔的无敌最长，接近闪避的前一半。泰伦斯和诺伍德约四分之一，诺伍德还起得晚。杰洛尔德和伊琳娜起手则是完美闪避判定。动画时长不明，所以没有具体帧数。"
  "Norwood's dodge turns invulnerable only after a moment, so press it earlier; the talent Lightweight Armor makes it quicker. I have no facts on any equipment load. He is built to block and trade blows, so use his guard more.": "诺伍德的闪避要过一小会儿才有无敌，得早点按；天赋「轻量装甲」能让闪避更快。我没有任何关于负重的资料。他本来就擅长格挡和换血，多用格挡。"
  "Dodging is the safer default, and you probably never need to parry: a dodge avoids even grabs and unblockable hits. Blocking is easier to time, and best with Norwood, but costs stamina and lets ailments build up. A few bosses' instant kills must be stopped, not dodged.": "默认用闪避更稳，弹反多半不是必须的：闪避连抓取和不可格挡的攻击都能躲。格挡时机更宽松，诺伍德最擅长，但耗精力，负面状态也照样累积。少数Boss的即死招躲不掉，必须阻止。"
  "Terrence's guard is weak: any attack whose guard break is above his Guard lets damage through. A perfect guard, just after you raise it, halves that. Norwood takes nothing while his guard holds, but hits from behind and unblockable ones ignore any guard.": "泰伦斯的格挡偏弱：攻击的破防值高于他的格挡值，就会漏伤害。刚举起时的完美格挡能把这部分减半。诺伍德只要没被破防就不掉血，但背后的攻击和不可格挡的攻击谁都挡不住。"
  "A guard also breaks with stamina left, if the attack's guard break is at least twice your Guard or your Resilience runs out. A perfect guard never breaks, so raise it just before the hit, or dodge heavy blows. Norwood's guard is sturdier than Terrence's.": "就算还有精力，攻击的破防值达到你格挡值的两倍，或者虚弱槽见底，也会被破防。完美格挡不会被破，所以要在命中前一刻举起，重击就闪开。诺伍德的格挡比泰伦斯结实。"
  "Only Terrence, Norwood and Elena have a guard to hold. Viola counters with her Reload instead, Benita parries with her Counter Attack, and Jerold has his perfect dodge and a pose that deflects hits. Every hero can dodge.": "只有泰伦斯、诺伍德和伊琳娜能持续格挡。维奥拉靠装弹反击，贝妮塔靠反击来弹反，杰洛尔德靠完美闪避和能弹开攻击的架势。闪避人人都有。"
  "Buy the talent Counter Attack first: without it, Terrence's Parry only blocks. Then press a moment before the hit lands, not at the wind-up, while close and facing the enemy. It beats only attacks of the lowest priority, so many boss attacks can't be countered however well you time it.": "先点天赋「反击」，否则泰伦斯的招架就只是格挡。然后贴近并面向敌人，在命中前一刻按，不要看抬手就按。它只能反最低优先级的攻击，所以很多Boss招式时机再准也反不了。"
  "Viola's counter is her Reload, not a shot: start it just before the hit lands, and she cancels the hit and fires back. The start of Rapid-Fire works too, and she needs no talent. It beats only attacks of the lowest priority, and she has no block, so dodge the rest.": "维奥拉的反击靠装弹而不是开枪：在快被打中时装弹，她就会化解攻击并回射。全弹发射的起手也行，不需要天赋。它只能反最低优先级的攻击，她又不能格挡，其余的要闪开。"
  "Benita's Counter Attack comes from pausing between attacks, and parries only briefly at its start. It takes a parryable swing from the front, and probably the talent Long Distance Counterattack as well as its own. It costs 30 Pure Blood and 10% of her HP, so don't spam it.": "贝妮塔的反击靠在两次攻击之间停顿来发动，弹反判定只在起手的一瞬间。它只对正面可弹反的攻击有效，除了天赋「反击」，多半还需要「远程反击」。每次消耗30点净血和10%生命，别乱用。"
  "Press early: Norwood's guard starts only a third of the way into raising it, and is perfect until about three quarters. A perfect guard never breaks, and gives him Griminess and stamina. Holding it gives an ordinary block, which lets no damage through unless it breaks.": "要提前按：诺伍德的格挡动作做到三分之一才生效，到约四分之三为止都算完美格挡。完美格挡不会被破防，还能获得秽灵和精力。一直按住则是普通格挡，不被破防就不掉血。"
  "Dodge at the last instant: the hit must land in the first tenth of Jerold's dodge, where Elena has a third. It cancels almost any hit, from any side, and gives a grid and a free follow-up. He has it from the start, but that first dodge has no other invulnerability, so pressing early gets you hit.": "要在最后一刻闪：判定只在杰洛尔德闪避的前十分之一，而伊琳娜有三分之一。成功能化解来自任何方向的绝大多数攻击，并获得1格能量和一次无消耗的派生。他一开始就会，但第一段闪避没有别的无敌，按早了就会挨打。"
  "Stop a hit or two early and keep enough for a dodge: a starting bar pays for only four or five light attacks. Endurance enlarges it, and an Elixir of Stamina speeds up its return. Never empty it while Abnormal Viola is Wounded, as she is then locked for 5 seconds.": "少砍一两刀，留够闪避的精力：初始精力只够四五下轻攻击。加耐力能提高上限，精力药水能加快恢复。异常状态的维奥拉在创伤期间千万别耗光，否则会力竭5秒。"
  "Heroes have 0 Poise, so any hit interrupts you unless your move has enough armour. Light and most heavy attacks have too little; Norwood's coffin swings and arts such as Terrence's Lunge Attack take one common hit. Strike after the enemy's swing, or play Casual, which adds Poise.": "角色的韧性是0，招式霸体不够的话，挨任何一下都会被打断。轻攻击和多数重攻击都不够；诺伍德的抡棺和泰伦斯的突刺等战技能扛一下普通攻击。等敌人打完再出手，或者用会加韧性的休闲模式。"
  "Enemies flinch only once your hits have emptied their Poise, and then the armour of the move that they are in. Poise comes back, and most staggers refill it. Hit in bursts with heavy or charged attacks, and between their moves rather than into them.": "只有把敌人的韧性和当前招式的霸体都削光，它才会硬直。韧性会恢复，硬直后通常还会回满。用重攻击或蓄力攻击连续命中，并且挑它招式的间隙打。"
  "Norwood has armour for one common hit in his coffin swings, charged or not, his charged punches, his ram and his Eddy. His quick punches fall just short, and his Rage form has far more. The talent Coffin of Chained Soul: Fortress cuts the damage that he takes in coffin attacks.": "诺伍德的抡棺（蓄不蓄力都算）、蓄力拳、冲撞和缚灵漩涡，霸体都够扛一下普通攻击。快拳差一点点，怒气形态则高得多。天赋「缚灵木柩：铁壁」还能降低棺材攻击期间受到的伤害。"
  "Poise decides flinching, and Resilience decides Executions. Empty an enemy's Poise and it flinches for a moment; empty its Resilience bar and it is Weakened, and open to an Execution. Most hits drain both, and heavy ones drain more.": "韧性管硬直，虚弱槽管处决。削光韧性，敌人只是硬直一下；削光虚弱槽，敌人就进入虚弱，可以处决。多数攻击两样都削，重的削得更多。"
  "Empty the enemy's Resilience bar: it is then Weakened, and after a short delay you can Execute it. Every hero can from the start. The bar creeps back, so keep up the pressure with heavy attacks, arts and counters.": "把敌人的虚弱槽打空，它就进入虚弱，稍等片刻即可处决。所有角色一开始就会。虚弱槽会慢慢恢复，所以要用重攻击、战技和反击持续施压。"
  "Stand right in front of the enemy, facing it, and stop attacking: the prompt comes a moment after its Resilience bar empties. A mere stagger isn't enough. Dogs, Sunflowers, Black Sprites and the Big Eyeball can't be Executed, and the Treasure Thieves only bare-handed.": "贴到敌人正面、面朝它并停手：虚弱槽打空后稍等片刻才会出现提示，单纯的硬直不算。狗、向日葵、黑精和大眼球不能处决，盗宝者只有空手时才行。"
  "An Execution and a Backstab are probably close: the first mostly has the higher base, but the second is doubled, except Norwood's. Neither costs stamina, and both far outdo an ordinary hit, except Benita's, which are weak. Terrence's counter hits harder than his Execution.": "处决和偷袭的伤害多半差不多：处决的基础伤害一般更高，但偷袭有背后两倍加成（诺伍德除外）。两者都不耗精力，也远超普通攻击，只有贝妮塔的很弱。泰伦斯的反击比他的处决还疼。"
  "An ordinary hit from behind usually deals 25% more damage, and can't be blocked. A Backstab or a Jump chop from behind deals double, though Norwood's Backstab gets only the 25%.": "从背后发动的普通攻击通常是1.25倍伤害，而且不会被格挡。偷袭和背后的跳劈是2倍，只有诺伍德的偷袭是1.25倍。"
  "Terrence and Norwood must buy the Backstab talent first; the other heroes have it from the start. Then press Interact, not an attack, right behind the enemy. Many enemies can't be backstabbed at all, and among bosses only Elmar, Patrick, Frollo and Elena can.": "泰伦斯和诺伍德要先点天赋「偷袭」，其他角色一开始就会。然后在敌人正背后按互动键，而不是攻击键。不少敌人根本不能被偷袭，Boss里只有艾尔玛、帕特里克、弗罗洛和伊琳娜可以。"
  "Use heavy attacks when you have time, and light ones in short openings. Terrence's heavies hit much harder, for about the same damage per stamina or more, and give twice the Rage and more Resilience damage. I have no facts on swing times or damage per second.": "空档大用重攻击，空档小用轻攻击。泰伦斯的重攻击单下伤害高得多，精力效率相当或更高，怒气翻倍，削虚弱槽也更多。没有动作时长的资料，所以算不出DPS。"
  "Casual makes you tougher and leaves enemies as they are: you take 65% of the damage, and get more stamina and Poise. It also shows signposts, but locks 31 achievements. You can drop from Normal to Casual in the settings at any time, but never go back.": "休闲模式不削弱敌人，只让你更耐打：只受65%的伤害，精力和韧性更高。它还会显示路标，但有31个成就无法解锁。可以在设置里从普通降到休闲，但不能再改回去。"
  "Let the enemy swing first, dodge just before it lands, hit once or twice, and keep stamina for the next dodge. Empty its Resilience bar for an Execution, and spend Rage on arts. Your hits drain Sanity, so carry Elixirs of Sanity, and level up with bones at altars.": "让敌人先出手，快打到时闪开，砍一两刀，留着精力准备下一次闪避。打空虚弱槽可以处决，怒气用来放战技。攻击会消耗理智，记得带理智药水，再去祭坛献上骨头升级。"
  "The bar that fills as you hit is Rage, which pays for special attacks; Benita has Pure Blood instead. Stamina refills by itself, Sanity falls as you deal damage, and an enemy's Resilience leads to an Execution. I have no facts on the bars' colours.": "打中敌人会涨的那条是怒气，用来放特殊攻击，贝妮塔则是净血。精力会自动恢复，理智随你造成伤害而下降，敌人的虚弱槽打空可以处决。各条的颜色我没有资料。"
  "Rage comes from landing hits, and most arts give none. Terrence gains it faster with heavy attacks, Viola with her bayonet, Norwood with the coffin. Talents add more: Revenge and Furor for Terrence, Craze for Norwood and Jerold, Forced Bloodsucking for Benita; Viola has none.": "怒气靠命中积攒，但多数战技不加怒气。泰伦斯用重攻击、维奥拉用刺刀、诺伍德用棺材攒得更快。天赋也能加快：泰伦斯的「复仇」「易怒」，诺伍德和杰洛尔德的「狂热」，贝妮塔的「强制汲血」；维奥拉没有。"
  "Special is Terrence's and Norwood's guard, Viola's reload, Benita's Elixir and Jerold's pose. Interact does Backstabs and Executions. Most arts are Light then Heavy, the reverse, or a held attack, and cost Rage. I have no facts on the actual keys or on remapping, so check the settings.": "特殊键对泰伦斯和诺伍德是格挡，对维奥拉是装弹，对贝妮塔是魔药，对杰洛尔德是架势；偷袭和处决按互动键。多数战技是轻接重、重接轻或长按，消耗怒气。具体键位和能否改键我没有资料，请看设置。"
  "I have no facts on the lock-on or camera controls. Facing matters, though: blocks, parries and counters work only on attacks from the front, while a dodge works from any side. Edith herself can't be locked on to while one of her hands lives.": "锁定和镜头操作我没有资料。不过朝向很重要：格挡、弹反和反击只对正面的攻击有效，闪避则不分方向。伊迪斯只要还有一只手活着，本体就无法锁定。"
  "I have no facts on frame rate or input lag. Windows are set as a share of the animation, not in frames, so they probably last as long at 30 fps as at 60. A lower rate just gives you fewer frames in which to react.": "帧率和输入延迟我没有资料。判定窗口是按动画比例而不是帧数设定的，所以30帧和60帧下时长多半一样，只是帧率低时能用来反应的画面更少。"
  "I have no facts on how long a move lasts, so I can't give speeds, frame data or damage per second. No attribute is known to speed up attacks. A few talents do: Rising Slash: Enhanced, Rapid-Fire: Timing, and Elena's faster chains with two swords.": "我手头没有资料记载动作时长，所以给不出攻速、帧数表或DPS。也没有已知的属性能加攻速。少数天赋可以：「上撩斩：精通」「全弹发射：加速」，以及伊琳娜的双剑加速连段。"
  "Terrence and Jerold have a dodge that breaks off an attack; Norwood's and Elena's need a talent. Viola and Benita probably cancel with their ordinary dodge. I have no facts on the moment from which each swing can be cancelled, so keep combos short.": "泰伦斯和杰洛尔德有能中断攻击的专用闪避，诺伍德和伊琳娜的则需要天赋。维奥拉和贝妮塔多半是用普通闪避来取消。各招从何时起能取消我没有资料，连段最好打短一点。"
  "You lose 25 to 35% of your Bone Fragments, but only when your last hero falls; bigger bones are safe. Only the trophy World-Devouring Promise lets you fetch them back. Loot on the ground and any worn trophies from Norwood's shop go too. Enemies return, and HP, Sanity and potions refill.": "只有全队阵亡才会损失25%到35%的骨粒，更大的骨头不受影响。只有装备战利品「吞世之誓」才能捡回来。地上没捡的掉落和身上装备的、从诺伍德处买来的战利品也会消失。敌人会刷新，生命、理智和药水回满。"
  "When one hero falls, the other takes over and you lose nothing; in a boss fight they inherit the same share of Sanity. The Ancient Silver Key opens no door: it revives the fallen partner with a quarter of their HP and full Sanity. It is found from chapter 4.": "一名角色倒下后由另一名接替，没有任何损失；Boss战中会继承相同比例的理智。「古老的银钥」不是开门用的，它能让倒下的同伴以四分之一生命、满理智复活，第4章起可以获得。"
  "Use the swap button while standing or walking; it doesn't work in a boss fight, so choose before you go in. It also fails while you are Lunatic or an enemy has you as its target. Against a boss, your partner comes in only when the first hero falls.": "站立或行走时按切换键换人；Boss战中不能换，所以进场前就要选好。崩溃状态下或被敌人盯上时也不能换。打Boss时，只有第一名角色倒下，同伴才会上场。"
  "Resting at an altar restores HP, Sanity and Health Potions and cures ailments, but ordinary enemies come back. Pick up loot first, as resting clears the ground. Altars also save the game, and are where you level up, buy talents, craft and enhance.": "在祭坛休息会回满生命、理智和药水并解除负面状态，但普通敌人会刷新。地上的掉落会被清掉，先捡再休息。存档、升级、点天赋、合成和强化也都在祭坛进行。"
  "With Terrence, build Rage with heavy attacks, or light ones in short openings, and spend it on Lunge Attack. His biggest burst is Sanction, for a full bar. Buy Counter Attack early, and dodge heavy blows, as his guard is weak. I have no facts on damage per second.": "泰伦斯用重攻击攒怒气（空档小就用轻攻击），再用突刺打出去。最大爆发是消耗满怒的裁决。尽早点反击；他格挡偏弱，重击要闪开。DPS我手头没有资料。"
  "Terrence's Rising Slash takes 3 seconds to charge fully, or 1.2 with the talent Rising Slash: Enhanced. It then outdoes a whole light combo and drains much Resilience, for 30 Rage. It has little armour, so save it for long openings.": "泰伦斯的上撩斩蓄满要3秒，点了「上撩斩：精通」是1.2秒。蓄满后消耗30怒气，伤害超过一整套轻击，还能大量削虚弱槽。它霸体很低，留给大空档用。"
  "Sanction hits harder than Multi Lunge Attack for the same full bar, and Discipline harder than Lunge Attack. The lunges cost less stamina, and the plain Lunge Attack drains the most Resilience for its Rage. Three small arts outdo one big one, if you have the openings.": "同样耗满怒，裁决比先锋突刺伤害高；惩戒也比突刺高。突刺系更省精力，按怒气算，普通突刺削虚弱槽最多。只要有空档，三次小战技的总伤害比一次大招高。"
  "With Viola, land the light bayonet chain to build Rage, then spend it on Light Combo or Powerful Shooting. Her shots fade with distance and give no Rage, and white ones are weak, so use red or blue on bosses. She is frail and can't block: dodge, or counter with Reload.": "维奥拉用刺刀轻击连段攒怒气，再放破击或铳击。射击随距离衰减，也不加怒气；白色子弹伤害低，打Boss就换红色或蓝色子弹。她很脆又不能格挡，要靠闪避或装弹反击。"
  "Reload to refill Viola's magazine of six; only red and blue bullets run out, as they share a small reserve. Enemies sometimes drop more, and Bullets Recycling improves that. Improved Magazine enlarges the reserve, and Lucky Shooter saves some shots. Use white ones on small fry.": "六发弹匣靠装弹补满；会用完的只有红蓝子弹，它们共用少量备弹。敌人有几率掉落子弹，「弹药回收」能提高掉落。「改良弹匣」增加备弹，「幸运射手」能省子弹。打小怪用白色子弹就好。"
  "With Viola, use white bullets on small fry, red for Bleed in long fights, and blue for direct damage up close. Red ones build up Bleed with quick hits, and the talent Snipe starts it at once. Red and blue share one small reserve, so save it for bosses.": "维奥拉打小怪用白色子弹，持久战用红色叠流血，贴身输出用蓝色。红色子弹连续命中会累积流血，天赋「狙击」则立刻触发。红蓝共用少量备弹，留给Boss用。"
  "With Viola, hold Special to load rounds, and let go to fire them all: Rapid-Fire has no timed press. The talent Rapid-Fire: Timing just shortens its wind-up. It costs a lot of stamina, so use it up close in a long opening. Its start can also counter.": "维奥拉长按特殊键装弹，松开就全部打出，不需要卡时机。天赋「全弹发射：加速」只是缩短准备时间。它很耗精力，适合在大破绽时贴近使用，起手还能反击。"
  "With Benita, fill Pure Blood with heavy strings, then use Touch of Whip and keep hitting to steal HP. Heavy hits cost her no more stamina than light ones. For damage, buy Rhythm Attack and Dance of Whip; her Backstab and Execution are weak. She can't block, so dodge.": "贝妮塔用重击连段攒净血，放猩红之触后继续攻击来吸血。她的重击和轻击耗的精力一样。要伤害就点律动攻击和猩红之舞；她的偷袭和处决很弱。她不能格挡，要靠闪避。"
  "Benita heals with Pure Blood, which her hits fill. Reclaiming the Pure Blood heals her directly, and Touch of Whip makes her hits steal HP for a few seconds; she has both from the start, for 30 each. Dance of Whip steals HP too, while her Counter Attack costs some.": "贝妮塔靠攻击攒的净血回血。「净血回收」直接治疗，「猩红之触」让她几秒内攻击吸血；两招一开始就有，各耗30点。「猩红之舞」也能吸血，而她的反击会扣血。"
  "That is by design: each whip swing costs Benita 2 to 3% of her maximum HP, and her Counter Attack 10%. It never kills her. Touch of Whip waives the swings' cost for a few seconds and steals HP, and Reclaiming the Pure Blood heals her; both use the Pure Blood that her hits build.": "这是正常机制：贝妮塔每挥一鞭消耗2%到3%的最大生命，反击消耗10%，但不会因此死亡。「猩红之触」能在几秒内免去挥鞭的消耗并吸血，「净血回收」能直接回血，两者都消耗攻击攒下的净血。"
  "Benita's hits fill Pure Blood, most of all Backstabs and Executions, and it pays for her arts, parry and healing. Her other gauge is Elixir charge, for her two own Elixirs: one speeds up stamina and one gives a shield. Talents let her burst the shield, or act without stamina.": "贝妮塔的净血靠攻击积攒，偷袭和处决最多，用于战技、弹反和回血。另一条是魔药充能，用于她的两种魔药：一种加快精力恢复，一种给护盾。点天赋后还能引爆护盾，或者暂时不耗精力。"
  "I have no facts on the exact beat or cue for Benita's Rhythm Attack. It needs that talent, which comes after Whip of Monstrance, and rewards timing, so press the next attack once during each swing and don't mash. Timed hits deal clearly more damage and give more Pure Blood.": "律动攻击的具体节拍和提示我没有资料。它需要「圣座之鞭」之后的同名天赋，讲究时机，所以在每次挥鞭途中按一次下一击，别连打。踩准节奏伤害明显更高，净血也更多。"
  "With Norwood, punch and guard perfectly to fill Griminess, then spend it on coffin swings, which shrug off a common hit. They drain Resilience fast, and fill Rage for his Eddy and Rage form. Against fast bosses use his guard and quick punches, and charge only in long openings.": "诺伍德先用拳击和完美格挡攒秽灵，再用来挥棺，挥棺时能硬吃一下普通攻击。棺材削虚弱槽很快，还能为「缚灵漩涡」和怒气形态攒怒气。打快速Boss多用格挡和快拳，只在大破绽时蓄力。"
  "Norwood's punches and perfect guards fill Griminess, and charged punches most of all. His coffin swings and his ram spend it. Coffin hits in turn fill Rage, which pays for Soul Shackling Eddy and his Rage form.": "诺伍德靠拳击和完美格挡积攒秽灵，蓄力拳最多。挥棺和冲撞会消耗秽灵。棺材命中则积攒怒气，用于「缚灵漩涡」和怒气形态。"
  "Norwood transforms with a full Rage bar and the talent Liberate the Chained Soul. That follows the first two stages of Soul Shackling Eddy. The form lasts 20 seconds at most, as each armoured punch costs 20 Rage. Its guard is far stronger. Revenge, a further talent, is its counter.": "诺伍德变身需要满怒气和天赋「缚灵解放」，它在缚灵漩涡前两段之后。形态最多持续20秒，带霸体的拳击每下还要消耗20怒气；格挡也强得多。再往后的天赋能解锁反击技「复仇」。"
  "With Jerold, gain grids from his pose or a perfect dodge, build Rage with a chain, and end it with a Soul Sword art for 30 Rage. His first light hits are very weak, so favour heavy and enhanced ones. Serene drains more Resilience. He has little stamina, so keep some to dodge.": "杰洛尔德靠架势或完美闪避拿能量格，用连段攒怒气，再以30怒气的「浸灵之剑」收尾。轻击前几下伤害很低，多用重击和强化攻击。「安魂」削虚弱槽更多。他精力少，记得留一些用来闪避。"
  "Jerold's pose or a perfect dodge lights a grid, and each grid buys one stronger swing that marks the enemy. Grids fade, so use them soon. Up to six marks lower its defence, and a Soul Sword or Serene art blows them up for damage that ignores defence. So stack marks, then end with one art.": "杰洛尔德的架势或完美闪避会点亮1格能量，每格可打出一次留下印记的强化攻击。能量会随时间流失，要尽快用。印记最多6层，会降低敌人防御，用「浸灵之剑」或「安魂」命中即可引爆，造成无视防御的伤害。所以先叠印记，再用一次战技收尾。"
  "Jerold transforms with a full Rage bar and the talent Sendril's Arrival, which needs no other talent. The form drains Rage and lasts about 17 seconds. Its closing blast is his counter, and beats the priority of any enemy attack.": "杰洛尔德变身需要满怒气和天赋「污秽降灵」，没有前置天赋。形态会持续消耗怒气，约17秒。收尾的爆炸就是他的反击，优先级高于任何敌人的攻击。"
  "Start with one sword as Elena: it hits harder per swing, and has her guard and counters. Two swords are for offence, with Dual Moon and chains that talents speed up as Rage rises. Only with two can she dodge just before a hit to beat it back and gain Rage.": "伊琳娜先用单剑：单下伤害更高，还能格挡和反击。双剑偏进攻，有双月，点天赋后怒气越高连段越快。只有双剑能在快被打中时闪避来迎击并获得怒气。"
  "Elena's ordinary hits give almost no Rage, so earn it by defending. A counter with one sword, or a last-moment dodge with two, gives far more. Blade of Discipline also pays well. Shadow's Rage, a talent, refills the bar when it hits.": "伊琳娜的普通攻击几乎不加怒气，要靠防守来攒：单剑的反击或双剑的极限闪避给的怒气要多得多。律刃也不错。天赋「影之怒」命中后能回满怒气。"
  "Benita and Norwood probably hit hardest in the story, but I have no facts on damage per second. Benita starts with the most attack and has Dance of Whip; Norwood has the heaviest ordinary swings. Terrence's Sanction comes next, then Jerold's arts; Viola leans on Bleed.": "主线里多半是贝妮塔和诺伍德伤害最高，但没有动作时长的资料，算不出DPS。贝妮塔初始攻击最高，还有猩红之舞；诺伍德的普通攻击最重。其次是泰伦斯的裁决和杰洛尔德的战技，维奥拉靠流血。"
  "Norwood is probably the easiest, and a good partner for Terrence. He has the most HP of the story's heroes, a sturdy guard and armoured swings. Learn Terrence too, as he is always in the party and fights the last chapter alone. Benita heals herself; Viola is frail, and Jerold needs tight timing.": "诺伍德多半最好上手，也适合给泰伦斯当搭档：主线角色里生命最高，格挡结实，攻击带霸体。泰伦斯也要练，他始终在队里，终章还得单打。贝妮塔能自己回血，维奥拉很脆，杰洛尔德很吃时机。"
  "For a heavy, tanky style, take Norwood: the most HP in the story, the sturdiest guard, and huge armoured swings of a coffin. His block lets no damage through while it holds. He joins in chapter 2; until then Terrence can block too, though less well.": "想玩力量型坦克就选诺伍德：主线里生命最高、格挡最硬，抡起棺材又重又带霸体。只要没被破防，他格挡就不掉血。他在第2章加入，之前泰伦斯也能格挡，只是弱一些。"
  "For a nimble style, try Viola: she has the most stamina, the best criticals, a generous dodge, and a gun with a bayonet. For close, Bloodborne-like aggression, Benita dodges as well and steals HP. Jerold, from The Tides of Oblivion, is the swordsman for long chains and perfect dodges.": "想玩敏捷型可以试试维奥拉：精力最多、暴击最高、闪避宽松，武器是带刺刀的枪。想要血源式贴脸快攻，贝妮塔闪避同样好，还能吸血。喜欢长连段和完美闪避的剑士，就选「遗忘之潮」的杰洛尔德。"
  "Benita has the story's only true parry, which ignores priority but costs HP and probably needs two talents. Terrence's guard and counter feel most like a riposte, though only against low-priority attacks. For deflecting in rhythm, try Norwood's perfect guard or Jerold's perfect dodge.": "主线里只有贝妮塔有真正的弹反，无视优先级，但要扣血，多半还得点两个天赋。泰伦斯的格挡反击最像盾反，不过只对低优先级攻击有效。想要打铁的节奏感，可以试试诺伍德的完美格挡或杰洛尔德的完美闪避。"
  "Norwood probably breaks enemies fastest: his charged coffin swings deal heavy Poise and Resilience damage, for some Griminess. Terrence comes close with Lunge Attack and a fully charged Rising Slash. Viola's ordinary white shots drain no Resilience.": "最快把敌人打虚弱的多半是诺伍德：蓄力挥棺消耗一些秽灵，削韧和削虚弱槽都很高。泰伦斯的突刺和满蓄力上撩斩也接近。维奥拉用白色子弹的普通射击不削虚弱槽。"
  "Attributes can be reset, but talents can't. Give a Starry Honey Wine to the Gravedigger in Katib to reset one hero's attributes. The side quest Find Andrew, in Edith, earns a bottle, and some merchants sell one for Big Bones. Stones spent on talents are gone for good.": "属性点能洗，天赋不能退。把星蜜酒交给基塔布的掘墓人，就能重置一名角色的属性点。伊迪斯的支线「寻找安德烈」会给一瓶，也可以用大骨向部分商人购买。点天赋花掉的材料拿不回来。"
  "An even spread doesn't ruin your hero: every attribute gives something, and Starry Honey Wine resets them. From now on, take Vigor and the attack attribute to about 30: Strength for Terrence and Norwood, Dexterity for Viola, Intellect for Benita, Endurance for Jerold.": "平均加点不会把角色练废：每项属性都有用，星蜜酒还能重置属性点。接下来把体力和攻击属性加到30左右：泰伦斯和诺伍德是力量，维奥拉是敏捷，贝妮塔是智力，杰洛尔德是耐力。"
  "I know of no new weapons or weapon upgrades. Your damage grows through your hero's attack attribute, talents and trophies, so wear attack trophies such as Father's Love and enhance them at an altar.": "资料里没有新武器或武器强化。伤害靠攻击属性、天赋和战利品提升，所以请带上「父爱」等加攻击的战利品，并在祭坛强化。"
  "Attack comes from Strength for Terrence and Norwood, Dexterity for Viola, Intellect for Benita, Endurance for Jerold and Elena. Raise that one with Vigor: a second attribute adds little attack, so a split build hits for less.": "攻击主属性：泰伦斯和诺伍德是力量，维奥拉是敏捷，贝妮塔是智力，杰洛尔德和伊琳娜是耐力。主加它和体力即可；其他属性加的攻击很少，双修不如专精。"
  "Intellect gives attack only to Benita. For everyone it is the main source of fire, poison, arcane and shadow resistance, so the others want it only against elemental bosses, after Vigor and their attack attribute.": "智力只给贝妮塔加攻击。但它是所有角色火焰、毒、奥术和暗影抗性的主要来源，其他角色可在体力和攻击属性之后，为应对造成属性伤害的Boss加一些。"
  "You can skip Dexterity on all but Viola, and Strength on Viola, Benita and Jerold, as those add little attack. Vigor and your attack attribute come first; Endurance, Vitality and Intellect only when you lack stamina, defence or resistance.": "除维奥拉外都可以不加敏捷；维奥拉、贝妮塔和杰洛尔德可以不加力量，因为加的攻击很少。先加体力和攻击属性，缺精力、防御或抗性时再加耐力、强韧和智力。"
  "HP first: take Vigor to about 30 before Vitality. HP helps against every kind of damage, while defence softens only physical hits, and less so the harder they are, as on later journeys. Get defence from trophies such as Pale Egg, which gives both.": "先堆生命：把体力加到30左右再考虑强韧。生命对所有伤害都有效，防御只减物理伤害，而且攻击越重（如高周目）效果越差。防御可以靠「苍白之卵」这类两者都加的战利品补。"
  "Raise both, and lean to Vigor early on: it adds a lot of HP, while trophies can supply much of your attack. Take Vigor and your hero's attack attribute to about 30 before anything else.": "两个都加，前期偏向体力：它加的生命很多，而攻击可以靠战利品补。先把体力和该角色的攻击属性加到30左右，再考虑别的。"
  "Flat attack probably beats crits. Criticals start at a few per cent for about a fifth more damage and grow slowly, so a pure crit build is weak. Crit rate comes from Dexterity and trophies; Viola gets it with her attack, and others should take it only as a trophy's extra.": "堆攻击大概比堆暴击好。暴击率起步只有百分之几，暴击只多约两成伤害，成长也慢，纯暴击流很弱。暴击率来自敏捷和战利品；维奥拉加攻击时顺带就有，其他角色靠战利品顺带加一点即可。"
  "Bleed is Viola's: level Dexterity and fire red bullets. Buy Condemn for a longer Bleed, Bloody for more crits on bleeding targets and Improved Magazine for more rounds. It is steady extra damage from your attack, not a burst of the boss's HP.": "流血流用维奥拉：加敏捷，打红色子弹。天赋点延长流血的「撕裂伤口」、对流血目标加暴击的「血色暴击」和加弹量的「改良弹匣」。它是按你的攻击计算的持续伤害，不会按比例扣Boss的血。"
  "Put most points in Vigor, then Vitality, and buy the potion talents. Wear HP trophies: The Rose and Power of the Church from chapter 3, Pale Egg after Edith, The First Seed after the Usurper. Adamina's Protection survives one fatal hit, and Father's Love steals life.": "主加体力，其次强韧，再点药水天赋。战利品带加生命的：第3章起「蔷薇」「教会之力」，伊迪斯之后「苍白之卵」，篡夺者之后「第一颗种子」。「阿达米亚的庇护」能免死一次，「父爱」能吸血。"
  "Take your hero's attack attribute to about 50. Wear Fanatical Sand, Father's Love, your best Melos Bottle and Shimmering Shard. The bottle keeps you Abnormal and the Shard hurts you as you attack. With the expansion, swap a Scars trophy for Slumber Vessel or Night's Embrace.": "把攻击属性加到50左右，带「狂热之沙」「父爱」、手上最好的梅洛斯瓶和「灵光陶片」。瓶子会让你一直异常，陶片会在攻击时自伤。有DLC还可以把伤痕位换成「沉睡银桩」或「夜之拥」。"
  "Wear a Melos Bottle, which keeps you Abnormal, and buy your hero's talents for that state. For Terrence, Adapt to Abnormality: Life shrinks the HP penalty, Dodge adds a second dodge and Knight's Instinct raises the attack bonus. Dark Mist trophies such as Bloodthirsty Eye add more attack.": "带上让你一直异常的梅洛斯瓶，再点该角色的异常状态天赋。泰伦斯的「适应异常：生命」减轻生命惩罚，「回避」可二连闪，「骑士本能」提高攻击加成。黑雾的「嗜血之眼」等还能再加攻击。"
  "For stamina regen, craft Mother's Love from chapter 2, then Glory or Eternity in chapter 4. The expansion's Cocoon of Deceit and Wheel of Reversal give the most. For a longer bar, level Endurance, and wear Adamina's Protection (chapter 2) or Dreamland (chapter 3).": "加精力恢复：第2章起可合成「母爱」，第4章有「荣耀」「永恒」，最好的是DLC的「蚀梦心茧」和「逆流之轮」。加精力上限：点耐力，带「阿达米亚的庇护」（第2章）或「幻镜」（第3章）。"
  "Eternity or Broken Eternity, crafted after Sprenger, makes dodges cost less stamina. So do Concentration Rune, sold in chapter 7, and Chaos Silk, from the expansion's Treasure Thieves.": "打完司布伦格后可合成的「永恒」或「破碎永恒」能降低闪避的精力消耗。第7章出售的「凝神之符」和DLC盗宝者掉落的「混沌环绫」也有此效果。"
  "Father's Love steals life and comes first: craft it after the Holy Father, from Virgo's Whip, Warm Flesh and Raw Stone. Stronger are Glory, crafted in chapter 4 from lucky drops, and Basilisk's Epiphany, crafted after Higgins. Benita steals life with Touch of Whip; I know of no rally.": "最早的吸血战利品是「父爱」：打完圣父后用薇格尔的鞭子、温热的血肉和原石合成。吸血更多的有第4章用随机掉落合成的「荣耀」，以及希金斯之后合成的「巴西利斯克之降圣」。贝妮塔的「猩红之触」也能吸血；虚血回复机制我没有资料。"
  "Adamina's Protection, a side quest's gift after the Holy Father, survives one fatal hit after each rest at an altar. So do The Ring of the Colossus Guardian, found in Katib, and Basilisk's Nirvana, crafted after Higgins. They don't stack, and I have no facts on whether they stop instant kills.": "「阿达米亚的庇护」（圣父之后的支线奖励）在每次祭坛休息后可免死一次。基塔布捡到的「巨像守护者之戒」和希金斯之后合成的「巴西利斯克之涅槃」效果相同。它们不叠加；能否挡住即死招，我手头没有资料说明。"
  "Fanatical Sand gives 15% more attack at half HP or less, and Viola sells it from chapter 4. Scarlet Egg (10%) and Figurine of Sorrowful Nun (7.5%) do the same, and they add up. The Rose raises defence at half HP instead.": "「狂热之沙」在半血及以下时攻击+15%，第4章起维奥拉出售。「猩红之卵」（10%）和「哀伤的修女像」（7.5%）效果相同且可叠加。「蔷薇」则是半血时加防御。"
  "The Withered, crafted from chapter 3, gives 7% more attack at full HP, and Pale Egg, crafted after Edith, gives 10%. In the expansion, Strong Spirit Casket and Seal of the Pious greatly raise defence and resistances at full HP.": "第3章起可合成的「凋零」满血时攻击+7%，伊迪斯之后合成的「苍白之卵」+10%。DLC的「固灵匣」和「虔诚者圣印」在满血时大幅提高防御和抗性。"
  "No trophy raises your Poise in general. The Skull of the Proponent (chapter 2) and Lost Badge (chapter 4) give armour only while you drink. Otherwise rely on attacks with armour, such as Norwood's, or on Casual, which adds Poise.": "没有常驻加韧性的战利品。「愚忠者之颅」（第2章）和「迷失徽章」（第4章）只在喝药时给霸体。此外只能靠诺伍德等角色的霸体招式，或增加韧性的休闲模式。"
  "For HP, wear The Rose or Power of the Church from chapter 3. Then come Flame of Vengance and Pale Egg from chapter 5, and The First Seed after the Usurper. The expansion's Chaos Silk gives HP, stamina and defence at once.": "加生命：第3章起有「蔷薇」「教会之力」，第5章起有「复仇之焰」「苍白之卵」，篡夺者之后有「第一颗种子」。DLC的「混沌环绫」同时加生命、精力和防御。"
  "Loneliness Whisper, a gift in chapter 3, halves the Sanity that enemy attacks take, but not what your own hits cost. It also raises maximum Sanity, as do Truth and Crystal Debris (chapter 1), Toxic Fang and Non-Existent Boots (chapter 3), and Savage Reaper.": "第3章获赠的「孤语者的耳罩」使敌人攻击造成的理智流失减半，但不减少自己攻击消耗的理智。它也加理智上限，同类还有「真相」「结晶碎片」（第1章）、「剧毒之牙」「不存在之靴」（第3章）和「理智收割者」。"
  "Wear Truth, a Nightmare trophy sold from chapter 1 for 100 Bone Fragments: it shows damage numbers. The expansion's Fallen Saint's Spear does too.": "带上噩梦类战利品「真相」就会显示伤害数字，第1章起可用100个骨粒购买。DLC的「堕落的圣徒之矛」也可以。"
  "Only the six trophies that Norwood sells break: any that you wear are destroyed when your last hero falls. They are Active Niter Pot, Crimson Spar, Stone Grass Ring, Spellbreaker Runestone, Glistening Mercury and Seal of Flame. You can buy them again for Anthozoan Bones.": "只有诺伍德出售的六种战利品会损毁：全队倒下时，装备中的会消失。它们是活性硝石瓶、赤红晶石、石肤草环、破咒符石、磷光银箔和灼火之印，可以用珊瑚虫骨再买。"
  "A Melos Bottle keeps you Abnormal by design, in return for attack, crit rate and crit damage; take it off to end that. Each refill raises all three, from attack +20 to +80. Each hero's Abnormal penalty applies too: Terrence loses 30% of his maximum HP.": "梅洛斯瓶的设定就是让你一直异常，换来攻击、暴击率和暴击伤害，取下即可解除。每次注蜜三项都会提高，攻击从+20到+80。各角色的异常惩罚也会生效，比如泰伦斯的生命上限降低30%。"
  "The Gravedigger in Katib gives the Melos Bottle, and fills it a step for one Condensation Honey and Anthozoan Bones. A chapter's last boss probably leaves its Honey only if it reached its Lunatic phase, so skipping that phase costs you one.": "梅洛斯瓶由基塔布的掘墓人赠送，每用一份凝识之蜜加珊瑚虫骨就能升一级。各章最终Boss大概只有进入过崩溃阶段才会留下蜜，跳过该阶段就会少一份。"
  "Three trophies hurt you when you attack: Discipline a little, Shimmering Shard more, and Brooch with Sacred Pattern most. Discipline's attack is high for so early, so it is probably worth it; the life that Father's Love steals helps to offset the cost.": "有三件战利品会在攻击时自伤：「惩戒」最轻，「灵光陶片」次之，「圣纹胸针」最重。「惩戒」的攻击加成在前期算很高，大概值得带；「父爱」的吸血可以抵消一部分。"
  "Against Sendril wear Oath, Tristram's Residue or, best, Night's Embrace. Against humans wear Father's Love, and against beasts Wither or Ambition. Shimmering Shard covers all three. Higgins is beast and Sendril, Handel is Sendril, and the Usurper and Guderian are human.": "对污秽带「誓言」「崔斯坦的残渣」，最强是「夜之拥」；对人类带「父爱」；对野兽带「枯萎」或「野心」。「灵光陶片」三种通吃。希金斯是野兽兼污秽，亨德尔是污秽，篡夺者和古德里安是人类。"
  "Double-star Brooch, found in chapter 5, gives a small shield when you rest at an altar. Basilisk's Protection, crafted after Higgins, and the expansion's Halo Pendant give a larger one. They don't stack.": "第5章捡到的「双星胸针」在祭坛休息后给一个小护盾。希金斯之后合成的「巴西利斯克之庇佑」和DLC的「星环之坠」护盾更大。它们不叠加。"
  "Black Manus collects drops by itself. It is a Resistance trophy that you can pick up in chapter 6, Blessedland. The bones that level you up come to you even without it.": "「黑手」会自动拾取掉落物。它是抵抗类战利品，在第6章赐福之地可以捡到。即使不带它，升级用的骨头也会自动拾取。"
  "Non-Existent Boots make your steps quiet. They are a Nightmare trophy, sold from chapter 3 for Bone Fragments.": "「不存在之靴」能让脚步变轻。它是噩梦类战利品，第3章起可用骨粒购买。"
  "The talent Lucky Madness makes some kinds of item drop more often; it comes after Sanity and Devout in the tree. No trophy raises drop rates or the bones that you get.": "天赋「幸运的疯狂」能提高部分物品的掉率，位于「理智」「虔诚」之后。没有提高掉率或骨头收益的战利品。"
  "Enhance trophies at an altar with Blackwater stones, up to +5; Immundus is only for talents. One trophy takes 3 Debris to reach +2, then 3 Rubble to +4, and 1 Crystal for +5. That often doubles its stats or more (Sinister Claw: 15 attack to 45), but special effects don't grow.": "在祭坛用黑水石强化战利品，最高+5；秽石只用于天赋。每件到+2要3个黑水石屑，到+4再要3个黑水石块，+5要1个黑水晶石。加成常能翻倍以上，如「灾难之爪」的攻击从15到45，但特殊效果不会变强。"
  "Blackwater is picked up, sold and sometimes dropped by enemies: Debris from chapter 3, Rubble from chapter 4. Merchants take Bone Fragments for Debris and Big Bones for the rest. Crystals are rare, a handful a journey: Elena's second duel and the Usurper leave one each, and the Karst Cave and the expansion each sell one.": "黑水石靠拾取、购买，敌人偶尔也会掉：石屑第3章起，石块第4章起。商店里石屑用骨粒买，其余用大骨。晶石每周目只有几个：伊琳娜第二战和篡夺者各留下一个，地下溶洞和DLC的商店各卖一个。"
  "Father's Love is probably the best one to enhance first: its attack and lifesteal stay good to the end, on any hero. Next come Fanatical Sand and Pale Egg. Spend Debris and Rubble freely, as a journey has enough for six trophies at +4, but save the rare Blackwater Crystals for those three.": "最先强化的大概应是「父爱」：攻击加吸血，任何角色都能用到最后。其次是「狂热之沙」和「苍白之卵」。石屑和石块一周目够六件+4，可以放心用；稀有的黑水晶石留给这三件。"
  "Reforging uses up a trophy of another category to give your main one an extra stat, larger the higher the sacrifice's level. Only the first result is random; each later one replaces it with the next in a fixed cycle. Melos Bottles, Norwood's trophies and the Dark Mist's can't be reforged or enhanced.": "重铸会消耗一件其他类别的战利品，给主战利品附加一条属性，祭品等级越高数值越大。只有第一次是随机的，之后每次按固定顺序换成下一条。梅洛斯瓶、诺伍德卖的战利品和黑雾战利品不能重铸，也不能强化。"
  "Scars, Resistance and Nightmare are the three kinds of trophy, and you wear two of each. Scars mostly give attack and crits, Resistance gives HP, defence and resistances, and Nightmare gives stamina, Sanity and mixed bonuses. No kind has a drawback in itself; only a few single trophies do.": "伤痕、抵抗和噩梦是战利品的三个类别，每类可带两件。伤痕主要加攻击和暴击，抵抗加生命、防御和抗性，噩梦加精力、理智等。类别本身没有副作用，只有个别战利品有。"
  "The whole party shares one set of six trophies, and every hero gets their bonuses. You need no second copy, and nothing has to be moved when you change hero.": "全队共用一套六件战利品，每个角色都享受加成。不需要第二件，换人时也不用换装。"
  "Trophies' bonuses add up, and so do most effects of one kind. Shields and surviving a fatal hit don't stack. Some trophies can't be worn together at all, such as two Melos Bottles, or two copies of Father's Love.": "战利品的加成可以叠加，同类效果大多也能叠加。护盾和免死不叠加。有些不能同时装备，比如两个梅洛斯瓶或两件「父爱」。"
  "Craft trophies at an altar, by alchemy: each recipe takes two kinds of material and a Raw Stone. Enemies drop materials and Raw Stones, some lie about, and Adamina, Exilium and the expansion sell a few stones. Other trophies are found, given or sold. Name one, and I can give its recipe.": "战利品在祭坛用炼金合成，每个配方要两种材料加一块原石。材料和原石靠敌人掉落或地图拾取，阿达米亚、伊瑟流姆和DLC的商店也卖少量原石。其余战利品靠拾取、获赠或购买。说出名字我可以给配方。"
  "The Half-hilted Bone Sword takes 2 Small Bony Spurs, a Worn Hilt and a Raw Stone; the Fully-hilted one 2 Bony Spurs instead. Exilium's merchant sells the hilt. Small spurs drop in Exilium, Katib and Edith, and large ones from Katib to the Karst Cave.": "半柄骨剑需要2个小骨刺、磨损的剑柄和原石；全柄骨剑则改用2个骨刺。剑柄在伊瑟流姆的商人处有售。小骨刺在伊瑟流姆、基塔布和伊迪斯掉落，骨刺在基塔布到地下溶洞之间掉落。"
  "Boss materials become trophies at an altar. The Ascetic opens Discipline, the Holy Father Father's Love, Sprenger Eternity, Edith an Egg (the Scarlet one needs Frollo too), and Higgins the sword trophies. The Usurper drops The First Seed, Guderian an Emblem and the Thieves Chaos Silk.": "Boss材料可在祭坛合成战利品：苦修之锤做「惩戒」，圣父之后做「父爱」，司布伦格之后做「永恒」，伊迪斯之后做卵（「猩红之卵」还需击败弗罗洛），希金斯之后做圣剑系列。篡夺者掉「第一颗种子」，古德里安掉徽记，盗宝者掉「混沌环绫」。"
  "Patrick's Ring and Jenny's Ring, with a Raw Stone, craft the trophy Oath, so you need both. Oath adds crit damage and attack against Sendril, and its crits restore stamina. That makes the optional Patrick worth beating.": "帕特里克的戒指和珍妮的戒指加原石可合成「誓言」，两枚缺一不可。它加暴击伤害和对污秽伤害，暴击还能回精力，所以可选的帕特里克值得打。"
  "Pale Egg is the safer pick: much HP and defence, and more attack at full HP. Scarlet Egg gives crits, and attack at half HP or less, and also needs Frollo beaten. A journey has one Colossus Core, so the other must wait for the next.": "「苍白之卵」更稳：加大量生命和防御，满血还加攻击。「猩红之卵」加暴击和半血以下的攻击，还需要击败弗罗洛。伊迪斯之核每周目只有一个，另一件要等下周目。"
  "Basilisk's trophies are better: they match Tristram's stats, and add lifesteal, a shield or surviving a fatal hit. A journey probably gives only the set of the sword that you use on the dying woman in Blessedland. So get the Blessed Basilisk from the blind old man's quest first. Craft them after Higgins.": "巴西利斯克系列更好：数值与崔斯坦系列相同，还多了吸血、护盾或免死。你对赐福之地那名垂死女子用哪把剑，这一周目大概就只能做哪一套，所以先做盲眼老人的支线拿到「赐福的巴西利斯克」。打完希金斯后合成。"
  "Viola's trophies cost Dominator Crystals, and a chapter has only five. Get the cheap Brass Ring of Handel early, then save 15 for Fanatical Sand, her strongest for attack. Broken Slates widen her stock: one for Shimmering Shard and The Rose, two for the Sand, three for Brooch with Sacred Pattern.": "支配者的结晶用来换维奥拉的战利品，每章只有5个。前期先换便宜的「亨德尔的黄铜指环」，再攒15个换攻击最高的「狂热之沙」。交破碎石板可扩充商品：一块解锁「灵光陶片」和「蔷薇」，两块解锁「狂热之沙」，三块解锁「圣纹胸针」。"
  "Pick up Mutated Claw and Ore Shell in chapter 1, and craft Discipline after the Ascetic. After the Holy Father, craft Father's Love, the best early one for damage, and buy Brass Ring of Handel from Viola. Adamina's Protection, from a side quest, survives a fatal hit.": "第1章捡「变异之爪」和「矿石甲壳」，打完苦修者合成「惩戒」。圣父之后合成前期输出最好的「父爱」，再找维奥拉换「亨德尔的黄铜指环」。支线给的「阿达米亚的庇护」能免死一次。"
  "For mid-game damage wear Father's Love with Fanatical Sand, which Viola sells from chapter 4, both enhanced to +4. Add Oath or Ambition, and Shimmering Shard once you have Dominator Crystals to spare. For the Resistance slots, take Power of the Church, and Pale Egg after Edith.": "中期输出带「父爱」和第4章起维奥拉出售的「狂热之沙」，都强化到+4。再配「誓言」或「野心」，支配者的结晶有富余时再换「灵光陶片」。抵抗位用「教会之力」，伊迪斯之后加上「苍白之卵」。"
  "The Dark Mist gives 17 trophies of its own, with random stats, from its bosses and from Dream Chests that cost Spectre Mushrooms. Clearing its areas opens better chests. They can't be enhanced, and most help while you are Abnormal or Lunatic.": "黑雾有17种数值随机的专属战利品，来自其中的Boss和用幻灵菇开启的幻梦之匣。通关区域可解锁更高阶的匣子。它们不能强化，大多在异常或崩溃时生效。"
  "Talents cost Immundus stones, which mostly lie about the world or are sold by each chapter's merchants. Their stock returns only in a new journey. Shops have Crystals from chapter 4 and Diamonds from chapter 6. To farm Crystals, kill ordinary enemies in the Karst Cave: many drop one a fifth of the time.": "天赋要用秽石，主要靠地图拾取或向各章商人购买，库存到下一周目才会补。商店第4章起卖水晶，第6章起卖宝钻。想刷水晶就去地下溶洞，那里不少普通敌人有20%概率掉落。"
  "Immundus of every grade buys talents at an altar, one stone for each level; it doesn't enhance trophies. Chipped and plain ones buy the first talents, such as more and stronger potions. Crystals buy later ones such as Speed Drinking, and Diamonds top levels such as Execution: Enhanced 3.": "各级秽石都用于在祭坛点天赋，每级一个，不能强化战利品。碎片和秽石点前期天赋，如药水数量和回复量；水晶点「快饮」等靠后的天赋；宝钻点「处决：精通」3级这类最高级。"
  "Sea Tooth Bones buy Jerold's talents, where other heroes use Immundus Crystals. They are found and sold only in the expansion, and his whole tree takes 19, which is every one that a journey has. Spend the first on Sendril's Arrival.": "海骨石用来点杰洛尔德的天赋，相当于其他角色的秽石水晶。只能在DLC里捡到或买到，点满需要19个，正好是一周目的全部。第一个建议点「污秽降灵」。"
  "One journey maxes about one hero's talents, not everyone's. A tree takes 43 to 52 stones: Terrence's needs 6 Chipped, 15 Immundus, 21 Crystals and 7 Diamonds. Without farming or the expansion, a journey has about 28 Crystals and 8 Diamonds for all heroes together.": "一周目大约只够点满一个角色，不够全员。一棵天赋树要43到52个材料，泰伦斯是碎片6、秽石15、水晶21、宝钻7。不算刷怪和DLC，一周目全员共有约28个水晶和8个宝钻。"
  "Each hero buys talents separately, potion talents included, and they work only for that hero. The stones are one shared stock, so what you spend on one hero is gone for the others.": "天赋（包括药水天赋）要每个角色分别点，只对该角色生效。秽石是全员共用的，给一个人用了，其他人就少了。"
  "Devout makes your attacks cost 15% less Sanity, for one Immundus. Before it comes Sanity, which adds 5% to the maximum each level. Both delay a boss's Lunatic phase and are worth having for that, but against later bosses you probably still need Elixirs of Sanity.": "「虔诚」让攻击消耗的理智减少15%，花1个秽石；前置的「理智」每级加5%上限。两者都能推迟Boss的崩溃阶段，值得点，但后期Boss大概仍需要喝理智药水。"
  "Terrence needs the talent Counter Attack, for one Immundus, to counter from his Parry. Benita needs her own Counter Attack, and then Long Distance Counterattack to parry with it. Viola and Elena have their counter talents from the start.": "泰伦斯要点天赋「反击」（1个秽石）才能从格挡反击。贝妮塔要点自己的「反击」，再点「远程反击」才能弹反。维奥拉和伊琳娜自带反击天赋。"
  "Every hero has Execution from the start: empty an enemy's Resilience to use it. Only Terrence and Viola can raise its damage, with Execution: Enhanced, by 7% and 10% a level. It is one of Viola's best first buys.": "所有角色一开始就会处决，打空敌人的虚弱槽即可。只有泰伦斯和维奥拉能用「处决：精通」加伤害，每级分别7%和10%。它是维奥拉最值得先点的天赋之一。"
  "Less Rage cuts the cost of Jerold's arts by 16.5% a level, so by about half at level 3. The levels cost an Immundus, a Sea Tooth Bone and an Immundus Diamond.": "「怒气节约」每级让杰洛尔德的战技少耗16.5%怒气，3级约减半。三级依次需要秽石、海骨石和秽石宝钻。"
  "Benita steals life from the start, with Touch of Whip. Soul Kiss makes it stronger and longer, for one Immundus, and leads to Dance of Whip, a flurry that steals HP too. Her shield upgrade lies a step deeper in another branch, so lifesteal is the cheaper start.": "贝妮塔自带吸血技「猩红之触」。「深吻」（1个秽石）让吸血更多更久，之后的「猩红之舞」也能吸血。护盾强化在另一条线上且多一个前置，所以先点吸血更省。"
  "Just buy Snipe, for one Immundus: the talent before it, Powerful Shooting, is Viola's from the start. The aimed shot costs 100 Rage.": "直接花1个秽石点「狙击」即可，前置的「铳击」是维奥拉自带的。瞄准射击消耗100怒气。"
  "Don't chase Fleeting, Eternal War or Demiurge's Wish. They should make Elena's chains cost less stamina, but the game never applies them. They come with achievements, not stones. Her other achievement talents raise HP or stamina, and do work.": "「云烟过眼」「永恒争斗」「德慕格的祈愿」不必特意去拿：它们本该降低连击的精力消耗，但游戏里从不生效。这些靠成就而非秽石解锁。其余成就天赋加生命或精力，是有效的。"
  "All heroes share one level, so benched ones never fall behind and you needn't grind each. Every level gives each hero an attribute point of their own to spend. Trophies are shared too; only talents are bought hero by hero.": "所有角色共用一个等级，替补不会落后，也不用分别练。每升一级，每个角色各得1个属性点。战利品也是共用的，只有天赋要分别点。"
  "By our estimate, players finish Heggem at about level 6, Adamina at 12, Exilium at 17, Katib at 23 and Edith at 30. Then come Blessedland at 39, the Karst Cave at 46 and the Colossal Grave at 47; the expansion runs from 52 to 63. The makers give no advice.": "据我们估算，各章结束时的等级约为：海格姆6、阿达米亚12、伊瑟流姆17、基塔布23、伊迪斯30、赐福之地39、地下溶洞46、巨像墓地47；DLC为52到63。官方没有推荐等级。"
  "The expansion is probably best played after the Usurper and before the Colossal Grave. You then meet its bosses at about levels 52 to 63. It opens after Edith, but going at once means about 39 to 52, which is harder. Avoid the stretch between Higgins and the Usurper, when Viola and Norwood are away.": "DLC大概最适合在篡夺者之后、进巨像墓地之前去，届时打Boss约52到63级。它在伊迪斯之后开放，但马上去只有约39到52级，会更难。避开希金斯到篡夺者之间，那时维奥拉和诺伍德不在。"
  "Ichthyosauria opens once you own The Tides of Oblivion and have beaten Edith, at the end of chapter 5. It is optional, and can wait, though you can't leave the Colossal Grave for it before the ending. Terrence lands alone; the others and Jerold join before the first boss.": "购买「遗忘之潮」并在第5章末击败伊迪斯后，伊西索亚就会开放。它是可选内容，可以晚些再去，但进了巨像墓地，通关前就出不来。泰伦斯独自登岛，其他人和杰洛尔德会在第一个Boss前加入。"
  "Entering the Colossal Grave, chapter 8, is the point of no return: you can't go back before the ending. It opens after the Usurper, and Terrence goes alone. After the ending, decline the new journey and you can keep exploring.": "进入第8章巨像墓地后，通关前就回不去了。它在篡夺者之后开放，只有泰伦斯一人进入。通关后选择不开新周目，就能继续探索。"
  "Some things can be missed. Do an area's side quests before its boss, as the Holy Father and Sprenger end some for that journey. A journey gives only one of each pair: Pale or Scarlet Egg, Eternity or Broken Eternity, Tristram's or Basilisk's trophies. And there is no way back from the Colossal Grave before the ending.": "有些内容会错过。各区域的支线要在打Boss前做完，圣父和司布伦格会让部分支线在本周目中断。每周目只能二选一的有：苍白之卵或猩红之卵，永恒或破碎永恒，崔斯坦或巴西利斯克系列。巨像墓地进去后，通关前回不来。"
  "Katib first. Edith's first stop opens at the same time, but its quests wait until you have finished Katib by beating Sprenger. Katib is chapter 4 and Edith 5, though the wiki's enemy pages swap the numbers.": "先去基塔布。伊迪斯的第一站虽然同时开放，但要等你击败司布伦格、完成基塔布后任务才会推进。基塔布是第4章，伊迪斯是第5章，wiki的敌人页面把两者标反了。"
  "Patrick, Frollo, Terror Obsession and the expansion as a whole are optional. You may also lose to Elmar and in Elena's first duel. Each story chapter's last boss must be beaten; I have no facts on skipping any other, so expect to fight them.": "帕特里克、弗罗洛、恐怖执念和整个DLC都可以跳过。艾尔玛和伊琳娜第一战输了也没关系。主线各章的最终Boss必须击败。其他Boss能否跳过我没有资料，请做好要打的准备。"
  "Viola and Norwood can be played again after the Usurper; their leaving after Higgins is the story, not your mistake. Until then you have Terrence, Benita and, if recruited, Jerold. The last chapter is Terrence's alone. From journey 2 they don't leave after Higgins.": "维奥拉和诺伍德在击败篡夺者后就能再用；希金斯之后离队是剧情，不是你做错了。在此之前可用泰伦斯、贝妮塔和已招募的杰洛尔德。最后一章只有泰伦斯。二周目起他们不会在希金斯之后离队。"
  "On a first journey the Karst Cave allows only Terrence, Benita and, if recruited, Jerold. An unused one is not far behind. All heroes share level and trophies, so spend their waiting attribute points and buy a few talents. Benita suits the Usurper best, with Intellect and Vigor.": "一周目的地下溶洞只能用泰伦斯、贝妮塔和已招募的杰洛尔德，但没练过也能过。等级和战利品是共用的，把他们攒着的属性点加上，再点几个天赋即可。加了智力和体力的贝妮塔最适合打篡夺者。"
  "The Colossal Grave and its final boss are Terrence's alone, on every journey. He shares the party's level and trophies, so spend his attribute points and keep some stones for his talents. Companions aren't wasted: they serve until then, and in later journeys.": "巨像墓地和最终Boss每个周目都只能用泰伦斯。他共享等级和战利品，记得给他加点，并留些秽石点天赋。队友不算白练：此前和之后的周目都用得上。"
  "In the story Terrence can't leave the party. It is always he and at most one companion, though you can do the fighting as the companion. The Dark Mist takes any one or two heroes, even without him.": "剧情中泰伦斯不能换下：队伍固定是他加最多一名同伴，不过你可以操作同伴战斗。黑雾则可以任选一到两名角色，不必带他。"
  "Own The Tides of Oblivion, beat Edith and go to Ichthyosauria: Jerold joins there before the first boss. He is then playable in the main story too, except in the Colossal Grave, and from the start of later journeys.": "购买「遗忘之潮」，击败伊迪斯后前往伊西索亚，杰洛尔德会在第一个Boss前加入。之后除巨像墓地外主线也能用，之后的周目开局就能用。"
  "Elena never joins in the story, even if you win both duels, so you missed nothing. She is played only in Dance of the Throne, the Arcade mode, which is an add-on.": "伊琳娜在剧情中不会加入，两场决斗都赢也一样，你没有漏掉什么。她只能在追加内容的街机模式「皇座之舞」中使用。"
  "Norwood joins after Elmar and Viola after the Holy Father, both in chapter 2, and Benita after Jenny, in chapter 3. Jerold joins in the expansion, which opens after Edith. Elena is played only in Dance of the Throne.": "第2章艾尔玛之后诺伍德加入，圣父之后维奥拉加入；第3章珍妮之后贝妮塔加入。杰洛尔德在伊迪斯之后开放的DLC中加入。伊琳娜只能在「皇座之舞」使用。"
  "A new journey keeps your level, attributes, talents, trophies, recipes, bones, stones and other ordinary items. Story keys, quests and the map reset, so pickups and most shop stock return, at higher prices. Companions are there from the start, Jerold too if he has joined once.": "新周目会继承等级、属性点、天赋、战利品、配方，以及骨头、秽石等普通道具。剧情钥匙、任务和地图会重置，拾取物和大部分商店库存会刷新，但价格更高。同伴开局就在，杰洛尔德只要加入过也一样。"
  "Journey 2 is the big jump, and enemies stop growing after journey 4. Sprenger, for one, has over twice the HP and nearly three times the attack on journey 2, then a third more on 3, and up to about a quarter more on 4. Windows and priorities stay the same; I know of no new moves, but Patrick and the Usurper riposte sooner.": "二周目涨幅最大，敌人到四周目后不再变强。以司布伦格为例，二周目生命翻倍有余、攻击近三倍，三周目再涨约三成，四周目最多再涨约四分之一。判定窗口和优先级不变，我没有新招式的资料，但帕特里克和篡夺者会更早反击。"
  "By our estimate most players start journey 2 at about level 48, or in the 60s after the expansion, and end it near 75. Enemies hit far harder there, so have Vigor at about 30 and your HP trophies enhanced first.": "据我们估算，多数玩家约48级开二周目（打完DLC则60多级），结束时约75级。敌人伤害会高很多，建议先把体力加到30左右，并强化加生命的战利品。"
  "Obsession Challenge, in the main menu, lets you refight most bosses against the clock, with your own hero or a preset one. A boss opens once you have beaten its chapter, and from journey 2 the main story's are open at once. It gives records, but no loot or bones.": "主菜单的执念挑战能限时重打大多数Boss，可用自己的角色或预设角色。通关某一章就会解锁该章的Boss，二周目起主线Boss直接全部开放。只记成绩，不掉道具和骨头。"
  "The Dark Mist, an add-on side mode, opens with a lamp that is sold after Sprenger. The oil for its other three areas is sold after Edith, Higgins and the Usurper; each also takes Spectre Mushrooms and clearing the area before. Terror Obsession is on the last floor of the last.": "黑雾是追加内容里的支线模式，用司布伦格之后出售的灯开启。其余三个区域的灯油分别在伊迪斯、希金斯和篡夺者之后出售，每次还需要幻灵菇并通关前一区域。恐怖执念在最后一个区域的最后一层。"
  "I have no facts on levels for the Dark Mist, but by our estimate its areas open at about levels 23, 30, 39 and 46. Its boss, Terror Obsession, can be met at about 47. It and the expansion go in either order; doing the expansion first brings you there some 15 levels higher.": "我手头没有资料给出黑雾的推荐等级，但据估算，各区域开放时玩家大约是23、30、39和46级，约47级可以打到恐怖执念。它和「遗忘之潮」先后随意；先打「遗忘之潮」会高出约15级。"
  "Only Benita truly parries; on a first journey she joins after Jenny, and she misses the last chapter. Terrence's Parry is a block that, with the talent Counter Attack, counters some hits of the Ascetic and the Holy Father, probably some of Elmar's and The First Messenger's, but none of Jenny's.": "真正能弹反的只有贝妮塔，一周目她在珍妮之后才加入，也进不了最后一章。泰伦斯的招架其实是格挡，学了天赋「反击」后能反击苦修者和圣父的部分攻击，艾尔玛和第一信使的部分攻击大概也行，珍妮的都不行。"
  "Most of Elena's hits in the duels can be countered, and all of those have the lowest priority. So Terrence's Parry, with the talent Counter Attack, and Viola's Reload both work: press just before the hit. Benita can parry her with the talent Long Distance Counterattack.": "决斗中伊琳娜的大部分攻击都能反击，而且这些攻击的优先级都是最低。所以泰伦斯的招架（需天赋「反击」）和维奥拉的装弹都有效，在命中前一瞬按即可。贝妮塔学了天赋「远程反击」也能弹反。"
  "With the talent Long Distance Counterattack, Benita can parry most of Guderian's attacks, with spear or scythe. Nearly all his counterable hits have the lowest priority, so Terrence, with the talent Counter Attack, and Viola can counter them too. Dodge his grappling claw.": "古德里安不论用矛还是镰刀，学了天赋「远程反击」的贝妮塔都能弹反他的大部分攻击。他可被反击的攻击几乎都是最低优先级，所以学了天赋「反击」的泰伦斯和维奥拉也能反击。钩爪要闪避。"
  "In the story only Benita can send shots back, with her talent Long Distance Counterattack. Swing so that the shot meets her weapon. It works on arrows, bolts and most lobbed or homing shots, but not on beams or chains. Other heroes should dodge or block.": "剧情中只有学了天赋「远程反击」的贝妮塔能把飞行道具打回去：挥动武器碰到它即可。对箭、弩矢和多数抛射、追踪弹有效，对光束和锁链无效。其他角色请闪避或格挡。"
  "When two ordinary attacks meet, neither cancels the other: each one that lands deals its damage. You flinch unless your move has enough armour, and the enemy only once its Poise is gone. Priority matters only in a counter window, where yours must be higher.": "两个普通攻击撞在一起不会互相抵消，命中的各自造成伤害。你的招式霸体不够就会硬直，敌人则要韧性耗尽才硬直。优先级只在反击窗口内起作用，而且你的必须更高。"
  "Sendril is a race of enemy; its bosses are Edith, Higgins, The First Messenger and Handel. Ordinary ones include Poison Fiends, Tentacle Monsters, Stags, Sunflowers, Nobles, Court Favorites, Smoke-Pot Men, Little Giants and Assassins. A bonus against Sendril works on all of them.": "污秽是敌人的一个种族，Boss中有伊迪斯、希金斯、第一信使和亨德尔。小怪有毒怪、触手怪、鹿、向日葵、男女贵族、宠臣、烟壶人、小巨人和杀手等。对污秽伤害对它们都有效。"
  "Most bosses count as Human, as do soldiers, Nobles and Club and Archer Fiends. Beasts include Dogs, Lizard Fiends, Stags, horse men, Boar Men, Noble Knights, Jenny and Higgins. An enemy of two races takes both bonuses. Name one, and I'll give its race.": "多数Boss以及士兵、男女贵族、棒子怪和射箭怪都算人类。野兽有狗、蜥蜴怪、鹿、马人、野猪侠、贵族骑士、珍妮和希金斯等。兼属两个种族的敌人两种加成都吃。说出敌人名字，我可以告诉你它的种族。"
  "You can Execute from a moment after the enemy drops until it starts to stand up; I have no facts on the seconds. That is usually half or more of its Weakened animation, but under a third for the Usurper. Get in front of it at once, as its Resilience refills when it rises.": "从敌人倒下片刻后到它起身之前都能处决，具体秒数我没有资料。这通常占虚弱动画的一半以上，但篡夺者不到三分之一。起身时虚弱槽会回满，所以要马上站到正面。"
  "Most bosses have 70 to 160 Resilience, and Terrence's counter takes 40. So about two to four quick counters Weaken one that he can counter. Charged and heavy attacks drain it faster than light ones, and it creeps back if you pause.": "多数Boss的虚弱槽为70～160，泰伦斯的反击削40，所以对能反击的Boss，连续反击2～4次即可打出虚弱。蓄力和重攻击比轻攻击削得快，停手后会慢慢回复。"
  "The hit that empties an enemy's Poise during an armoured move is always a critical, unless your move can't crit at all. On most enemies it also takes 30% of their maximum Resilience. All other criticals come by chance.": "在敌人霸体招式期间打空其韧性的那一击必定暴击，除非你的招式本身不能暴击。对多数敌人还会额外削掉虚弱槽上限的30%。其余暴击都看概率。"
  "The add-ons' bosses resist criticals: you crit as often, but the bonus is smaller. Handel, the Treasure Thieves and Terror Obsession leave 60% of it, and Guderian 70%. The expansion's ordinary enemies leave 80 to 90%, so attack serves you better there.": "DLC的Boss有暴击抗性：暴击频率不变，但加成变小。对亨德尔、盗宝者和恐怖执念只剩60%，对古德里安剩70%。DLC小怪也只剩80%～90%，所以在那里堆攻击更好。"
  "Backstabs, Executions and plunging attacks can't crit, except Jerold's. Nor can Terrence's, Norwood's or Elena's counter, or the ticks of Bleed, Poison and Burn. Raise attack to make finishers hit harder.": "偷袭、处决和下落攻击不会暴击，只有杰洛尔德例外。泰伦斯、诺伍德和伊琳娜的反击，以及流血、中毒、燃烧的持续伤害也不会。想让终结技更痛就堆攻击。"
  "Stamina doesn't refill until your move is nearly over, and a raised guard slows it to a quarter. So stop attacking and lower your guard. After an empty bar, Jerold and Elena wait 0.8 seconds more, and a Wounded Abnormal Viola about 5; a broken guard stops it for 1.": "招式快结束前精力不会恢复，格挡时恢复速度只有四分之一，所以要停手并松开格挡。精力耗尽后，杰洛尔德和伊琳娜要多等0.8秒，异常且带创伤的维奥拉约5秒；被破防则停1秒。"
  "Any stamina above 0 is enough to start an attack, an art or a dodge, whatever it costs. The bar just stops at 0 and never goes into debt. At 0 you can't block, though, so let a little come back first.": "只要精力大于0，不论消耗多少，都能出攻击、战技或闪避。精力只会停在0，不会透支。但精力为0时无法格挡，要先等它回一点。"
  "Running and sprinting probably cost no stamina. Drinking, Backstabs and Executions are free too, and the bar refills during them, except probably a quick drink. Attacks, dodges, throws and blocked hits do cost it.": "奔跑和冲刺大概不耗精力。喝药、偷袭和处决也不耗，期间精力照常恢复（快速喝药大概除外）。攻击、闪避、投掷和挡下攻击则会消耗。"
  "Outside boss fights, a double of one of your heroes hunts you while you are Lunatic: kill it to refill your Sanity. It has half the HP but twice the attack, and staggers easily, so dodge and strike with heavy attacks. It can probably drink your potions, and drops those when it dies.": "在Boss战之外崩溃时，你某个角色的分身会来追杀你，杀掉它理智就回满。它生命减半、攻击翻倍，很容易硬直，所以闪开后用重攻击打。它大概会喝你的药水，死后会把喝掉的掉出来。"
  "Ordinary enemies glow red once your Sanity is low enough to make you Abnormal. Many then attack more often and chain their combos. It ends when your Sanity is back to normal, so drink an Elixir of Sanity before the bar empties, or rest at an altar. Bosses don't get it.": "理智降到异常状态后，小怪会发红光，很多会更频繁地进攻并连续出招。理智恢复正常就会结束，所以在理智条见底前喝理智药水，或去祭坛休息。Boss不受此影响。"
  "A red exclamation mark over your hero shows that a counter window is open. A hit that lands then is cancelled and answered, if it can be countered and its priority is lower than your move's. It isn't a warning, and needs no extra press.": "角色头顶的红色感叹号表示反击窗口已开启。此时打来的攻击如果可被反击且优先级低于你的招式，就会被抵消并触发反击。它不是警告，也不用另外按键。"
  "Falls of up to 3.5 m are harmless, and one of about 9 m kills. In between you lose a share of your maximum HP and shields: about a fifth at 5 m, and half at 7 m. As it is a share, more HP or defence doesn't help.": "3.5米以内的坠落没有伤害，约9米就会摔死。两者之间按生命上限加护盾的比例扣血：5米约两成，7米约一半。因为按比例算，堆生命或防御都没用。"
  "You can't backstab Dogs, Poison Fiends, Lizard Fiends, Tentacle Monsters, Stags, Sunflowers, Boar Men, Black Sprites or eyeballs. It works on the other ordinary enemies, bar crows, and among bosses only on Elmar, Patrick, Frollo and Elena.": "狗、毒怪、蜥蜴怪、触手怪、鹿、向日葵、野猪侠、黑精和眼球都不能偷袭。除乌鸦外的其他小怪都可以，Boss中只有艾尔玛、帕特里克、弗罗洛和伊琳娜可以。"
  "Turning Lunatic doesn't strengthen Elmar, Patrick, Frollo, Elena, the Ascetic's rematch, Guderian or the Treasure Thieves. Terror Obsession's phases come from hammer charges, and The First Messenger's from her health bars. Every other boss starts its next phase.": "艾尔玛、帕特里克、弗罗洛、伊琳娜、再战的苦修者、古德里安和盗宝者不会因你崩溃而变强。恐怖执念靠锤子充能转阶段，第一信使靠血条。其余Boss都会进入下一阶段。"
  "Respawning after your whole party falls refills your Sanity and ends Lunatic, as do resting at an altar and beating a boss. A companion who takes over in a boss fight inherits your Sanity, though. The Colossal Grave holds you Lunatic throughout.": "全队倒下后复活会回满理智并解除崩溃，在祭坛休息或击败Boss也一样。但Boss战中接替上场的同伴会继承你的理智比例。巨像墓地则全程保持崩溃。"
  "I have no facts on how many seconds an opening lasts, so I can't promise that a full charge or an aimed shot fits. Try it only in the biggest openings, starting as the last hit passes, and let go early if the enemy stirs.": "破绽持续几秒，我没有资料，所以不能保证满蓄力或狙击来得及。只在最大的破绽里尝试，躲过最后一下就开始，敌人一动就提前出手。"
  "I have no facts on how many hits fit into an opening, as the animations' lengths are unknown. One or two light hits are probably safe in a big one. Add another only once that has worked, and keep stamina for a dodge.": "动画时长未知，所以一次破绽能打几下，我没有资料。大破绽里轻攻击一两下大概是安全的。确认没问题再加一下，并留出闪避的精力。"
  "Handel, Guderian and the Usurper have high defence, so weak hits get only about 30% through. Handel and the Usurper gain more in phase 2. Raise your attack attribute, enhance attack trophies and use heavy attacks and Executions. Handel's tail takes double damage.": "亨德尔、古德里安和篡夺者防御很高，较弱的攻击只能打出约30%伤害。亨德尔和篡夺者在第2阶段防御还会再涨。提高加攻击的属性，强化攻击类战利品，多用重攻击和处决。亨德尔的尾巴受双倍伤害。"
  "Higgins calls three different clones in turn, in an endless cycle. All share two chops and a ring of purple fire. One adds an air bullet and the black hole, one flowers that it fires at you, and one plants its sword and then slaps, claws and grabs. I have no facts on their looks.": "希金斯会轮流召唤三种不同的分身，无限循环。它们都会两种劈砍和紫火环。一个另有空气弹和黑洞，一个会开花再射向你，一个会把剑插地后拍地、爪击和抓取。外观区别我没有资料。"
  "Higgins's chant gives you 13 seconds to deal 20% of his HP: about 1,200 on the first journey, or 95 a second. Just before he reaches 20%, fill your Rage and drink Brute Force or an Elixir of Epiphany, plus an Elixir of Energy for free stamina. Then use your biggest arts.": "希金斯吟唱时，你要在13秒内打掉他20%的生命：一周目约1200，即每秒95左右。在他快到20%时攒满怒气，喝碎骨之力或破晓之辉，再喝昂扬浓汁免去精力消耗，然后放最强的战技。"
  "Dodge Edith's head slam just before it lands: it can't be blocked, parried or countered. She starts it only when you are in front of her within 13 m, in either phase. It is one of her better openings, so hit a hand afterwards.": "伊迪斯的头槌要在砸下前一瞬闪避，它无法格挡、弹反或反击。两个阶段里，她都只在你位于正面13米内时使用。这招之后破绽较大，趁机打她的手。"
  "Edith has no fixed order: she picks by chance, cooldowns and where you stand. Her triple slaps and one-handed sweeps start only from about 10 m out, and in phase 1 she sweeps on the side that you are on. In phase 2 both start with the right hand, and the left follows. I have no facts on her wind-ups.": "伊迪斯出招没有固定顺序，取决于概率、冷却和你的站位。三连拍和单手横扫只在约10米外起手，第1阶段她会扫你所在的一侧。第2阶段这两招都是先右手，再接左手。起手动作我没有资料。"
  "Dodge Jenny's launching dash: it does little itself, but it can break your guard, and if it hits she follows with more slashes. She starts it in front of her, within 7 m. Her airborne flurry is a separate phase 1 attack from 5 to 15 m, and can come twice, so keep stamina.": "珍妮的突进挑飞要闪避：它本身伤害很低，但可能破防，命中后还会接斩击。她在正面7米内起手。空中乱舞是第1阶段从5～15米发动的另一招，可能连用两次，要留精力。"
  "Dodge the Holy Father's chained dagger, which pulls you in. Its damaging hits can be blocked, but may break your guard, and build Corrosion while his weapons burn; I have no facts on whether a guard stops the pull. He throws it only in phase 1, from 7 to 14 m, so staying close prevents it.": "圣父的锁链匕首会把你拉过去，最好闪避。造成伤害的几段可以格挡，但可能破防，武器着火时还会累积腐蚀；格挡能否防住拉拽我没有资料。他只在第1阶段、7～14米处使用，贴身就不会出。"
  "I have no facts on where the Holy Father's weak point is on his body. He does have one, which takes double damage and triple Poise and Resilience damage. Wear the trophy Truth to see damage numbers, and watch for the hits that double.": "圣父的弱点在身体哪个部位，我没有资料。他确实有弱点，受双倍伤害，韧性和虚弱伤害为三倍。戴上显示伤害数字的战利品「真相」，留意哪里伤害翻倍。"
  "A weak point is a body part that usually takes double damage, and more Poise and Resilience damage. The known ones are Sprenger's purple glow, which needs the Sand Glass, Handel's tail and the Treasure Thieves' barrel, which Weakens them when it breaks. The Holy Father and Edith have one too.": "弱点部位通常受双倍伤害，韧性和虚弱伤害也更高。已知的有司布伦格的紫光（需要沙漏）、亨德尔的尾巴，以及盗宝者的木桶（打破后使其虚弱）。圣父和伊迪斯也有弱点。"
  "The Assassin has an Execution of its own, which can't be blocked. Its thrown claw probably sets that up by Weakening you, so dodge the claw or stay within 6 m, where it probably isn't thrown. Dodge its drop from above too, as that can't be blocked either.": "杀手有自己的处决，无法格挡。起手大概是它扔出的钩爪让你陷入虚弱，所以要躲开钩爪，或待在它多半不会扔的6米以内。它从上方的跳劈同样无法格挡，也要闪避。"
  "I have no facts on breaking free of a grab, by mashing or otherwise, so don't count on it. Avoid it instead: dodge just before it reaches you, as grabs usually go through a guard. Heal up beforehand, in case one catches you.": "我没有连按或用其他方法挣脱抓取的资料，别指望它。抓取通常无视格挡，要在抓到前一瞬闪避。平时保持血量，以防被抓。"
  "Count the Usurper's hits: his long combos have four, or three for the heavy ones in phase 2. They stop early if you are beyond 5.5 m. After four he stops, pauses or dodges, and often attacks out of the dodge. In phase 2 a second heavy combo can follow three hits, and lightning can follow two.": "数清篡夺者的连段：长连段是四下，第2阶段的重击连段是三下，你退到5.5米外，连段就会提前中断。四下之后他会收招、停顿或闪避，闪避后常接攻击。第2阶段三下之后可能再接一套重击，两下之后可能接雷电。"
  "Two of the Treasure Thieves' darts within 3 seconds Poison you, even blocked ones, so dodge them. They shoot them only with the barrel and from 4 to 15 m, so staying close prevents it. A Sour Conifer Leaf cures the Poison.": "3秒内中两发盗宝者的毒镖就会中毒，挡住也算，所以要闪避。他们只在拿木桶时、4～15米处发射，贴身就不会出。酸涩针叶可以解毒。"
  "I have no facts on how long enemies' wind-ups last, so I can't say which attack is fastest or whether you can react to it. Go by distance instead, as each attack starts only at certain ranges. Keep stamina for a dodge, and attack only just after a combo.": "我没有敌人前摇时长的资料，所以说不出哪招最快、能否靠反应躲。每招只在特定距离起手，可以按距离预判。留好闪避的精力，只在连段刚结束时进攻。"
  "Skip counters: dodge, hit once after a finished combo, and keep stamina, even when the boss is nearly dead. A Powder of Defence or an Elixir of Health forgives mistakes, and throwables can take the last sliver. Casual cuts the damage that you take by a third, but can't be undone.": "别贪反击：闪避，等连段打完只摸一刀，即使Boss残血也要留精力。固化粉末或治愈药水能提高容错，最后一丝血可以用投掷物收掉。休闲模式能减少约三分之一的伤害，但改了不能改回。"
  "Use a buff when you would heal: well away, or just after a combo. I have no facts on a safe pause at the start of a fight. Most buffs last 30 seconds, so one taken just before you walk in probably covers the opening.": "上增益的时机和回血一样：离得够远，或连段刚结束时。开场是否有安全空档我没有资料。多数增益持续30秒，进场前喝大概能覆盖开局。"
  "Viola's Bleed takes 5 HP and 10% of her attack each second for 10 seconds, before resistance. From an aimed shot with a red bullet it is 5 HP and 25% for 8 seconds. A Huge Fang's takes a flat 40 a second for 15. None depends on the target's maximum HP.": "维奥拉的流血在计算抗性前每秒造成5点加她攻击10%的伤害，持续10秒。红弹瞄准射击造成的是5点加25%，持续8秒。巨牙造成的流血是每秒固定40点，持续15秒。都与目标的生命上限无关。"
  "No source ranks the bosses, but Handel is probably the hardest: he has the highest attack and a sword ring that kills outright. In the main story, Higgins and The First Messenger have instant kills too. Handel, Patrick, Frollo and Terror Obsession are optional.": "没有资料给Boss排难度，但最难的大概是亨德尔：他攻击最高，还有即死的剑阵。主线里希金斯和第一信使也有即死招。亨德尔、帕特里克、弗罗洛和恐怖执念可以不打。"
  "I have no facts on a flash or sound that marks an unblockable attack. It is probably safest to dodge grabs, beams, drops from above and anything that erupts from the ground; none of Edith's attacks can be blocked. Name an enemy, and I'll list its unblockable attacks.": "我没有资料说明不可格挡的攻击有闪光或声音提示。抓取、光束、从天而降和从地面冒出的攻击大概都该闪避；伊迪斯的攻击全都挡不了。说出敌人名字，我可以列出它不可格挡的招式。"
  "For dark resistance (Shadow Res), wear Figurine of Sorrowful Nun, which Viola sells, or Crystal Antler, crafted from chapter 4. Power of the Church adds HP too, and Basilisk's Nirvana comes after Higgins. The expansion's Halo Pendant and Seal of the Pious give the most.": "堆暗影抗性可戴维奥拉出售的「哀伤的修女像」，或第4章起可制作的「晶华鹿角」。「教会之力」还加生命，打完希金斯可做「巴西利斯克之涅槃」。最高的是DLC的「星环之坠」和「虔诚者圣印」。"
  "Against fire wear Bone Necklace or Flame of Vengance, against poison Toxic Fang or Lost Badge, and against arcane Crystal Antler. Figurine of Sorrowful Nun, which Viola sells, covers all four elements. So does Norwood's Spellbreaker Runestone, but it is lost on death.": "防火戴「骨质项链」或「复仇之焰」，防毒戴「剧毒之牙」或「迷失徽章」，防奥术戴「晶华鹿角」。维奥拉出售的「哀伤的修女像」四种属性都加。诺伍德的「破咒符石」也是，但全队倒下时会消失。"
  "For defence, start with Ore Shell, then take The Rose from chapter 3, Pale Egg after Edith and The First Seed after the Usurper. Those three add HP too. Norwood's Stone Grass Ring starts higher, but can't be enhanced and is lost on death. The expansion's Chaos Silk and Halo Pendant are among the strongest.": "加防御先用「矿石甲壳」，第3章起换「蔷薇」，伊迪斯之后「苍白之卵」，篡夺者之后「第一颗种子」，这三件还加生命。诺伍德的「石肤草环」初始数值更高，但不能强化，全队倒下会消失。DLC的「混沌环绫」和「星环之坠」属于最高一档。"
  "For crits, wear Brass Ring of Handel and Fanatical Sand with Scarlet Egg and your best Melos Bottle; they all fit together. The bottle keeps you Abnormal. The expansion's Slumber Vessel, Strong Spirit Casket and Cocoon of Deceit give more crit rate. Viola starts with the best crit stats.": "暴击流可同时戴「亨德尔的黄铜指环」、「狂热之沙」、「猩红之卵」和手上最好的梅洛斯瓶，瓶子会让你一直处于异常状态。DLC的「沉睡银桩」、「固灵匣」和「蚀梦心茧」暴击率更高。维奥拉的初始暴击属性最高。"
  "Two trophies give armour while you drink: The Skull of the Proponent, found in chapter 2, and Lost Badge, crafted from chapter 4. With either, one common hit no longer interrupts the drink, though it still hurts.": "有两件战利品能在喝药时给霸体：第2章可拾取的「愚忠者之颅」，和第4章起可制作的「迷失徽章」。戴任意一件，挨一下普通攻击就不会被打断，但仍会受伤。"
  "The best trophies of the main story are probably Father's Love, Fanatical Sand, Pale Egg and a well-filled Melos Bottle. The expansion's Slumber Vessel, Night's Embrace and Chaos Silk are probably stronger still. Name a hero and a boss, and I can work out a full set of six.": "主线最强的战利品大概是「父爱」、「狂热之沙」、「苍白之卵」和升到高阶的梅洛斯瓶。DLC的「沉睡银桩」、「夜之拥」和「混沌环绫」多半更强。告诉我角色和Boss，我可以配出整套六件。"
  "Of the Dark Mist's trophies, probably keep Raw Gem Amulet, for attack and crits, and Mist Bracer, for HP and defence. With a Melos Bottle, also keep Bloodthirsty Eye, Beastheart Stone, Glowing Crystal or Zealot's Crest, which raise attack while Abnormal. Stats are random, so compare your copies.": "黑雾战利品里大概值得留加攻击和暴击的「原石护符」，以及加生命和防御的「雾灵臂甲」。配梅洛斯瓶的话，异常时加攻击的「嗜血之眼」、「兽心石」、「银光结晶」和「极限圣徽」也留着。数值随机，记得比较。"
  "By our count a journey's main story has three Blackwater Crystals, and the expansion adds at least two. Each takes one trophy from +4 to +5. The main story's three come late, the first from Elena's second duel.": "据我们统计，每周目主线有3个黑水晶石，DLC至少再多2个。每个能把一件战利品从+4升到+5。主线的3个都在后期，第一个来自伊琳娜第二战。"
  "Every hero gets the stats of every trophy, but two of the expansion's have effects made for Jerold. Wheel of Reversal restores his stamina on a perfect dodge, and Night's Embrace makes enemies with his marks count as Sendril.": "战利品的属性对所有角色生效，但DLC有两件的特效是给杰洛尔德的。「逆流之轮」让他完美闪避时恢复精力，「夜之拥」让带印记的敌人被视为污秽。"
  "Point for point, crit rate beats crit damage. Your crit chance starts at a few per cent and the bonus at 15 to 31%, so more bonus is rarely used until the chance is higher. Flat attack probably beats both.": "同样的数值，暴击率比暴击伤害划算。初始暴击率只有百分之几，加成是15%到31%，暴击率低时堆暴伤很少用得上。直接加攻击大概比两者都好。"
  "The game counts crit stats in thousandths: a Crit Rate of 100 is about a 10% chance. A Crit Damage of 200 means that a critical hit deals 20% more.": "游戏里的暴击数值按千分比计算：暴击率100约等于10%的几率。暴击伤害200表示暴击时伤害提高20%。"
  "Don't put everything into one attribute: points pay well up to about 30, less after 35 and very little past 50. It is probably best to take your hero's attack attribute to 30 or 35, and then Vigor to about 30, or you stay frail for little extra damage.": "不建议把点数全加在一项属性上：30左右之前收益高，35之后下降，超过50几乎没有收益。大概最好把角色的攻击属性加到30至35，体力加到30左右，否则伤害没多多少，人却很脆。"
  "There is no elemental or magic build: every hero's attack is physical, Benita's included. Other damage comes from throwables, such as Fire Jars, and from ailments. No trophy's own stats add elemental attack.": "没有元素流或法术流：所有角色的攻击都是物理，贝妮塔也一样。其他类型的伤害来自投掷物和负面状态。战利品的固有属性里也没有元素攻击。"
  "With few stones, probably buy Health Potions: Stock first, for the hero you play most. Then take Counter Attack and Rising Slash for Terrence, Execution: Enhanced for Viola, Whip of Monstrance for Benita, or Coffin of Chained Soul: Stored Strength for Norwood.": "秽石不多时，大概最该先给主力角色点「生命药水：增殖」。然后泰伦斯点「反击」和「上撩斩」，维奥拉点「处决：精通」，贝妮塔点「圣座之鞭」，诺伍德点「缚灵木柩：蓄势」。"
  "Execution is free for everyone. Backstab costs Terrence and Norwood one Chipped Immundus, and is worth it against ordinary enemies. Of the upgrades, probably take Execution: Enhanced first, as few bosses can be backstabbed. Only Terrence and Viola have those two upgrades.": "处决所有人自带；偷袭只有泰伦斯和诺伍德要花1个秽石碎片，打小怪很值。能偷袭的Boss很少，所以强化大概先点「处决：精通」。这两个强化只有泰伦斯和维奥拉有。"
  "Spend an Immundus Diamond on your main hero's most used move. That is probably the last level of Sanction: Broken Sin for Terrence, Execution: Enhanced for Viola, Rhythm: Punishment for Benita, Coffin of Chained Soul: Fortress for Norwood or Less Rage for Jerold.": "秽石宝钻留给主力角色最常用的招式。大概是这些天赋的最后一级：泰伦斯「裁决：断罪」，维奥拉「处决：精通」，贝妮塔「律动：严刑」，诺伍德「缚灵木柩：铁壁」，杰洛尔德「怒气节约」。"
  "Soul Shackling Eddy is probably worth it: it is Norwood's cheapest way to spend Rage, an armoured hit and a heavy slam. Press Heavy then Light, for 30 Rage. Two more talents each add a stage about as strong for only 10, on another Light, and the first of them leads to his Rage form.": "「缚灵漩涡」大概值得点：这是诺伍德最便宜的怒气技，带霸体的一击接重砸。重击后按轻击，消耗30怒气。后续两个天赋各加一段，再按轻击即可，威力相近且只耗10怒气，其中第一个还是怒气形态的前置。"
  "In Norwood's Rage form, punch with Light at once, and probably finish with Revenge, on Heavy, before the Rage runs out. Each punch costs 20 Rage, and the form drains 5 a second. Revenge needs its own talent, spends all that is left, and takes enough Resilience to Weaken most enemies.": "诺伍德变身后马上用轻击出拳，大概最好在怒气耗尽前按重击用「复仇」收尾。每拳耗20怒气，形态每秒再掉5。「复仇」需要单独的天赋，会用光剩余怒气，足以让多数敌人陷入虚弱。"
  "Norwood probably stays strong late and on later journeys: a guard that holds lets no damage through, however hard the hit. Harder hits do cost more stamina, so use perfect guards. He misses the last chapter, and on a first journey the Karst Cave too.": "诺伍德到后期和多周目大概依然很强：只要格挡没被破，再重的攻击也不掉血。但攻击越重越耗精力，所以要多用完美格挡。最后一章用不了他，一周目的第7章也不行。"
  "Snipe is probably a luxury: it is Viola's hardest single shot, but three Light Combos deal more for less Rage. It costs a full bar. Buy it for what coloured bullets add: a red one starts Bleed at once, and a blue one drains much Resilience.": "「狙击」大概不是必点：它是维奥拉单发最痛的一枪，但要耗满怒气，三次「破击」耗怒更少、伤害更高。价值在特殊子弹：红弹立刻触发流血，蓝弹大量削减虚弱槽。"
  "Terrence probably gains more from the Rising Slash branch, as Lunge Attack is already his for free. A full Rising Slash hits harder for the same Rage, but needs a long opening until Rising Slash: Enhanced. Keep the armoured Lunge for short ones, and buy Sanction for a full bar.": "「突刺」是自带的，所以泰伦斯走「上撩斩」这条线大概收益更高。蓄满后同样的怒气伤害更高，但点出「上撩斩：精通」之前需要大空档。小空档用带霸体的突刺，满怒则点「裁决」。"
  "Terrence drains the most Resilience in one hit with a full Rising Slash, and as much with a counter. Lunge Attack is close behind without any charging, and draws level with Lunge Attack: Weakening. With no Rage, use the heavy combo, whose three hits together drain more still.": "泰伦斯单次削虚弱槽最多的是蓄满的「上撩斩」，反击也一样多。「突刺」不用蓄力就很接近，点了「突刺：虚弱」后持平。没怒气就用重击连段，三下合计削得更多。"
  "For damage, take Jerold's Endurance to about 35, as it gives both attack and stamina, and then Vigor. Probably buy Soul Sword: Echo and Less Rage, so that he can end more chains with a hard art. Wear Night's Embrace and Slumber Vessel.": "输出向的杰洛尔德先把耐力加到35左右，它同时加攻击和精力，然后加体力。天赋大概选「浸灵之剑：回响」和「怒气节约」，能更频繁地用高伤战技收尾。战利品戴「夜之拥」和「沉睡银桩」。"
  "Jerold is worth a try if you like tight dodging: he trades Terrence's guard for a perfect dodge, long chains and marks. He is probably harder, with a little less HP and stamina. Trying is cheap, as he shares your level and trophies, but only Terrence plays the last chapter.": "喜欢极限闪避的话，杰洛尔德值得一试：他没有泰伦斯的格挡，靠完美闪避、长连段和印记作战。生命和精力略低，大概更难上手。等级和战利品共用，试玩成本很低，但最后一章只能用泰伦斯。"
  "With two swords, dodge just before the hit: if it lands in the first third of Elena's dodge, time slows and she gains Rage. The start of Lone Shadow or of her heavy chain does it too, with a much tighter window. Her Blade of Discipline curses the attacker instead.": "双剑状态下在命中前一瞬闪避：攻击落在伊琳娜闪避的前三分之一，就会让时间变慢并获得怒气。「只影」或重击连段的起手也能触发，但窗口小得多。用「律刃」迎击则改为诅咒攻击者。"
  "No hero has to parry, and Norwood probably suits you best: his guard stops all damage from blockable attacks unless it breaks. If you prefer dodging, take Viola or Benita, whose dodges are the most generous. Jerold depends most on exact timing.": "没有角色必须弹反，诺伍德大概最适合你：对可格挡的攻击，按住格挡、不被破防就不掉血。喜欢闪避就选维奥拉或贝妮塔，她们的闪避最宽松。杰洛尔德最吃时机。"
  "I have no facts on a best team for the Dark Mist, which takes any one or two heroes, but Norwood with Benita is probably sound. Norwood can block and Benita heals herself. Sanity drains there, and being Abnormal gives him Poise but halves his resistances. Alone, probably take Norwood.": "黑雾可任选一到两名角色，最佳组合我没有资料，但诺伍德配贝妮塔大概很稳。诺伍德能格挡，贝妮塔能自己回血。那里理智会不断下降，诺伍德异常时韧性提高，但抗性减半。单人的话大概选诺伍德。"
  "For the 13 seconds of Higgins's chant, probably take Norwood and use all three stages of Soul Shackling Eddy. Benita's Dance of Whip or Terrence's Sanction also hit hard; I have no facts on damage per second. Fill your gauges and drink an attack buff before he reaches 20% HP.": "希金斯吟唱的13秒里，大概首选诺伍德，打满三段「缚灵漩涡」。贝妮塔的「猩红之舞」和泰伦斯的「裁决」伤害也高；每秒伤害我没有资料。在他降到20%生命前攒满资源，并喝下加攻击的药。"
  "I have no facts on a benched hero regaining HP, so don't count on it. The one you swap out takes no part in the fight and keeps their status effects. The whole party is restored when you respawn.": "我没有替补角色会回血的资料，别指望它。换下去的角色不参战，身上的状态效果会保留。全队倒下复活时全员恢复。"
  "You choose your companion in the carriage, as you pick a destination on the map. To change, ring a horse bell to go back there and set out again. The swap button in the field only switches between the two heroes that you brought.": "同伴是在马车里从地图选目的地时决定的。想换人就摇马铃回到马车，再重新出发。野外的切换键只能在带出来的两名角色之间切换。"
  "Ring a horse bell to return to the carriage, whose map takes you to any open stop, in earlier regions too. A Bone Whistle, sold there after the Holy Father, takes you to the nearest bell. The Broken Bronze Whistle does too, but costs 25 to 35% of your Bone Fragments.": "摇马铃可回到马车，从地图前往任何已开启的站点，包括之前的地区。打完圣父后马车会卖「骨哨」，能把你送到最近的马铃。「破碎的铜哨」效果相同，但会扣掉25%到35%的骨粒。"
  "A new journey is offered after the credits, and never forced on you. Decline, and you can keep playing, though the Colossal Grave stays shut for that journey. Start it whenever you like by talking to the owl in the carriage.": "制作人员名单播完后会询问是否开新周目，不会强制。拒绝后可以继续玩，但本周目不能再进巨像墓地。之后随时可以找马车里的猫头鹰开启。"
  "The level cap is 99. By our estimate, a player who clears each area once ends journey 1 near level 47 and journey 2 near 75, and reaches 99 in journey 3. That gives each hero 98 points, far too few to max every attribute.": "等级上限是99。据我们估算，每个区域清一遍的话，一周目结束约47级，二周目约75级，三周目到99级。每名角色共98点，远不够把所有属性加满。"
  "From level 5 on, each level costs 200 experience more than the last: 1,650 for level 10, 5,650 for 30 and 9,650 for 50. Going from 30 to 40 takes 67,500. A Bone Fragment gives 25, a Big Bone 200, a Fractured Body 1,250 and a Filthy Core 7,500.": "5级以后每级所需经验比上一级多200：10级要1,650，30级要5,650，50级要9,650。从30级升到40级共需67,500。骨粒给25，大骨200，碎身1,250，污核7,500。"
  "Dedicate spare Bone Fragments before a boss, as a defeat costs 25 to 35% of them, but keep some: they are also your money. Bigger bones are safe on death and buy some rare goods. Dedicating one gives a little more than selling it and dedicating the Fragments.": "全队倒下会损失25%到35%的骨粒，所以打Boss前把多余的献祭掉，但要留一些，因为它也是货币。更大的骨头死亡不掉，还能买一些稀有物品。直接献祭比卖成骨粒再献祭略划算。"
  "In the story a hero's Rage stops at 99 until their Rage tutorial is done, which blocks full-bar arts. I have no facts on where each tutorial comes. Those arts also need their own talent, such as Sanction or Snipe.": "剧情模式下，角色完成自己的怒气教学之前怒气最多只到99，放不出满怒战技。教学在哪里触发我没有资料。这些战技还需要对应的天赋，如「裁决」或「狙击」。"
