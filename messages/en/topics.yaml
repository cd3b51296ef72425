# The glossary. `summary` answers "what is it?" by itself, and `question` must be one that `ask` understands.
topic:
  whoHas: "{everyone, select, true {Every hero has one.} other {{heroes, capital} {count, plural, one {has} other {have}} one.}}"
  forHero: "{value, select, none {unknown} other {{value}}} for {hero}"
  span: "{min, select, none {an unknown amount} other {{max, select, none {{min}} other {{min} to {max}}}}}"
  counter:
    title: Counter
    summary: >-
      A counter cancels a hit and strikes back. You never press it: the hit must land in the counter window of one of
      your moves, be counterable, and have a lower priority than that move. {whoHas}
    more: >-
      The enemy must be close and in front of you. Most countered attacks also stagger their owner, and the strike back
      drains Resilience.
    question: When do I counter as Viola?
  parry:
    title: Parry
    summary: >-
      A parry stops a swing from the front with a box on your weapon, if the attack is parryable and lands in the close
      window. {whoHas} {disputed, select, none {} other {The game''s scripts never open that window for {disputed}, so
      don''t count on it. }}An enemy with {resilience} Resilience or less is usually Weakened by it.
    more: "The box needs a talent: {talents}. Priority plays no part."
    question: Which bosses can Benita parry?
  reflect:
    title: Reflection
    summary: >-
      A reflection sends a shot back when it touches a parry box. {whoHas} It works on straight, lobbed, bouncing and
      homing shots, such as arrows and bolts, but not on beams, chains or thrown weapons.
    more: Any moment of the box will do, so it is easier than a parry. A few enemies fire shots that never come back.
    question: Can Elena reflect the Archer Fiend's Aimed shot?
  block:
    title: Block
    summary: >-
      A block takes a blockable hit from the front on your guard, and costs stamina. {whoHas} A heavy hit can let damage
      through or break the guard, and an unblockable one ignores it.
    more: A block stops Poise damage, but not Resilience damage.
    question: Which of the Holy Father's attacks can't be blocked?
  perfectGuard:
    title: Perfect guard
    summary: >-
      A perfect guard is a block in the first moments of the stance. It never breaks, halves the damage that gets
      through, and never takes your last point of stamina. The attack must still be blockable.
    question: When do I block as Terrence?
  guardBreak:
    title: Guard break
    summary: >-
      Each attack has a guard break figure, which is set against your Guard. Up to your Guard the block is clean. At
      twice your Guard it breaks and you stagger, and at three and a half times it fails altogether. It also breaks when
      your stamina or Resilience runs out.
    more: Guard is {guards}. A perfect guard never breaks.
    question: Can Terrence block the Holy Father's Ram?
  beatBack:
    title: Beat-back
    summary: >-
      A beat-back is a perfectly timed dodge or attack that cancels any hit, whatever its priority or direction, and
      earns a bonus. Players call it a perfect dodge. {whoHas}
    more: Only certain moves have the window, and a talent must cover them.
    question: When do I beat back as Elena?
  dodge:
    title: Dodge
    summary: >-
      A dodge makes you invulnerable for its first moments, which players call i-frames. No hit touches you then, not
      even a grab, so press it just before the hit lands. {whoHas}
    more: "A dodge does not save you from everything that kills outright: read the guides to {bosses} first."
    question: What is Viola's dodge window?
  priority:
    title: Priority
    summary: >-
      Priority is a hidden number on every move that decides a counter: yours must be higher than the attack's, and
      equal loses. Enemy attacks have {enemies, list, or}. The heroes' best are {heroes}.
    more: No timing makes up for too low a priority. Parries, blocks, beat-backs and dodges ignore it.
    question: Which bosses can Terrence counter?
  parryAndCounter:
    title: Parry or counter?
    summary: >-
      A counter cancels the hit and strikes back by itself, and needs a higher priority than the attack's; {counterers}
      can do it. A parry only stops the swing, ignores priority, and can Weaken a worn-down enemy; {parriers} can do it.
    more: An attack can allow one and not the other.
    question: Which of the Usurper's attacks can be parried?
  terrencesParry:
    title: Why Terrence's Parry is not a parry
    # `share` is a stretch of the move, such as "the first quarter".
    summary: >-
      {hero, capital, possessive} {move} is a block with a counter window, not a parry. It counters only
      {talent, select, none {} other {once you have the {talent} talent, }}when the hit lands in {share} of the move,
      and when the attack's priority is below {priority}. Enemy attacks have {enemies, list, or}, so all but the lowest
      are at best blocked, however well you time it.
    question: Which talent lets Terrence counter?
  redExclamationMark:
    title: The red exclamation mark
    summary: >-
      The wiki says that a red exclamation mark over your head shows your open counter window. The game's scripts show it
      only under a debug switch that is off, so don't wait for it.
    more: >-
      By either account it is no warning of an enemy's attack, and no promise: the attack must still be counterable and
      of lower priority.
    question: When do I counter as Terrence?
  enemyCounters:
    title: Enemies who counter and parry
    summary: >-
      Some enemies answer your attacks by the same rules. Those who can counter you are {counterers}. Those who can
      parry are {parriers}.
    more: A counter comes out of a stance, so wait for it to end, or use a move of high priority.
    question: Can Patrick counter Terrence?
  windows:
    title: Timing windows
    summary: >-
      A window is the stretch of your own move in which the hit must land. It is given as a share of the animation, from
      0 to 1: a window of 0 to 0.25 is its first quarter.
    more: No source says how long an animation lasts, so seconds and frames appear only where someone has measured it.
    question: What is Norwood's counter window?
  poise:
    title: Poise
    summary: >-
      Poise is how much a fighter can be hit without flinching. Each hit drains it, then the armour of the move in play,
      and the fighter flinches when nothing is left. Bosses have {bosses}, and heroes start with {heroes}.
    more: It is not Resilience, which is the bar that leads to an Execution.
    question: How much Poise does the Usurper have?
  resilience:
    title: Resilience, Weakened and Executions
    summary: >-
      Resilience is the bar that your hits wear down. At 0 the enemy is Weakened, and open to an Execution. Bosses have
      {bosses}. A counter takes a lot of it, and a parry usually empties it from {resilience} or less.
    more: Once the enemy stands up, its Resilience and Poise are full again.
    exceptions: "{bosses, capital} {count, plural, one {has} other {have}} other rules for this, so read the guide first."
    question: How do I stagger the Holy Father?
  stamina:
    title: Stamina
    summary: >-
      Stamina pays for attacks, dodges and blocks, and comes back by itself. Heroes start with {heroes}. A block costs
      more the harder the hit, and the guard breaks if the bar runs out.
    question: How much stamina does Norwood have?
  rage:
    title: Rage
    summary: >-
      Rage is the gauge that your hits fill, and that pays for a hero's special attacks.{dearest, select, none {}
      other { The dearest costs {dearest}.}} Counters and some beat-backs earn it too.
    question: What does the Furor talent do?
  sanity:
    title: Sanity and the Abnormal state
    summary: >-
      Sanity drains as you deal damage: every enemy's health bar costs a set amount, and some attacks on you drain more.
      At 70% of it you are Abnormal, which raises some stats and lowers others, differently for each hero. At half you
      are Lunatic, and the bar on screen, which shows only the top half, is empty.
    bosses: >-
      Turning Lunatic starts the next phase of {bosses}, and heals one who is below half HP back to half. Nothing then
      restores Sanity until the fight ends. A killing blow skips that phase.
    more: >-
      To put it off, drink an Elixir of Sanity before the bar empties, or buy the talents Sanity and Devout. Damage from
      statuses costs no Sanity. A countered hit costs none either, and the counter earns none.
    question: How many phases does the Holy Father have?
  phases:
    title: Phases of a boss fight
    summary: >-
      Most second phases are started by your Sanity, not by the boss's HP: {bosses} change when your bar empties and you
      turn Lunatic. A new phase brings new attacks, and often more defence.
    more: >-
      {others, capital} change by rules of their own, such as a new health bar or another weapon. Each boss's guide says
      what starts its phases.
    question: How many phases does the Usurper have?
  backstab:
    title: Backstab
    summary: >-
      A backstab is a special attack from behind an enemy. It works on {count} kinds of enemy, and {bosses, select,
      none {on no boss} other {among bosses only on {bosses}}}. An ordinary hit in the back also does more damage than
      one from the front.
    question: Can I backstab the Spearman?
  damage:
    title: Damage and defence
    summary: >-
      A hit's raw attack is the attack stat times the move's rate, plus its power. Defence then lets a share through:
      30% when the defence is as high as the raw attack or higher, rising to 90% at ten times the defence. A
      {elements, list, or} hit meets that resistance in place of defence.
    more: >-
      A hit from behind, a critical hit and a weak point each multiply the result. The heroes' own attacks go by
      physical attack. On Casual difficulty they take 65% of the damage.
    question: How much damage does the Holy Father's Ram do to Viola?
  criticalHits:
    title: Critical hits
    summary: A critical hit does extra damage, by chance. At the start the chance and the bonus are {starts}.
    start: "{chance}% for +{bonus}% with {hero}"
    question: What is Viola's crit rate?
  statuses:
    title: Statuses
    summary: >-
      A status such as Poison, Burn or Bleed builds up with each hit, drains away between hits, and takes hold when its
      gauge is full. No resistance slows the build-up.
    example: "{status}, for one, takes {percent}% off defence for {seconds} seconds."
    question: What is Edith weak to?
  journeys:
    title: Journeys and NG+
    summary: >-
      A journey is one playthrough, so NG+ is journey 2. Enemies' stats grow with each, up to the fourth.{growth, select,
      none {} other { On the second, bosses have {growth} times the HP.}} Windows and priorities stay the same.
    question: How much HP does the Usurper have in NG+?
  traps:
    title: Traps
    summary: >-
      A dodge or a beat-back gets you through any trap. A trap can also be countered, if your priority beats its own:
      traps have {traps, list, or}, where enemies have {enemies, list, or}.
    question: Can Norwood counter traps?
  talents:
    title: Talents
    summary: >-
      Talents unlock moves and add bonuses. Each hero has a tree of their own, {count} talents in all. A level of a
      talent costs one stone, and needs only the first level of the talent before it. The hero's level plays no part.
    question: Which talent should Terrence buy next?
  uncertain:
    title: Yes, no and probably
    summary: >-
      A yes or a no holds for every version of the game's tables that fits what is known. Anything less is uncertain,
      and says how likely it is: "probably" from 8 in 10, "probably not" up to 2 in 10, and "could go either way"
      between.
    more: Importing the game's tables settles most of them, but not those on which the wiki and the game's scripts disagree.
    question: Can Norwood counter the Holy Father's Triple ground stab?
  disputed:
    title: Disputed answers
    summary: >-
      Riposte has two accounts of the rules: the wiki's counter article, and the game's own scripts. Where they give
      different answers, it says that the answer is uncertain and gives both sides. A guide never advises such a move.
    more: >-
      Figures follow the scripts, and a timing is the stretch that both allow. The largest dispute is Elena's parry: the
      article infers it, and the scripts never open its window. You can also ask for either account by itself.
    question: Can Elena parry the Holy Father's Whip lash?
  attributes:
    title: Attributes
    summary: >-
      Each level gives every hero one point for one of six attributes. Vigor gives HP, and Endurance stamina. Dexterity
      gives criticals, Vitality defence, and Intellect resistances. Attack comes from different ones for each hero.
    attack: "Attack grows most with {attributes, join, semicolons}."
    more: >-
      A point gives the most up to a score of about 30, and very little past 50. An attribute stops at 99.
    question: What should Terrence level?
  levels:
    title: Levels
    summary: >-
      You level up by dedicating bones at an altar, as kills give no experience. All heroes share the level, and each
      gets one attribute point for it. The highest is 99.
    more: >-
      On a first journey, expect to be about level {first} at {firstBoss} and {last} at {lastBoss}. These are estimates,
      from the bones that can be had by then.
    question: What level should I be for the Holy Father?
  trophies:
    title: Trophies
    summary: >-
      Trophies are the party's equipment, and every hero gets their bonuses. You wear six: two each of Scars, Resistance
      and Nightmare. There are {count} in all.
    more: >-
      Their bonuses add up, but two of one group can't be worn together. Most can be enhanced with Blackwater stones, up
      to +{plus}.
    question: How much attack does Terrence have with Sinister Claw?
  party:
    title: The party
    summary: >-
      In the story the party is {forced} and at most one companion. Level and trophies are shared, and so are the stones
      for talents. Each hero has attributes and talents of their own.
    joins: "On a first journey you first have {arrivals}."
    joinsFor: "{hero} for {boss}"
    question: Who is best against the Usurper?
  healing:
    title: Healing
    summary: "A {potion} restores {share, number, percent} of your base HP."
    more: "{elixirs, capital} heal a little each second instead, and only one of them works at a time."
    question: How much HP does Terrence have?
  casual:
    title: Casual difficulty
    summary: >-
      On Casual you take 65% of the damage. You also have 130 more Poise, so that light hits don't make you flinch, and
      a fifth more stamina.
    question: How much damage does the Holy Father's Ram do to Terrence on casual?
  bullets:
    title: Viola's bullets
    summary: >-
      Viola has white, red and blue bullets, with a magazine of six for each. The red and the blue share a small reserve,
      and change the damage of her attacks. Red ones also build up Bleed, and her aimed shots with them start it at once.
    more: Her talents enlarge the reserve, and strengthen the coloured bullets.
    question: What does the Improved Magazine talent do?
  unknown: The facts say nothing of this.

dataset:
  notice: >-
    Riposte is an unofficial fan project. Pascal's Wager and its data belong to its maker, TipsWorks, who has no part in
    it.

# What a trophy does, by the game's number for the effect. `percent` is its strength.
trophyEffect:
  101: Hits steal life.
  102: Hurts its wearer.
  103: A critical hit restores stamina.
  104: Attack +{percent}% at full HP.
  105: Attack +{percent}% at half HP or less.
  106: Survives a fatal hit.
  107: Gives a shield.
  109: Dodges cost less stamina.
  110: Gives armour while drinking.
  111: Collects drops by itself.
  112: Makes steps quiet.
  113: Shows damage numbers.
  114: Is lost on death.
  115: Cancels pierce attacks.
  116: Halves the loss of Sanity.
  118: Physical defence +{percent}% at half HP or less.
  119: Keeps its wearer Abnormal.
  120: Gives a small shield.
  121: Attack +{percent}% while Abnormal.
  122: Physical defence +{percent}% while Abnormal.
  123: Elemental resistances +{percent}% while Abnormal.
  124: Slows the drain while Lunatic.
  125: Gains more Rage at low HP.
  126: Elemental resistances +{percent}% at half HP or less.
  127: Elemental resistances +{percent}% at full HP.
  128: Physical defence +{percent}% at full HP.
  129: A perfect dodge restores stamina.
  130: Marked enemies count as Sendril.
  131: Guards the bones that its wearer carries.
