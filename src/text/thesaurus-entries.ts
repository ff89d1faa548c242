/**
 * Model-written for Parakeep, and checked only by sampling. A line has a lemma and its senses, the commonest first, with
 * semicolons between them. In each sense, the substitute that fits most sentences comes first.
 */
export const ENTRIES: string = `a bit: a little, slightly, somewhat
a couple of: a few, two, a pair of
a few: some, several, a handful of
a great deal: a lot, much, plenty
a little: a bit, slightly, somewhat; some
a lot: a great deal, much, plenty; often, frequently
a lot of: lots of, plenty of, many, much
a number of: several, some, various
a range of: a variety of, various, an array of
a variety of: a range of, various, an assortment of
a while: some time, a bit
abandon: leave, desert, forsake; give up, drop, scrap, discard; evacuate, vacate; recklessness
abandoned: deserted, disused, derelict, empty; forsaken
abandonment: desertion, neglect; renunciation, cancellation
abate: subside, ease, lessen, die down; reduce
abbess: mother superior
abbey: monastery, convent, priory
abbot: superior, head monk
abdomen: belly, stomach, midsection
abdominal: stomach, belly
abduct: kidnap, snatch, seize
abide: tolerate, stand, bear; comply, adhere; remain
abide by: follow, obey, comply with, observe
ability: capacity, capability, power; skill, talent, aptitude, competence
ablaze: on fire, burning, in flames, alight; aglow
able: capable, competent, skilled, talented; in a position, equipped, fit
abnormal: unusual, irregular, atypical, anomalous
abnormality: anomaly, irregularity, defect, oddity
abnormally: unusually, exceptionally, unnaturally
aboard: on board, on; onto
abolish: end, eliminate, scrap, do away with, repeal
abolition: elimination, ending, removal, scrapping
abominable: terrible, appalling, atrocious, detestable
abomination: atrocity, outrage, monstrosity, disgrace
abort: cancel, abandon, call off, halt; terminate
abortion: termination
abound: be plentiful, proliferate, flourish; teem, overflow
about: regarding, concerning, on; around, approximately, roughly
above: over, higher than, on top of; more than, greater than, beyond, exceeding; overhead; earlier, previously; preceding, aforementioned
above all: most of all, most importantly, especially
abreast: side by side, alongside; informed, up to date
abroad: overseas, in another country, out of the country, internationally
abrupt: sudden, unexpected, sharp; curt, brusque
abruptly: suddenly, unexpectedly; curtly, brusquely
absence: lack, want; nonattendance, time off, leave
absent: away, missing, lacking; distracted, vacant
absolute: complete, total, utter; unlimited, unconditional; definite
absolutely: completely, totally, utterly, entirely; definitely, certainly
absolve: clear, exonerate, release; forgive, pardon
absorb: soak up, take up, suck up; take in, digest, learn; incorporate, assimilate; engross, captivate; cushion, bear
absorbed: engrossed, immersed, preoccupied
absorbent: absorptive, porous, spongy
absorbing: engrossing, fascinating, gripping, captivating
absorption: uptake, assimilation; incorporation; immersion, engrossment
abstain: refrain, hold back; not vote
abstract: theoretical, conceptual, intangible; summary, synopsis
abstraction: concept, idea, generalization; extraction, removal
absurd: ridiculous, ludicrous, preposterous, silly
absurdity: ridiculousness, foolishness, nonsense
absurdly: ridiculously, ludicrously, unreasonably
abundance: wealth, plenty, profusion
abundant: plentiful, ample, copious, rich
abuse: mistreatment, cruelty; misuse, exploit; mistreat, ill-treat; insults; insult
abused: mistreated, maltreated
abusive: violent, cruel; insulting, offensive, rude
abyss: chasm, void, gulf, depths
academia: academic world, higher education, universities
academic: scholarly, educational, scholastic, intellectual; theoretical, hypothetical; scholar, researcher, professor, lecturer
academically: scholastically, educationally, intellectually
academy: school, college, institute; society
accelerate: speed up, quicken, hasten, expedite
acceleration: speeding up, quickening, speedup
accelerator: gas pedal, throttle; catalyst
accent: pronunciation, intonation; emphasis, stress; highlight
accentuate: emphasize, highlight, stress, heighten
accept: take, receive; agree to, approve, consent to; acknowledge, recognize, admit; tolerate, put up with, live with; welcome, embrace; assume, take on
acceptable: satisfactory, adequate, reasonable; permissible, appropriate
acceptance: approval, recognition, agreement; admission; tolerance
accepted: established, recognized, acknowledged, standard
accepting: tolerant, open-minded, welcoming
access: entry, admission, entrance; reach, get to, enter; retrieve, obtain, open, use
accessibility: availability, ease of access, ease of use
accessible: available, reachable, obtainable; understandable, approachable
accessory: add-on, attachment, extra; accomplice
accident: crash, collision, wreck; mishap, incident, misfortune; chance, coincidence, fluke
accidental: unintentional, inadvertent, unintended, chance
accidentally: by accident, unintentionally, inadvertently, by mistake
acclaim: praise, recognition, applause; hail, celebrate
acclimatize: adjust, adapt, acclimate
accolade: award, honor, praise, tribute
accommodate: hold, house, fit; cater for, allow for; adapt to, oblige
accommodating: helpful, obliging, cooperative, flexible
accommodation: housing, lodging, place to stay; compromise, arrangement; adjustment
accompanied: escorted, attended
accompany: go with, escort, join; come with, complement
accomplice: partner in crime, accessory, collaborator, co-conspirator
accomplish: achieve, complete, carry out, attain
accomplished: skilled, talented, expert, proficient
accomplishment: achievement, feat, success; completion; skill
accord: agreement, treaty, pact, deal; harmony, consensus; give, grant; agree, match, correspond
accordance: conformity, compliance, agreement, line, keeping
according to: as stated by, as reported by; in line with, based on
accordingly: appropriately, correspondingly, suitably; therefore, so, consequently
accordion: squeezebox
account: report, description, story, narrative, version; profile, login; record, ledger; consideration; bill, tab; client, customer
account for: explain, justify; make up, represent, constitute; allow for
accountability: responsibility, answerability, liability
accountable: responsible, answerable, liable
accountancy: accounting
accountant: bookkeeper, auditor
accounting: bookkeeping, accountancy
accreditation: certification, approval, recognition, authorization
accretion: accumulation, buildup, growth
accrue: accumulate, build up, amass, collect
accumulate: build up, collect, gather, amass, pile up
accumulation: buildup, collection, mass, gathering
accuracy: precision, correctness, exactness
accurate: correct, precise, exact, right, true
accurately: correctly, precisely, exactly, faithfully
accusation: allegation, charge, claim
accuse: charge, indict; blame
accused: defendant, suspect
accustom: familiarize, acclimatize, adapt
accustomed: used; usual, customary
ace: expert, champion, star; excellent; sail through
ache: pain, soreness; hurt, throb; long, yearn
achievable: attainable, feasible, possible, realistic
achieve: accomplish, attain, reach, gain, realize; succeed
achievement: accomplishment, success, feat; attainment
aching: sore, painful, throbbing
achy: sore, aching, painful
acid: sour, tart, acidic; biting, caustic
acidic: sour, tart, sharp, acid
acidity: sourness, tartness, sharpness
acknowledge: admit, accept, recognize, concede; thank, credit; confirm; greet, respond to
acknowledged: recognized, accepted, admitted
acknowledgement: recognition, admission, acceptance; thanks, credit; confirmation, receipt
acknowledgment: recognition, admission, acceptance; thanks, credit; confirmation
acne: pimples, spots
acoustic: sound, auditory; unplugged, unamplified
acquaint: familiarize, inform
acquaintance: contact, associate; familiarity, knowledge
acquainted: familiar, conversant
acquire: get, obtain, gain; buy, purchase, take over; learn, develop, pick up
acquired: learned, gained, obtained
acquisition: purchase, takeover, buyout; addition; learning, gaining
acquittal: not-guilty verdict, exoneration
acquitted: cleared, exonerated, found not guilty
acres: land, acreage
acrobat: tumbler, gymnast
acrobatic: gymnastic, agile, athletic
across: over; throughout, all over; through; on the other side of; wide
act: behave; take action, take steps, respond; action, deed, gesture; law, statute; serve, function, work; perform, play; performance, routine; pretense, show
act on: follow, respond to; affect
act out: perform, enact; misbehave
act up: misbehave; malfunction
acting: interim, temporary; performing, drama
action: act, deed, step, measure, move; activity, excitement; effect, operation; combat, battle, fighting; lawsuit, case
actionable: usable, practical
activate: turn on, switch on, trigger, start, enable
activation: triggering, initiation, start-up
active: energetic, lively, busy, dynamic; involved, engaged; operational, working, functioning, in use
actively: energetically, vigorously; deliberately
activism: campaigning, advocacy
activist: campaigner, advocate, protester
activity: task, exercise, pursuit, pastime, hobby; action, movement, bustle; operation, work, behavior
actor: performer, player; participant, party
actress: actor, performer
actual: real, true, genuine
actually: really, in fact, in reality, truly
acuity: sharpness, keenness; insight, perceptiveness
acumen: shrewdness, insight, judgment, savvy
acute: severe, intense, serious; sharp, keen, perceptive
acutely: keenly, intensely, extremely, severely, painfully
adamant: insistent, firm, determined, unyielding
adapt: adjust, acclimate, get used; modify, alter, tailor, convert, rework
adaptability: flexibility, versatility
adaptable: flexible, versatile, adjustable
adaptation: adjustment, modification, change; version, reworking
adapted: modified, adjusted; suited
adapter: connector, converter
adaptive: flexible, adaptable, responsive
add: include, put in, insert, attach, incorporate; contribute, bring, lend, give; total, sum, tally; mention, go on
add up: total, sum; accumulate, mount up; make sense; tally
add-on: extra, addition, accessory; extension, plug-in
addict: user, drug user; fan, enthusiast
addiction: dependence, dependency, habit, compulsion
addictive: habit-forming; compulsive, irresistible
addition: inclusion, introduction, incorporation; extra, supplement, add-on; extension, annex; adding, summation
additional: extra, further, more, added, supplementary
additionally: also, in addition, furthermore, moreover, besides
additive: added ingredient, supplement; cumulative
address: tackle, deal with, handle, confront, attend to; location, residence; speech, talk, lecture; speak to, talk to; send, direct
addressed: dealt with, tackled, handled; directed
addressee: recipient
adept: skilled, skilful, proficient, expert
adequate: sufficient, enough; satisfactory, acceptable
adequately: sufficiently, properly, satisfactorily
adhere: stick, cling, bond; conform, keep
adhere to: follow, stick to, comply with, observe; cling to
adherence: compliance, commitment, conformity, loyalty
adherent: follower, supporter, believer, devotee
adhesive: glue, paste; sticky
adjacent: neighbouring, adjoining, nearby, next, bordering
adjoin: border, abut, be next to
adjourn: suspend, postpone, recess, break off
adjust: change, alter, modify, tweak; adapt, acclimatize, get used; straighten, rearrange
adjustable: adaptable, variable, flexible, movable
adjusted: modified, corrected, revised, adapted
adjustment: change, modification, alteration, tweak; adaptation, transition
adjuvant: auxiliary, supplementary; enhancer
administer: manage, run, oversee; give, dispense, deliver
administration: management, running; government, leadership; delivery
administrative: managerial, organizational, clerical, executive
administrator: manager, official, director, supervisor
admirable: commendable, praiseworthy, laudable, impressive
admiral: naval commander
admiration: respect, esteem, regard, appreciation
admire: respect, look up to, esteem; appreciate, marvel at
admired: respected, esteemed, well-regarded
admirer: fan, devotee, supporter; suitor
admission: entry, entrance, access; confession, acknowledgment; entry fee
admit: acknowledge, confess, concede, accept; let in, allow in, take in
adolescence: teenage years, teens, youth
adolescent: teenager, teen, youth; teenage; immature
adopt: take on, embrace, take up, assume, use; approve, pass, accept, ratify; take in
adopted: adoptive; chosen
adoption: acceptance, uptake, implementation; approval
adorable: cute, lovable, sweet, charming
adore: love, cherish, worship, dote on
adored: beloved, cherished
adorn: decorate, embellish, ornament, grace
adorned: decorated, embellished, ornamented
adrenaline: epinephrine; excitement
adrift: drifting, unmoored; lost, aimless
adult: grown-up; grown, mature, fully grown; explicit
adulthood: maturity, adult life
advance: progress, move forward, proceed; promote, further, improve; development, breakthrough, improvement; propose, put forward; prior, early; loan, prepayment; lend
advanced: sophisticated, modern, cutting-edge; higher-level; developed; late
advancement: progress, development, improvement; promotion
advantage: benefit, plus, asset, strength; edge, upper hand, lead
advantageous: beneficial, favorable, helpful, useful
advent: arrival, coming, emergence, introduction
adventure: exploit, escapade, experience, journey; excitement, thrill
adventurer: explorer, daredevil, traveler
adventurous: daring, bold, intrepid; exciting, eventful
adversary: opponent, enemy, rival, foe
adverse: negative, harmful, unfavourable, bad
adversity: hardship, difficulty, misfortune, trouble
advert: advertisement, ad, commercial
advertise: promote, market, publicize; announce, post, list
advertised: publicized, promoted, announced, listed
advertisement: ad, advert, commercial, notice
advertiser: marketer, sponsor, promoter
advertising: promotion, marketing, publicity; ads, advertisements
advice: guidance, counsel, recommendations, suggestions, tips
advisable: wise, sensible, recommended, prudent
advise: recommend, suggest, urge; counsel, guide; inform, notify, tell
advised: recommended, encouraged; informed
adviser: consultant, counselor, aide, mentor
advisor: consultant, counselor, mentor, aide
advisory: consultative; warning, alert, notice
advocacy: support, promotion, campaigning, lobbying
advocate: support, promote, recommend, champion; supporter, proponent, campaigner; lawyer, counsel
aerial: airborne, overhead; antenna
aerodrome: airfield, airport, airstrip
aesthetic: artistic, visual; style, look
afar: far away, far off, a distance
affair: matter, business, concern; event, occasion; fling, relationship
affairs: matters, business, concerns, dealings
affect: influence, impact, have an effect on, alter; move, touch, upset; afflict, strike, hit; feign, put on
affected: impacted, hit, stricken; artificial, pretentious
affecting: moving, touching, poignant
affection: fondness, love, warmth, tenderness
affectionate: loving, fond, warm, tender
affectionately: fondly, lovingly, tenderly, warmly
affiliate: partner, associate, branch, subsidiary; ally, align
affiliation: association, connection, membership, link
affinity: liking, fondness, attraction; rapport, bond; similarity, resemblance
affirm: confirm, assert, declare; uphold, support
affirmation: confirmation, assertion, declaration; validation, approval
afflict: affect, trouble, plague
afflicted: affected, stricken, suffering
affliction: illness, ailment, disorder; suffering, hardship, misfortune
affluent: wealthy, rich, prosperous, well-off
afford: pay for, manage, spare; provide, give, offer, allow
affordable: inexpensive, reasonably priced, low-cost, cheap, economical
afield: away, abroad
afloat: floating, above water; solvent, in business
aforementioned: above-mentioned, above, said, aforesaid
afraid: scared, frightened, fearful, terrified; worried, anxious; reluctant, hesitant; sorry
afresh: anew, again, from scratch
after: following, subsequent to; once, when; afterwards, later; behind; afterward
after all: ultimately, in the end; besides
after that: then, afterward, next
afterglow: glow, lingering glow
afterlife: life after death, hereafter, next world
aftermath: wake, consequences, aftereffects, fallout
afterthought: late addition, secondary concern
afterward: later, then, subsequently; after that
afterwards: later, after that, then, subsequently
again: once more, another time, one more time, anew; once again
again and again: repeatedly, over and over, time after time
against: opposed to, in opposition to, contrary to; versus; touching
age: era, period, epoch, time; old age, maturity; grow old, get older, mature
age-old: ancient, long-standing, time-honored
aged: elderly, old; matured, mature
ageing: elderly, older, old; growing old
agency: organization, bureau, department, body; firm, company; autonomy, control, power
agenda: schedule, programme, plan; motive, aim
agent: representative, broker, intermediary; spy, operative, officer; substance; cause, force
aggravate: worsen, exacerbate, inflame; annoy, irritate
aggregate: total, combined, overall; sum; combine, collect
aggression: hostility, violence, belligerence
aggressive: hostile, violent, belligerent; forceful, assertive, bold
aggressively: forcefully, vigorously, assertively; violently, belligerently
aggressor: attacker, assailant, invader
agile: nimble, lithe; flexible, adaptable
agility: nimbleness, dexterity, quickness; flexibility
aging: elderly, older; getting older; maturing
agitate: upset, disturb, unsettle; stir, shake; campaign
ago: back, earlier, in the past
agonize: worry, fret, brood, struggle
agonizingly: painfully, excruciatingly, unbearably
agony: pain, anguish, torment, suffering
agree: concur, see eye to eye; consent, assent; accept, acknowledge, admit; settle, decide, arrange; match, correspond, tally
agree to: accept, consent to, approve
agree with: concur with, side with; match, correspond to; suit
agreeably: pleasantly, enjoyably; amiably
agreed: settled, arranged, accepted
agreement: deal, contract, arrangement, pact, accord; consensus, harmony; consent, approval; consistency, correspondence
agricultural: farming, farm, agrarian
agriculture: farming
aground: stranded, beached, ashore
ahead: in front, forward, onward; in advance, beforehand, early; to come, in store; in the lead, winning
ahead of: before, prior to; in front of
ahead of time: in advance, beforehand, early
aid: help, assistance, support, relief; assist, facilitate, promote; tool, device
aide: assistant, adviser, helper
ail: trouble, afflict, bother
ailment: illness, condition, complaint, disorder
aim: goal, objective, purpose, intention, target; intend, seek, try, plan, strive; point, direct
aim at: target, direct at, point at
aim for: target, strive for, pursue, work toward; seek
aimlessly: without purpose, idly, randomly
air: atmosphere, sky; broadcast, show, screen; appearance, manner, aura; voice, express; ventilate
airborne: in the air, flying, aloft; windborne
aircraft: plane, airplane, jet
airfare: fare, ticket price, flight cost
airfield: airstrip, aerodrome
airflow: air circulation, ventilation, airstream
airlift: fly, transport by air
airline: carrier, air carrier
airliner: passenger plane, plane, aircraft, jet
airplane: plane, aircraft, jet
airport: airfield, air terminal
airspace: skies
airstrip: runway, landing strip, airfield
airtight: sealed, hermetic; watertight, flawless, irrefutable
airy: spacious, well-ventilated, open; light, delicate; casual
aisle: passage, walkway, gangway, corridor
ajar: slightly open, half open
akin: similar, comparable, related
alarm: alert, warning, siren, signal; fear, panic, concern, anxiety; frighten, worry, scare, startle
alarmed: worried, frightened, concerned, startled
alarming: worrying, disturbing, frightening, troubling
alarmingly: worryingly, disturbingly, frighteningly, shockingly
albeit: though, although, even if
album: record, recording, release; scrapbook, collection
alcohol: liquor, drink, booze, spirits; ethanol
alcoholic: intoxicating; problem drinker, heavy drinker
ale: beer, brew
alert: warn, notify, inform; warning, alarm, notification; watchful, vigilant, attentive; awake, sharp
alertness: attentiveness, vigilance, awareness, wakefulness
alfresco: outdoor, open-air; outdoors, outside
algorithm: procedure, method, formula, routine
algorithmic: computational, automated, rule-based
alibi: excuse, defense, cover story
alien: foreign, unfamiliar, strange; extraterrestrial; foreigner
alienate: estrange, drive away, antagonize, isolate
alienation: isolation, estrangement, detachment
alight: on fire, burning, ablaze; get off, disembark; land
align: line up, straighten; match, agree, fit, coordinate; ally, side
aligned: in line, consistent; allied
alignment: arrangement, positioning; agreement, consistency; alliance
alike: similar, the same, comparable; equally, similarly
alimony: spousal support, maintenance
alive: living, live, breathing; active, in existence, surviving; lively, animated, energetic; teeming, buzzing
all: every, the whole of; everything; completely, entirely; each; everyone; totally, wholly
all along: the whole time, from the start
all at once: suddenly, abruptly; simultaneously, all together
all but: almost, nearly, virtually; all except
all in all: overall, on the whole, all things considered
all of a sudden: suddenly, abruptly, unexpectedly
all over: throughout, across, everywhere; finished
all right: okay, fine, acceptable
all the same: nevertheless, still, even so
all the time: constantly, always, continually
all-around: versatile, well-rounded; overall, general
all-encompassing: comprehensive, all-inclusive, all-embracing, sweeping
all-time: record, unsurpassed, historic
allegation: accusation, claim, charge
allege: claim, assert, contend, maintain
alleged: supposed, suspected, purported, reported
allegedly: reportedly, supposedly, purportedly
allegiance: loyalty, fidelity, devotion
allegory: parable, fable, metaphor
allergic: hypersensitive, sensitive; averse
allergy: sensitivity, allergic reaction
alleviate: ease, relieve, reduce, lessen
alleviation: relief, easing, reduction, mitigation
alley: alleyway, lane, passage, backstreet
alleyway: alley, passage, lane
alliance: partnership, coalition, union, pact
alligator: gator
allocate: assign, allot, distribute, set aside, earmark
allocation: distribution, assignment; share, allotment, quota
allotment: plot, garden plot; allocation, share, quota
allotted: allocated, assigned, designated
allow: let, permit, authorize; enable; set aside, allocate, allot; admit, concede
allow for: take into account, factor in, consider; permit, enable; plan for
allowance: allocation, quota, limit; pocket money, stipend
alloy: blend, mixture, amalgam
allude: refer, hint
allure: appeal, attraction, charm, draw
ally: partner, supporter, friend; align, unite
almost: nearly, practically, virtually; just about
alone: on one's own, by oneself, unaccompanied, solo; lonely, isolated, solitary; unaided, single-handedly, independently; only, solely
along: down, alongside; onward, forward; beside; on
along with: together with, as well as, in addition to
alongside: beside, next to; along with, together with
aloof: distant, detached, standoffish, remote
aloofness: detachment, distance, reserve, coldness
aloud: out loud, audibly
alphabet: script, letters, writing system
alphabetically: in alphabetical order
already: by now, previously, by then; so soon
alright: okay, fine, acceptable; safe, well
also: additionally, too, as well, in addition, furthermore
alt: alternative, alternate
altar: shrine, communion table
alter: change, modify, adjust, amend, transform; tailor
alteration: change, modification, adjustment, amendment
altered: changed, modified, adjusted, revised
alternate: take turns, rotate, switch; alternative, other, different; every other; substitute
alternative: option, choice, possibility; substitute, replacement; other, different, alternate; unconventional, unorthodox
although: though, even though, while; but
altitude: height, elevation
altogether: completely, entirely, totally; in total, in all; overall
altruism: selflessness, unselfishness, generosity, benevolence
always: constantly, consistently, invariably, at all times; forever; every time, all the time; permanently
amalgamate: merge, combine, unite, blend
amalgamation: combination, blend, mixture; merger, union
amass: accumulate, gather, collect, build up
amateur: nonprofessional, hobbyist; beginner, novice; unskilled
amaze: astonish, astound, surprise, stun, impress
amazed: astonished, astounded, surprised, stunned
amazement: astonishment, wonder, surprise, awe
amazing: incredible, astonishing, remarkable; wonderful, fantastic
amazingly: surprisingly, astonishingly, incredibly, remarkably
ambassador: envoy, diplomat; representative, advocate
amber: golden, yellow-orange
ambiance: atmosphere, mood, feel, vibe
ambience: atmosphere, mood, feel, vibe
ambiguity: vagueness, uncertainty, lack of clarity
ambiguous: unclear, vague, equivocal, uncertain
ambition: goal, aim, aspiration, dream; drive, determination
ambitious: driven, aspiring, determined; bold, challenging, grand
amble: stroll, saunter, wander, walk
ambulance: emergency vehicle
ambush: surprise attack, trap; waylay, attack, surprise
ameliorate: improve, ease, alleviate, mitigate
amend: revise, change, modify, alter, correct
amended: revised, modified
amendment: change, revision, alteration, modification
amenities: facilities, services, conveniences, comforts
amenity: facility, service, convenience
amicably: cordially, peacefully, on good terms
amid: among, in the middle of, surrounded by; during
amidst: among, in the middle of, surrounded by; during
amiss: wrong, awry, out of order
ammunition: ammo, bullets, munitions; evidence, material
amnesty: pardon, reprieve
among: amid, surrounded by; between; one of
amongst: amid, surrounded by; between
amount: quantity, volume, level; sum, total, figure; degree, extent; add up, come
amount to: total, add up to, come to; constitute, equal
amp: amplifier; ampere
ample: plenty of, abundant, plentiful, sufficient; spacious, generous
amplifier: amp, booster
amplify: increase, boost, intensify, magnify; expand on
amuse: entertain, delight; occupy
amused: entertained, tickled
amusement: entertainment, fun, enjoyment, mirth; pastime, diversion
amusing: funny, entertaining, humorous, comical
anaesthetic: numbing agent, painkiller
anaesthetist: anesthesiologist
analog: equivalent, counterpart, parallel; non-digital
analogy: comparison, parallel, metaphor
analyse: examine, study, evaluate, investigate
analysis: examination, study, assessment, evaluation, review; breakdown, interpretation
analyst: expert, researcher, commentator
analytical: logical, systematic, methodical, investigative
analyze: examine, study, evaluate, assess
ancestor: forebear, forefather; forerunner, predecessor
ancestral: hereditary, inherited, family
ancestry: descent, lineage, heritage, origins
anchor: secure, fix, moor; presenter, host, newscaster; mainstay
ancient: age-old, very old, early, antique; antiquated, archaic, outdated
and: as well as, along with, plus
and so on: and so forth, et cetera, and the like
android: robot, humanoid
anecdote: story, tale, account
anesthesia: sedation, numbing
anesthetic: numbing agent, painkiller; numbing
anew: again, afresh, once more
angel: spirit; saint, darling
anger: rage, fury, outrage, annoyance; enrage, infuriate, annoy
angle: perspective, viewpoint, approach; slant, slope; corner; tilt
angler: fisherman, fisher
angrily: furiously, crossly, irately, indignantly
angry: furious, mad, annoyed, irate, cross; heated; inflamed
anguish: agony, distress, torment, suffering
angular: sharp-edged, pointed; bony, gaunt
animal: creature, beast; brute, monster
animate: enliven, bring to life, energize; living, alive
animated: lively, spirited, energetic; cartoon
animation: cartoon; liveliness, energy
anime: japanese animation
animosity: hostility, ill will, hatred, antagonism
annals: records, history, chronicles
annex: seize, take over, incorporate; extension, wing; appendix
annotate: add notes to, comment on, mark up, label
annotation: note, comment, commentary; labeling
announce: declare, reveal, make public, report, state
announced: declared, stated
announcement: statement, declaration, notice
announcer: presenter, broadcaster, commentator, host
annoy: irritate, bother, irk, exasperate
annoyance: irritation, exasperation, displeasure; nuisance, bother
annoyed: irritated, cross, exasperated, displeased
annoying: irritating, frustrating, bothersome, exasperating
annual: yearly, once-a-year; year-long
annually: every year, yearly, each year, once a year, per year
annuity: annual payment, yearly income
annulment: invalidation, nullification, cancellation, dissolution
anoint: consecrate, bless; appoint, choose, name; rub, smear
anomaly: irregularity, oddity, abnormality, exception
anonymity: namelessness, obscurity, privacy
anonymous: unnamed, unidentified, nameless, unknown; nondescript
anonymously: namelessly, incognito, without being named
another: one more, an additional, a further; a different; an extra; some other
answer: reply, response; reply to, respond to, respond; solution, explanation, remedy; pick up; meet, satisfy
answerable: accountable, responsible, liable
antagonist: opponent, adversary, enemy; villain; blocker
antagonistic: hostile, unfriendly, opposed, adversarial
antenna: aerial; feeler
anterior: front, forward; earlier, prior
anthem: song, hymn
anthology: collection, compilation, selection
anti: against, opposed to
antibiotic: antibacterial, antimicrobial
antibody: immunoglobulin
anticipate: expect, predict, foresee, forecast; look forward to, await; prepare for, preempt
anticipated: expected, predicted; awaited
anticipation: expectation, expectancy; excitement, eagerness
anticoagulant: blood thinner
antidote: remedy, cure, countermeasure
antiquate: outdate, make obsolete
antique: old, vintage, period; collectible, relic
antisocial: unsociable, unfriendly, withdrawn; disruptive, disorderly
antler: horn
anxiety: worry, concern, unease, nervousness, apprehension
anxious: worried, nervous, uneasy, concerned; eager, keen
anxiously: nervously, worriedly, uneasily; eagerly
any: some; every, each; whichever, whatever; at all
anybody: anyone, any person
anymore: any longer, nowadays, these days
anyone: anybody, any person
anyway: regardless, in any case, anyhow, nevertheless; all the same; besides
anywhere: anyplace, in any place; wherever
apart: separately, independently; separated, distant; aside, away; to pieces, to bits
apart from: except for, aside from, other than; besides, in addition to
apartment: flat, unit, residence, home
apathy: indifference, lack of interest, unconcern, lethargy
ape: primate; imitate, copy, mimic
aperture: opening, hole, gap
aphid: greenfly, plant louse
apiece: each
apocalypse: end of the world, doomsday; catastrophe, cataclysm
apologetic: sorry, contrite, remorseful, regretful
apologise: say sorry, express regret
apologize: say sorry, express regret
apology: expression of regret; excuse
apostle: disciple; advocate, champion, proponent
appall: horrify, shock, dismay, disgust
apparatus: equipment, device, gear; system, structure
apparel: clothing, clothes, garments, attire
apparent: obvious, clear, evident, noticeable; seeming, ostensible
apparently: seemingly, evidently, reportedly, it seems
appeal: attraction, charm, allure; request, plea, call; ask, plead, beg; attract, interest; challenge, contest; campaign, drive
appealing: attractive, inviting, tempting, engaging; pleading
appear: seem, look; emerge, show up, turn up, surface; perform, feature, star; be published, come out
appearance: look, looks, image; impression, semblance, air; arrival, emergence; performance, showing, presence
appendix: supplement, addendum, annex
appetite: hunger; desire, craving, taste
appetizer: starter, first course, hors d'oeuvre
applaud: clap, cheer; praise, commend, welcome
applause: clapping, ovation; praise, acclaim
appliance: device, machine, gadget
applicability: relevance, suitability, usefulness
applicable: relevant, appropriate, pertinent, valid
applicant: candidate, job seeker, claimant
application: request, submission, claim; app, program, software; use, implementation; effort, dedication
applied: practical, hands-on
apply: use, employ, implement, put into practice; put in, register, sign up; be relevant, hold, pertain; put on, spread, rub in; exert; impose, enforce; devote, dedicate
apply for: request, seek, put in for
appoint: name, select, designate, hire
appointed: designated, chosen, agreed; furnished
appointment: meeting, engagement, consultation, booking; selection, nomination, designation; position, post, job
appraisal: assessment, evaluation, review; valuation
appraise: assess, evaluate, judge; value
appreciate: value, be grateful for, welcome; enjoy, admire, cherish; understand, recognize, realize; gain value, rise, increase
appreciated: valued, welcome, recognized
appreciation: gratitude, thanks; understanding, recognition; admiration, enjoyment; increase
appreciative: grateful, thankful; admiring, enthusiastic
apprehend: arrest, catch, capture; understand, grasp
apprehension: anxiety, unease, worry, dread; arrest, capture
apprentice: trainee, learner, novice
apprenticeship: traineeship, training
approach: method, strategy, way, technique; near, come near, move toward, draw near; tackle, handle, address, deal with; contact, reach out to; arrival, coming; access, entrance; overture, proposal
approachable: friendly, welcoming, accessible, easygoing
approaching: coming, upcoming, imminent, oncoming; nearly
appropriate: suitable, proper, fitting, right, apt; seize, take, commandeer; allocate, earmark, set aside
appropriately: suitably, properly, fittingly, correctly
approval: permission, consent, authorization, agreement; support, praise, acceptance, endorsement
approve: authorize, accept, endorse, pass, ratify; agree, be in favor
approved: authorized, accepted, endorsed, sanctioned
approximate: rough, estimated; estimate; resemble, come close to
approximately: about, roughly, around
approximation: estimate, rough calculation; likeness
apron: pinafore
apt: fitting, appropriate, suitable; likely, prone, inclined
aptitude: talent, ability, gift, flair
aquarium: fish tank, tank
aquatic: water, water-dwelling, underwater
aqueduct: water channel, conduit
arbitrarily: randomly, at random, capriciously, without reason
arbitrary: random, capricious, unjustified; despotic
arbitration: adjudication, dispute resolution
arbitrator: arbiter, adjudicator, judge, referee
arc: curve, arch, bend; trajectory, storyline
arcade: gallery, colonnade, covered walkway
arcane: obscure, esoteric, mysterious
arch: archway, vault; curve, bend, arc
archer: bowman
archetype: model, prototype, epitome, classic example
archipelago: island chain, island group
architect: designer, planner; creator, mastermind
architectural: structural, design
architecture: design, structure, construction, framework
archive: records, collection, repository; store, file
archives: records, files, annals
archivist: record keeper, curator
arduous: difficult, strenuous, grueling, laborious
area: region, district, zone, neighbourhood; space, place, section; field, subject, domain, sphere; size, extent
arena: stadium, venue; field, sphere, realm
arguably: possibly, perhaps, probably
argue: claim, contend, maintain, assert; quarrel, fight, bicker, disagree; debate, dispute
argument: dispute, quarrel, disagreement, row, fight; case, reasoning, claim, point
arid: dry, parched, barren
arise: emerge, come up, occur, appear; result, stem; get up
aristocratic: noble, upper-class, patrician
arithmetic: math, calculation, sums
ark: boat, vessel; chest
arm: limb; branch, division, wing; equip, supply, provide; weapon; activate
armchair: easy chair, chair
armed: carrying weapons; equipped, prepared; military
armistice: truce, ceasefire
armor: protection, shielding, plating
armour: protection, plating, shielding
arms: weapons, weaponry, armaments
army: military, troops, armed forces, soldiers; host, horde, multitude
aroma: smell, scent, fragrance
aromatic: fragrant, scented, perfumed
around: about, approximately, roughly; surrounding; throughout; nearby; round; across, all over; near, close by; present, available
arousal: excitement, stimulation; alertness, awakening
arouse: provoke, stir, spark, awaken; excite, stimulate
arrange: organize, plan, schedule, set up; order, position, lay out, sort; agree, settle; adapt, orchestrate
arranged: organized, planned, agreed; ordered
arrangement: agreement, deal; plan, preparation; layout, order, display
array: range, variety, selection, collection; arrangement; arrange
arrears: debt, overdue payments, back payments
arrest: detain, apprehend, take into custody, capture; detention, apprehension; stop, halt, check
arrival: coming, appearance, entrance; advent, emergence, introduction; newcomer
arrive: come, turn up, show up, get there, appear; land, get in
arrogance: conceit, pride, haughtiness, self-importance
arrogant: conceited, haughty, self-important, overbearing
arrow: pointer, marker; shaft, bolt
arsenal: armory, stockpile, weapons; array, collection
arson: fire-setting, fire-raising
art: artwork, fine art; skill, craft, technique, knack
artery: blood vessel; main road, thoroughfare
article: piece, story, report, paper, essay; item, object, thing; clause, section, provision
articulate: express, voice, put into words; eloquent, well-spoken; pronounce
articulation: expression, statement; pronunciation, enunciation; joint
artifact: object, relic, item
artificial: synthetic, man-made, fake, imitation; contrived, forced, unnatural
artificially: synthetically; unnaturally, falsely
artillery: heavy guns, cannon, ordnance
artisan: craftsperson, craftsman, maker; handcrafted
artist: painter, creator; performer, entertainer, musician
artistic: creative, imaginative; aesthetic, tasteful
artistry: skill, craftsmanship, creativity, flair
arts: humanities; culture
artwork: art, work of art, piece; illustrations, graphics
as: because, since; while, when; like
as a result: consequently, therefore, because of this
as a rule: generally, usually, normally
as a whole: overall, in general, collectively
as for: regarding, as regards, with regard to
as if: as though, like
as long as: provided that, so long as, if
as of: starting, from, beginning
as opposed to: rather than, instead of, in contrast to
as soon as: once, the moment, immediately after
as though: as if, like
as to: about, regarding, concerning
as usual: as always, as ever, as normal
as well: too, also, in addition
as well as: along with, in addition to, and
as yet: so far, until now, thus far
ascend: climb, go up, rise, mount
ascent: climb, rise; slope
ascertain: determine, find out, establish, discover
ascribe: attribute, credit, assign, put down
ash: cinders, embers
ashamed: embarrassed, guilty, remorseful, sorry
ashen: pale, pallid, gray, white
ashore: on land, to shore
aside: to one side, to the side, away; apart; in reserve; digression, passing remark
aside from: apart from, except for, besides, other than
ask: inquire, question, query; request, call on, urge; invite; pose, put, raise; demand, expect
ask for: request, seek, call for; invite, court
asleep: sleeping, dozing, napping; numb
aspect: feature, part, element, facet, side; appearance, look
asphalt: tarmac, blacktop, pavement
aspiration: ambition, hope, goal, dream
aspire: aim, hope, strive, seek
assailant: attacker, aggressor
assassin: killer, murderer, hit man
assassinate: murder, kill, slay
assassination: murder, killing, slaying
assault: attack, onslaught, offensive; beat up
assemble: gather, meet, collect, bring together; build, put together, construct
assembly: meeting, gathering; legislature, council; construction, building
assent: agreement, approval, consent; agree, accede
assert: claim, state, declare, maintain; exercise, establish
assertion: claim, statement, declaration, contention
assertive: confident, forceful, self-assured, firm
assess: evaluate, judge, gauge, appraise, review; estimate, calculate, value
assessment: evaluation, appraisal, analysis, judgment; test, exam
assessor: evaluator, appraiser, examiner
asset: advantage, benefit, strength; resource, holding, possession, property
assets: property, holdings, resources, possessions
assign: give, allocate, allot; appoint, designate; attribute
assigned: allocated, designated, allotted, appointed
assignment: task, job, project, mission, homework; allocation
assimilate: absorb, take in, digest; integrate, blend in, adapt
assimilation: integration, absorption, incorporation
assist: help, aid, support; facilitate
assistance: help, support, aid, backing
assistant: helper, aide; deputy; clerk
assisted: aided, supported
assistive: adaptive, supportive
associate: link, connect, relate, identify; colleague, partner, coworker; mix, socialize, mingle
association: organization, society, group, club; connection, link, relationship; partnership; connotation
assort: sort, classify, group
assortment: variety, selection, mix, range
assume: presume, suppose, believe, expect; take on, accept, shoulder, undertake; adopt, acquire; take, seize
assumed: presumed, supposed; false, fictitious
assuming: if, supposing, provided
assumption: belief, presumption, supposition, premise
assurance: promise, guarantee, pledge; confidence, certainty
assure: promise, reassure, convince; guarantee, ensure
assured: confident, self-confident, poised; certain, guaranteed
asterisk: star
asteroid: space rock, minor planet
astonish: amaze, astound, surprise, stun
astonished: amazed, astounded, stunned, surprised
astonishing: amazing, astounding, remarkable, stunning
astonishingly: amazingly, surprisingly, remarkably, incredibly
astonishment: amazement, surprise, wonder
astound: amaze, astonish, stun
astray: off course, off track; wrong, awry
astronaut: space traveler, cosmonaut
astronomer: stargazer
astronomical: enormous, huge, immense, exorbitant; celestial
astute: shrewd, sharp, perceptive, clever, canny
asylum: refuge, sanctuary, protection; psychiatric hospital
asymptomatic: symptom-free, symptomless
at all: whatsoever, in any way, in the least
at all times: always, constantly, continuously
at any rate: in any case, anyway, at least
at first: initially, originally, in the beginning
at hand: nearby, available, within reach; in question; imminent
at last: finally, eventually, in the end
at least: no less than, at a minimum; at any rate, if nothing else
at length: in detail, in depth, extensively; eventually
at most: no more than, at the maximum
at once: immediately, right away, instantly; simultaneously, together
at present: currently, now, at the moment
at random: randomly, arbitrarily
at risk: in danger, threatened, vulnerable
at stake: at risk, on the line, in jeopardy
at the moment: currently, right now, at present
at the outset: at the start, at the beginning, initially
at this point: now, at this stage, at this time
at times: sometimes, occasionally, now and then
athlete: sportsperson, competitor, player
athletic: fit, sporty, muscular; sporting, sports
athletics: track and field; sports
atlas: book of maps
atm: cash machine, cash dispenser, cashpoint
atmosphere: mood, ambience, feel, environment, climate; air, sky
atmospheric: evocative, moody; air
atom: particle; bit, shred
atomic: nuclear
atonement: amends, penance, reparation, expiation
atop: on top of, on, upon
atrocity: outrage, horror, act of cruelty, crime
attach: fasten, fix, connect, join, affix; include, enclose, append; assign, give, attribute
attache: diplomat, envoy
attached: connected, fastened, joined; enclosed; devoted, close
attachment: bond, affection, fondness; accessory, fitting; attached file, enclosure
attack: assault, strike, raid, offensive; invade, set upon; criticize, condemn, denounce; criticism; bout, fit, episode; tackle
attacker: assailant, aggressor
attain: achieve, reach, gain, obtain
attainable: achievable, reachable, feasible, realistic
attempt: try, seek, endeavor, strive; effort, bid, go, shot; tackle, undertake
attempted: unsuccessful, failed
attend: go to, be present at, come to, take part in; see, tend; look after, care for; accompany
attend to: deal with, see to, take care of, handle
attendance: presence, participation; turnout, audience
attendant: assistant, steward, aide; accompanying, associated
attended: staffed, supervised; accompanied
attendee: participant, guest, delegate
attention: focus, concentration; notice, interest, consideration, awareness; care, treatment; publicity, scrutiny
attentive: alert, observant, focused; considerate, caring
attentively: carefully, closely, intently
attentiveness: attention, alertness, concentration; thoughtfulness, consideration
attest: testify, confirm, certify, vouch
attic: loft, garret
attire: clothing, clothes, dress, outfit
attitude: outlook, approach, view, stance, mindset
attorney: lawyer, counsel, solicitor
attract: draw, bring in, lure, entice; appeal to, interest; receive, generate
attraction: appeal, allure, charm, pull; sight, draw, point of interest; desire, interest, chemistry
attractive: good-looking, beautiful, pretty, handsome; appealing, tempting
attribute: ascribe, credit, assign, put down; quality, characteristic, trait, feature, property
attune: adjust, adapt, accustom, tune
aubergine: eggplant
auburn: reddish-brown, chestnut
auction: sale, public sale; sell, sell off
audacious: bold, daring, fearless; brazen, impudent
audacity: nerve, gall, cheek; boldness, daring
audible: perceptible, discernible, clear
audibly: aloud, out loud
audience: viewers, listeners, spectators, crowd; readers, readership, public; meeting, hearing
audio: sound
audit: inspection, review, examination; inspect, examine, check
audition: tryout, trial; try out
auditor: examiner, inspector, accountant
auditorium: hall, theatre, concert hall
auditory: aural, hearing, acoustic
augment: increase, supplement, boost, enhance, expand
aunt: auntie
aura: air, atmosphere, feeling; glow
aurora: polar lights; dawn
authentic: genuine, real, true; accurate, faithful
authentication: verification, validation, confirmation
authenticator: verifier
authenticity: genuineness, validity, legitimacy; sincerity
author: writer, novelist; creator, originator, architect; write, compose, pen
authorise: approve, permit, allow, sanction; empower
authorised: approved, official, permitted, licensed
authoritarian: dictatorial, autocratic, repressive, strict; autocrat
authorities: officials, government, police
authority: power, control, right, jurisdiction; agency, body, administration, official; expert, specialist; permission, authorization; credibility, weight
authorization: permission, approval, consent, clearance
authorize: approve, permit, allow, sanction, empower
authorized: approved, permitted, official, licensed
autistic: on the spectrum
auto: car, automobile; automatic
autograph: signature; sign
automate: mechanize, computerize
automated: automatic, computerized, mechanized
automatic: automated, self-operating; instinctive, involuntary; inevitable
automatically: by itself, by default, mechanically; instinctively, involuntarily, without thinking; necessarily, inevitably
automation: mechanization, computerization
automaton: robot, machine, android
automobile: car, vehicle, motor vehicle
automotive: car, auto, motor
autonomous: independent, self-governing; self-driving, driverless
autonomy: independence, freedom, self-government, self-rule
autumn: fall
auxiliary: supplementary, additional, backup, secondary; helper, assistant
avail: use, benefit, effect; help
availability: accessibility, supply
available: obtainable, accessible, on offer, on hand; free, unoccupied, vacant
avalanche: snowslide; flood, deluge, torrent
avant-garde: experimental, innovative, cutting-edge; vanguard
avarice: greed, greediness, covetousness
avenge: take revenge for, get even for, repay
avenue: street, road, boulevard; route, path, way, option
average: typical, ordinary, normal, usual, standard; mean, norm; mediocre, middling, unremarkable
averse: opposed, reluctant, unwilling, disinclined
avert: prevent, avoid, head off; turn away
avian: bird, birdlike
aviation: flying, flight, air travel
aviator: pilot, flier, airman
avid: keen, enthusiastic, eager, passionate
avoid: prevent, avert, escape; stay away from, steer clear of, shun; evade, dodge, sidestep; refrain from
avoidable: preventable, unnecessary, needless
avoidance: evasion, dodging; prevention
await: wait for, expect, anticipate
awake: conscious, up, alert; wake, wake up
awaken: wake, wake up, rouse; stir, arouse, spark
award: prize, honour, trophy, accolade; give, grant, present; payment, compensation
award-winning: prizewinning, acclaimed
aware: conscious, mindful, cognizant; informed, knowledgeable; alert
awareness: understanding, knowledge, consciousness, recognition, realization
away: off; absent, gone, out, elsewhere; distant; aside
awe: wonder, amazement, reverence; amaze, impress
awe-inspiring: breathtaking, magnificent, stunning, impressive
awesome: amazing, great, fantastic, wonderful; breathtaking, awe-inspiring
awful: terrible, dreadful, horrible, appalling
awfully: very, terribly, extremely; badly
awkward: uncomfortable, embarrassing; clumsy, ungainly; difficult, inconvenient
awning: canopy, sunshade
awry: wrong, amiss; askew, crooked
axe: hatchet; cut, cancel, scrap; dismiss
axiom: principle, postulate, maxim, truism
axis: center line, pivot; alliance
axle: shaft, spindle
azure: blue, sky-blue
baby: infant, newborn, child, little one; darling, honey, sweetheart; young, miniature, tiny; pamper, coddle, spoil
babysitter: sitter, childminder
babysitting: childcare, childminding
bachelor: single man, unmarried man
back: rear, reverse; support, endorse, favor; fund, finance, sponsor; backward, in reverse; ago, earlier; in return; spine, backbone; hind
back and forth: to and fro, backward and forward
back away: retreat, step back, pull back
back down: give in, yield, concede, relent
back off: retreat, withdraw; ease off, let up
back out: withdraw, pull out; renege
back then: at the time, in those days
back up: support, confirm, corroborate; copy, save; reverse
backache: back pain
backbench: rank-and-file
backbone: foundation, mainstay, core; spine; courage, resolve
backdate: antedate
backdrop: background, setting, context
backed: supported, funded, sponsored
backer: supporter, sponsor, investor, patron
backfire: go wrong, misfire, boomerang
background: history, experience, training; upbringing, origins, heritage; context, circumstances, setting; backdrop, distance
backing: support, endorsement, approval; funding, sponsorship
backlash: outcry, hostile reaction, pushback
backlog: accumulation, buildup, pileup
backpack: rucksack, knapsack, pack
backpacker: hiker, traveler, trekker
backstage: behind the scenes, offstage
backup: copy, duplicate; support, help, reinforcements; spare, reserve
backward: back, in reverse, rearward; regressive, underdeveloped
backwards: in reverse, back, rearward; back to front
backwater: backwoods, remote place, hinterland
backyard: yard, back garden, garden
bacteria: germs, microbes, microorganisms
bacterial: microbial
bacterium: microbe, germ, microorganism
bad: poor, terrible, awful, inferior; unpleasant, nasty; harmful, damaging, unhealthy; serious, severe; wicked, evil, wrong; naughty; rotten, spoiled; guilty, sorry; injured, sore
bad-tempered: irritable, grumpy, cranky, ill-tempered
badge: emblem, insignia, pin, tag; mark, sign, symbol
badger: pester, nag, hound, harass
badly: poorly, inadequately, incorrectly; seriously, severely, gravely; desperately, greatly, very much
baffle: puzzle, confuse, perplex, bewilder, mystify
baffled: puzzled, confused, bewildered, perplexed, mystified
bag: sack, pouch; handbag, purse; suitcase, case; get, secure, land, grab; pack
baggage: luggage, bags, suitcases; burden
baggy: loose, loose-fitting, oversized
bail: bond, surety; leave, back out; scoop
bail out: rescue, save; escape, pull out
bait: lure, enticement; taunt, provoke, goad
bake: cook, make; swelter, scorch
baked: oven-cooked, roasted
bakery: bakeshop, baker's, patisserie
baking: scorching, sweltering, boiling
balance: equilibrium, stability, steadiness; harmony, proportion; remainder, rest; offset, even out, counteract; weigh, compare; juggle, reconcile; steady, poise
balance out: even out, offset, cancel out
balanced: fair, impartial, even-handed; stable, even; well-rounded
balcony: terrace; gallery, upper circle
bald: hairless, bare; blunt, plain, stark
bale: bundle
ball: sphere, globe, orb; dance, gala; wad, lump
ballad: song, folk song, love song
ballast: weight, counterweight, stabilizer
ballet: classical dance
balloon: swell, soar, expand, mushroom
balloonist: balloon pilot
ballot: vote, poll, election; voting paper
ballpark: stadium, baseball field; approximate, rough; range
ballpoint: pen, biro
ballroom: dance hall
balm: ointment, salve, lotion; comfort, relief
balmy: mild, warm, pleasant
ban: prohibit, forbid, outlaw; bar, exclude; prohibition, embargo, restriction
band: group, ensemble; strip, stripe, belt, ring, loop; gang, party, troop; range, bracket; unite, join
bandage: dressing, gauze; dress, bind, wrap
bandit: robber, outlaw, thief, brigand
bandwidth: capacity, throughput; frequency range
bang: hit, slam, pound, bump; boom, crash, thud
banish: exile, expel, cast out; dispel, drive away, eliminate
banishment: exile, expulsion, deportation
banister: handrail, railing, rail
bank: lender, financial institution; shore, edge, side, embankment; store, reserve, stock; deposit, save; mound, pile; row, array; tilt
bank on: rely on, count on, depend on
banker: financier
banknote: note, bill
bankrupt: insolvent, broke, ruined; ruin
bankruptcy: insolvency, financial ruin
banned: prohibited, forbidden, outlawed, illegal; barred, excluded
banner: flag, sign, placard, streamer
banning: prohibition, outlawing
banquet: feast, formal dinner, dinner
bap: roll, bun
baptism: christening; initiation
baptize: christen; name
bar: pub, tavern, saloon; counter; rod, pole, rail; block, slab, piece; ban, prohibit, prevent, exclude; barrier, obstacle; standard, benchmark; except
barb: spike, thorn, hook; insult, jibe, dig
barbecue: grill; cookout
barbell: weight
barber: hairdresser
bare: naked, uncovered, exposed; empty, plain; basic, mere; reveal
barefoot: shoeless, without shoes
barely: hardly, scarcely, only just, narrowly
bargain: good deal, steal; deal, agreement; negotiate, haggle
bargaining: negotiation, haggling
barge: boat; push, shove, burst
bark: yap, woof, yelp; shout, snap, yell
barn: outbuilding, shed, farm building
baron: lord, nobleman; magnate, tycoon
baroque: ornate, elaborate, florid
barrack: garrison, quarters; heckle, jeer
barrage: flood, stream, onslaught; bombardment; dam
barred: banned, prohibited, excluded; blocked
barrel: cask, keg, drum; hurtle, race
barren: infertile, bare, desolate; unproductive, fruitless
barricade: barrier, roadblock, blockade; block, block off
barrier: obstacle, hurdle, impediment, obstruction; fence, barricade, wall
barring: except for, excluding, short of
barrister: lawyer, counsel, advocate, attorney
barter: trade, swap, exchange; haggle, bargain
base: bottom, foot, foundation, support; basis, core; headquarters, camp, station, centre; found, build, ground; locate, situate
based: located, situated, headquartered; founded, grounded, built
baseless: unfounded, groundless, unsubstantiated
baseline: starting point, benchmark, reference point, standard
basement: cellar
basic: fundamental, essential, key, core; simple, elementary, rudimentary, plain
basically: essentially, fundamentally, in essence, simply
basics: fundamentals, essentials, rudiments
basin: bowl, sink; valley, catchment, watershed
basis: foundation, base, starting point; grounds, reason, justification; footing
bask: lounge, laze, sunbathe; revel, delight, luxuriate
basket: hamper; hoop
bass: low, deep
baste: moisten, brush; tack, stitch
bat: club, stick; hit, swat; flutter
batch: group, set, lot, bunch
bath: tub, bathtub; soak, wash
bathe: wash, take a bath, clean; swim; flood, suffuse
bather: swimmer
bathhouse: public baths, baths
bathroom: restroom, toilet, washroom, lavatory
bathtub: bath, tub
baton: stick, rod; truncheon, club
batter: pound, beat, pummel, lash; mixture, mix; hitter, batsman
battered: worn, damaged, beat-up; beaten, abused
battery: cell, power pack; series, array, set; assault
batting: hitting; wadding, padding
battle: fight, clash, conflict, combat; struggle, contest, campaign; contend, wrestle
battlefield: battleground, field of battle, combat zone
battleground: battlefield, combat zone; arena
bay: cove, inlet, gulf; area, compartment, recess; howl
bazaar: market, marketplace; fair, sale
beach: shore, seaside, seashore, sand; strand, run aground
beacon: signal, light, flare; symbol, inspiration
bead: drop, droplet; pellet
beads: necklace; drops, droplets
beak: bill
beaker: cup, tumbler, glass
beam: ray, shaft; girder, joist; smile, grin; transmit, broadcast
bean: legume, pulse
bear: stand, tolerate, endure, put up with; carry, support, hold; shoulder, take on, accept; have, show, display; produce, yield; give birth to; turn, veer
bear in mind: remember, keep in mind, consider
bear out: confirm, support, corroborate
bearable: tolerable, endurable, manageable
beard: facial hair, whiskers
bearer: carrier, bringer; holder
bearing: relevance, influence, effect; manner, demeanor; direction, heading
beast: animal, creature; monster, brute
beat: defeat, overcome, outdo, surpass, top; hit, strike, batter, thrash; pound, throb, thump; whisk, whip; flap, flutter; rhythm, pulse, tempo; patrol, round; exhausted, worn out
beaten: defeated; whisked, whipped; battered
beating: thrashing, assault; defeat, drubbing
beau: boyfriend, sweetheart, suitor
beautiful: lovely, gorgeous, pretty, stunning, attractive; wonderful, splendid, superb
beautifully: wonderfully, exquisitely, elegantly, superbly
beauty: loveliness, attractiveness, good looks, splendor; advantage, appeal, attraction
because: since, as, given that
because of: due to, owing to, as a result of, on account of
beckon: signal, gesture, motion; call, attract, await
become: get, grow, turn; turn into, develop into, change into; suit, flatter
becoming: flattering, attractive; fitting, appropriate
bed: bunk, cot; plot, patch; bottom, floor; layer, base
bedchamber: bedroom
bedding: bedclothes, bed linen
bedrock: foundation, basis, cornerstone
bedroom: room, sleeping quarters
bedtime: time for bed, lights-out
beef: complaint, grievance
beef up: strengthen, reinforce, boost
beehive: hive
beekeeper: apiarist
beep: bleep, tone, ping; honk, toot
beer: ale, brew
beet: beetroot
beetle: bug, insect
beetroot: beet
before: prior to, ahead of; previously, earlier; in front of; in the past
before long: soon, shortly
beforehand: in advance, ahead of time, earlier, first
beg: plead, implore, ask, beseech; panhandle
beggar: panhandler, pauper
begging: panhandling; pleading
begin: start, commence, get underway; launch, initiate, open, embark on; arise, originate, emerge
begin with: start with, open with
beginner: novice, newcomer, learner
beginning: start, outset, onset, opening; origin, birth, dawn, inception
behave: act, conduct oneself; be good; work, function
behavior: conduct, actions, manner; functioning, operation
behaviour: conduct, actions, manner; performance
behind: at the back of, in back of; responsible for; supporting; late, trailing; beyond; after, following; behind schedule, overdue; underlying; backing; bottom, backside
behold: see, look at, witness, observe
beige: tan, fawn, sand
being: creature, entity, living thing; existence, life
belie: contradict, disprove; disguise, mask, conceal
belief: view, opinion, conviction, idea, notion; faith, trust, confidence; principle, creed, doctrine
believable: credible, plausible, convincing
believe: think, feel, suppose, reckon; trust, accept; have faith
believe in: have faith in, trust; support
believer: follower, adherent, worshipper; supporter, advocate
bell: chime, buzzer, doorbell
belle: beauty
belly: stomach, abdomen, tummy; underside
belong: fit, fit in, be at home; go, have a place
belonging: acceptance, inclusion, connection; possession
belongings: possessions, things, property, stuff
beloved: much-loved, cherished, dear, adored; sweetheart
below: under, beneath, underneath; less than, lower than; further down, later
belt: strap, band; zone, region, strip; hit
bench: seat, pew; workbench, worktable, counter; court, judiciary; sideline
benchmark: standard, yardstick, reference point, baseline; measure, compare
bend: curve, flex, twist; lean, stoop; turn, corner
bends: decompression sickness
beneath: under, below, underneath; unworthy of
benefactor: patron, donor, sponsor, supporter
benefic: beneficial, favorable
beneficence: generosity, kindness, charity, benevolence
beneficial: helpful, useful, advantageous, good, favorable
beneficiary: recipient, heir, inheritor
benefit: advantage, gain, plus, upside; help, aid, serve, assist; profit; perk, allowance, payment; good, sake; fundraiser
benevolent: kind, kindly, generous, charitable
benign: harmless, mild; kind, gentle, kindly; noncancerous
bent: crooked, curved, twisted; determined, set; inclination, tendency
bequeath: leave, hand down, pass on
bequest: legacy, inheritance, endowment, gift
bereave: deprive, rob
bereavement: loss, grief, mourning
berserk: wild, crazy, mad, frenzied
berth: bunk, bed; mooring, dock; place, spot
beside: next to, alongside, by
besides: apart from, in addition to, other than; moreover, also, anyway
besiege: surround, lay siege to, blockade; overwhelm, inundate
bespoke: custom, custom-made, tailor-made, made-to-measure
best: finest, greatest, top, leading; ideal, optimal, most suitable; closest, dearest; utmost, hardest
best-known: most famous, most celebrated, most familiar
best-loved: favorite, most popular, most beloved
best-selling: top-selling, popular, successful
bestow: give, grant, confer, award
bestseller: hit, top seller, blockbuster
bet: wager, gamble, stake; be sure; guess; option
beta: test version, trial version; prerelease
betray: double-cross, be disloyal to, sell out; reveal, give away
betrayal: treachery, disloyalty, breach of trust
betrayer: traitor, turncoat, backstabber
betrothal: engagement
better: superior, improved, finer, greater; preferable, more suitable, wiser; healthier, recovered, well; more effectively; improve, enhance; beat, surpass
betterment: improvement, advancement, benefit
betting: gambling, wagering
between: among, amid; separating; linking, connecting
beverage: drink, refreshment
bewilder: confuse, baffle, puzzle, perplex
bewildered: confused, puzzled, baffled, perplexed
bewilderment: confusion, puzzlement, bafflement
beyond: past, on the other side of; outside, above; after, later than; more than, over; apart from, besides; further; farther than
bias: prejudice, partiality, favoritism; tendency, leaning, slant; skew, influence, distort
biased: prejudiced, one-sided, partial, unfair
biblical: scriptural
bicker: squabble, argue, quarrel
bickering: squabbling, arguing, quarreling
bicycle: bike, cycle
bid: offer, tender, proposal; attempt, effort, try; propose; wish
bidder: prospective buyer, applicant
bidding: bids, tendering; command, request
biennial: two-yearly
big: large, huge, enormous, sizable, massive; major, important, significant, serious; older, elder; popular, successful; keen, enthusiastic
bigger: larger, greater; more important, more significant, more serious; older
bike: bicycle, cycle; motorcycle, motorbike; ride, pedal
bikers: motorcyclists, riders; cyclists
bilateral: two-sided, two-way, mutual
bilingual: dual-language, two-language
bill: invoice, check, tab, statement; legislation, measure, proposed law; charge; note, banknote; program, lineup; promote, advertise; beak
billboard: hoarding, advertising board
billed: charged, invoiced; advertised, promoted
billing: invoicing, charging
billionaire: tycoon, magnate
billow: swell, balloon, puff out; pour, roll; cloud, wave
bin: trash can, dustbin, wastebasket; container, box; throw away, discard, scrap
binary: two-part, dual, either-or; dichotomy
bind: tie, fasten, attach; unite, join; oblige, commit; predicament
binder: folder, file; binding agent
binding: mandatory, obligatory, enforceable; cover; fastening
biodiversity: biological diversity, variety of life
biographer: chronicler
biography: life story, profile
biological: organic, living; natural, birth; physiological
biologist: life scientist
biology: life science; physiology
biomedical: medical
biopsy: tissue sample
biracial: mixed-race
bird: fowl, songbird
birdcage: cage
birdsong: bird calls, chirping
birdwatch: watch birds, go birding
birth: delivery, childbirth; beginning, start, origin, emergence; descent, ancestry
birthday: anniversary, date of birth
birthplace: place of birth, hometown; cradle, home
biscuit: cookie, cracker
bishop: prelate
bison: buffalo
bistro: restaurant, cafe, eatery
bit: little, touch, tad; piece, fragment, scrap; part, section, portion; moment, while, minute
bite: nip, chomp, sink teeth into; mouthful, morsel; snack; sting
biting: bitter, freezing, piercing; scathing, cutting, caustic
bitter: resentful, embittered; sharp, acrid; fierce, acrimonious; freezing; painful
bitterly: resentfully, angrily; extremely, intensely, deeply
bitterness: resentment, rancor, acrimony; sharpness, harshness
bittersweet: poignant, wistful
bizarre: strange, weird, odd, peculiar
black: dark, pitch-dark, inky; bleak, grim, gloomy
blacken: darken, char; tarnish, smear
blackmail: extortion, coercion; extort, coerce
blackness: darkness, dark, gloom
blackout: power cut, outage, power failure; fainting spell; ban
blacksmith: smith, metalworker
blade: cutting edge, knife; vane
blame: hold responsible, accuse, fault, criticize; attribute, pin; responsibility, guilt, culpability
blamed: held responsible, accused, faulted
blameless: innocent, faultless, guiltless, irreproachable
blanch: parboil, scald; turn pale, pale, whiten
bland: tasteless, flavorless, mild; dull, uninteresting
blank: empty, bare, unmarked; expressionless, vacant; space, gap
blanket: cover, throw, rug; layer, covering; coat, cloak; total, comprehensive, across-the-board
blare: blast, boom, roar
blast: explosion; gust, burst; blow up; blare; criticize, slam
blatant: obvious, flagrant, glaring, brazen
blaze: fire, inferno; burn, flame; shine, glare
blazer: jacket, sport coat
blazing: burning, flaming; scorching; furious, fierce
bleach: whiten, lighten, fade; whitener
bleak: grim, gloomy, dismal; desolate, barren
bleed: lose blood, hemorrhage; seep, run; drain
bleeding: blood loss, hemorrhage
bleep: beep; censor
blemish: flaw, mark, spot, imperfection; mar, tarnish, spoil
blend: mix, combine, merge, fuse; mixture, combination, fusion; puree; harmonize, fit
blend in: fit in, merge; mix in, stir in
blended: mixed, combined, hybrid
blender: liquidizer, mixer
bless: consecrate, sanctify; endow, favor; approve
blessed: fortunate, lucky; holy, sacred
blessing: approval, consent, support; gift, godsend, boon; benediction, prayer
blight: ruin, spoil, mar; disease; scourge, curse; decay
blind: sightless, visually impaired, unsighted; oblivious, unaware; unquestioning, unthinking; dazzle; shade, window shade
blinding: dazzling, glaring; intense
blindness: sightlessness, loss of sight; ignorance, obliviousness
blink: bat an eye; flash, flicker
blinking: flashing, flickering
blip: glitch, hiccup, anomaly; beep, bleep; dot
bliss: joy, happiness, ecstasy, delight
blister: sore, swelling; bubble
blizzard: snowstorm; flurry, flood
bloc: alliance, coalition, group, union
block: obstruct, clog, close off; prevent, stop, bar, hinder; piece, chunk, slab, cube; building, complex; obstacle, barrier, obstruction; section, batch; hide, screen
blockade: siege, barrier, barricade; block, seal off
blockage: obstruction, block, clog
blocked: obstructed, clogged, jammed, closed
blocker: obstacle, barrier; inhibitor
blog: weblog, online journal
blogger: online writer
blond: fair, fair-haired, golden
blonde: fair, fair-haired, golden
blood: ancestry, descent, lineage; bloodshed, gore
bloodshed: killing, slaughter, violence, carnage
bloodshot: red, reddened
bloodstream: blood, circulation
bloody: bloodstained, bleeding; violent, gory, brutal; damn
bloom: flower, blossom; flourish, thrive
blossom: flower, bloom; flourish, thrive, develop
blot: stain, spot, blemish; dab, soak up
blouse: shirt, top
blow: gust, puff, blast; carry, sweep; setback, shock, disappointment; hit, punch, strike; sound, play; waste, squander; ruin, botch; burst
blow up: explode, detonate; inflate; enlarge; lose one's temper
blue: azure; sad, down, depressed, gloomy
blueprint: plan, design, model, template
blues: sadness, depression, melancholy
blunder: mistake, error, gaffe, slip; stumble
blunt: direct, frank, forthright; dull, unsharpened; weaken, soften
bluntly: frankly, directly, plainly, candidly
blur: obscure, cloud, muddy, smudge; haze
blurb: description, summary, write-up
blurred: blurry, fuzzy, hazy, unclear, indistinct
blurry: fuzzy, hazy, unclear, out of focus
blush: flush, turn red, redden; rouge
blustery: windy, gusty, stormy
boar: wild pig, hog
board: committee, panel, council, directors; plank, sheet; get on, enter, embark; noticeboard, blackboard; meals, food; lodge, stay
boarder: lodger, tenant, resident
boardroom: conference room, meeting room
boast: brag, show off, crow; have, feature, offer
boat: vessel, craft, ship
boathouse: boat shed
boatman: ferryman, boater
bobble: fumble, mishandle; pompom
bobsleigh: bobsled
bodily: physical, corporal; physically
body: physique, figure, frame, build; corpse, remains, cadaver; organization, group, agency, authority; collection, mass, volume; torso, trunk; main part, core; fullness, richness
bodyguard: guard, protector, minder
bodywork: body, body panels
bog: marsh, swamp, mire, wetland
bogus: fake, false, phony, fraudulent
boil: bubble, simmer; heat, cook; seethe, fume; abscess, sore
boil down to: come down to, amount to
boiler: water heater, furnace, heater
boiling: scalding, piping hot; sweltering, scorching
bold: daring, brave, fearless, confident; striking, vivid, bright
bolster: strengthen, boost, reinforce, support
bolt: dash, run, flee; fasten, lock, secure; latch, pin
bomb: explosive, explosive device; bombard, blow up; flop, fail
bombard: flood, inundate, overwhelm; shell, bomb, pound
bombshell: shock, surprise, revelation
bond: connection, tie, link, attachment; connect, get close; stick, join, bind; security; bail; pledge, promise
bondage: slavery, servitude, captivity, enslavement
bone: debone, fillet
bonnet: hood; hat, cap
bonobo: pygmy chimpanzee, ape
bonus: reward, extra payment; benefit, advantage, plus, perk
bony: skinny, thin, gaunt, scrawny
boo: jeer, heckle, hiss
book: volume, title, publication, work; reserve, schedule, arrange; hire, engage
bookbinder: binder
bookbinding: binding
bookcase: bookshelf, shelves
booked: reserved, taken; scheduled
booking: reservation, appointment; engagement
bookkeeper: accounts clerk, accountant
bookkeeping: accounting, record keeping
booklet: pamphlet, brochure, leaflet
bookmaker: bookie
bookmark: marker; save, mark
bookshelf: shelf, bookcase
bookshop: bookstore, bookseller
bookstore: bookshop, bookseller
boom: surge, upswing, growth; thrive, flourish; bang, roar, thunder
boost: increase, raise, improve, enhance, strengthen; promote; lift, encouragement; rise, improvement
booster: supporter, promoter; enhancer; follow-up dose
boot: trunk; start, start up; kick; eject, expel, throw out
boot up: start, start up, turn on
booth: stall, stand, kiosk; cubicle, compartment
booze: alcohol, liquor, drink
border: boundary, frontier; edge, margin, rim, trim; adjoin, neighbor, abut; line, surround; verge
bore: tire, weary; drill, pierce, tunnel; drag, nuisance; caliber, diameter
bored: uninterested, fed up, weary
boredom: tedium, monotony, dullness
boring: dull, tedious, uninteresting, monotonous
born: natural, instinctive; created, formed
borough: district, municipality, town
borrow: take on loan, take out; adopt, take, copy, appropriate
borrower: debtor
borrowing: loans, debt; loanword
bosom: chest, breast, bust; heart, midst; close, intimate
boss: manager, supervisor, employer, chief, head; order, push
bossy: domineering, overbearing, pushy, controlling
bot: robot, automated program
botanical: plant, plant-based, herbal
botanist: plant scientist
botch: bungle, mess up, mishandle
both: the two, each of; each
bother: trouble, annoy, disturb, worry; make the effort; nuisance, hassle
bothered: concerned, worried, troubled, upset
bottle: flask, container, vial; package
bottle up: suppress, repress, hold in
bottleneck: holdup, obstruction, choke point, jam
bottom: base, foot, lowest point; floor, bed; underside; end, far end; backside, rear, buttocks; lowest, last
bough: branch, limb
bouillon: broth, stock
boulder: rock, stone
bounce: rebound, ricochet; jump, spring, bob
bounce back: recover, rebound, rally
bound: certain, sure, destined; obliged, obligated, required; headed, heading; tied, fastened; leap, jump, spring; limit, boundary; border, enclose
boundary: border, edge, line, frontier, perimeter; limit, bound
boundless: limitless, endless, unlimited, infinite
bounds: limits, boundaries, confines
bounty: reward, prize; abundance, plenty; generosity
bouquet: bunch, posy; aroma, scent
bout: spell, period, attack, episode; fight, match, contest
boutique: shop, store; specialist, niche
bow: bend, stoop, nod; yield, give in; prow; knot
bowed: bent, curved, lowered
bowel: intestine, gut
bowl: dish, basin; roll, throw
bowler: bowler hat, derby
box: container, carton, case, crate, package; field, square; pack; fight, spar; booth, compartment
boxer: fighter, prizefighter
boxing: prizefighting
boy: lad, kid, youngster, youth; son
boycott: shun, avoid; ban, embargo
boyfriend: partner, lover, sweetheart
boyhood: childhood, youth
bra: brassiere
brace: prepare, ready, steel; support, steady, reinforce; prop, splint
bracelet: bangle, wristband
braces: suspenders
bracing: invigorating, refreshing, brisk; support, reinforcement
bracket: range, category, band; support, mount; parenthesis
braid: plait; weave, intertwine; trim, cord
brain: mind, intellect, intelligence, head; mastermind
brake: slow down, slow, decelerate; curb, check, restraint
branch: limb, bough; office, outlet; division, department, arm; field, area, discipline; fork, divide, split
branch out: diversify, expand
brand: make, label, trademark, name; type, kind, variety; mark, stigmatize
branded: brand-name, proprietary
brandish: wave, wield, flourish
brass: leadership, top officials
brave: courageous, fearless, bold, daring; face, endure
bravely: courageously, boldly, fearlessly, valiantly
bravery: courage, valor, heroism, boldness
brawl: fight, scuffle, melee, fracas
breach: violation, infringement; violate, break; gap, rift; break through; intrusion
bread: loaf; living, livelihood
breadcrumb: crumb
breadth: range, scope, extent; width
break: shatter, smash, crack, snap, fracture; damage, wreck; fail, stop working; violate, breach, disobey; pause, rest, interval, recess; holiday, vacation; interrupt, end; beat, surpass; gap, opening; opportunity, chance; reveal, disclose; split, separation
break down: fail, stop working, collapse; decompose; divide, analyze; burst into tears; split up
break in: force entry; interrupt, cut in; train; wear in
break into: burgle, force open; enter; burst into
break off: end, stop, discontinue; detach, snap off
break out: erupt, start, flare up; escape; get out
break through: penetrate, breach, get through
break up: split up, separate; disperse, scatter; divide; part; disintegrate
break-in: burglary, robbery, intrusion
breakable: fragile, delicate, brittle
breakaway: separatist, splinter, rebel; split, secession
breakdown: failure, collapse, malfunction; analysis, itemization, summary
breaker: wave; trip switch
breakfast: morning meal
breakout: escape, jailbreak; breakthrough; outbreak
breakthrough: advance, discovery, leap forward
breakup: split, separation; dissolution, collapse, disintegration
breakwater: seawall, jetty, barrier
breast: chest, bosom
breastfeed: nurse, suckle
breath: inhalation, gasp, lungful; air, wind; puff, hint, whisper
breathe: inhale, exhale, draw breath; whisper, murmur
breather: break, rest, pause, respite
breathing: respiration; living
breathless: out of breath, winded, panting
breathtaking: stunning, spectacular, magnificent, astonishing
breed: type, variety, kind; reproduce, mate; raise, rear; generate
breeder: raiser, producer
breeding: reproduction, mating; rearing, raising; upbringing, manners
breeze: light wind, wind; cinch, piece of cake; sail
breezy: windy, blustery; casual, carefree, cheerful
brevity: conciseness, succinctness; shortness, briefness
brew: make, steep, ferment; develop, loom; beer, drink
brewer: beer maker
brewery: beer maker, brewhouse
bribe: payoff, kickback, inducement; pay off, buy off
bribery: corruption, graft, payoffs
brick: block
bricklayer: mason
brickwork: masonry, bricks
bride: wife-to-be, new wife
bridesmaid: bridal attendant
bridge: crossing, overpass, viaduct; link, connection; span, cross, connect; close, narrow, overcome
brief: short, quick, fleeting; concise, succinct; inform, update, fill in; instructions, remit; summary
briefcase: case, attache case
briefing: meeting, update, rundown, presentation
briefly: for a moment, momentarily, temporarily; concisely, in short, quickly
brigade: unit, force, squad, crew
bright: brilliant, shining, dazzling, radiant; sunny, well-lit, light; vivid, vibrant, bold; smart, clever, intelligent; promising, hopeful; cheerful, happy
brighten: light up, lighten; cheer up, liven up
brightly: brilliantly, vividly; cheerfully
brilliance: genius, talent, excellence; brightness, radiance
brilliant: excellent, superb, outstanding; gifted, clever, ingenious; bright, dazzling
brilliantly: superbly, excellently, cleverly; brightly, vividly
brim: rim, edge, lip; overflow, be full
brimming: overflowing, full, filled, bursting
brine: salt water, salt solution; seawater
bring: carry, take, fetch, deliver, transport; cause, produce, create, lead to; provide, give, offer; attract, draw; file, initiate
bring about: cause, produce, lead to, create
bring back: return; restore, revive, reintroduce; recall, evoke
bring down: lower, reduce; topple, overthrow; cut; sadden
bring in: introduce; earn, generate; attract, recruit; hire, involve
bring out: release, launch, publish; highlight, reveal; draw out
bring together: unite, gather, combine, assemble
bring up: mention, raise, broach; rear; nurture
brink: verge, edge, threshold
brisk: quick, fast, energetic; lively, busy; crisp; businesslike
briskly: quickly, rapidly, energetically; curtly
bristle: hair, whisker; bridle, take offense; teem, abound
brittle: fragile, breakable, crumbly
broad: wide; extensive, wide-ranging, comprehensive; general, rough
broadband: high-speed internet
broadcast: air, transmit, televise; announce, publicize; programme, show, transmission
broadcaster: network, station, channel; presenter, announcer
broadcasting: transmission, radio and television
broaden: widen, expand, extend, enlarge
broadly: generally, largely, roughly; widely
brochure: booklet, pamphlet, leaflet
broke: penniless, bankrupt, out of money
broken: damaged, shattered, smashed, cracked; fractured; faulty, out of order, defective; crushed, defeated; interrupted, disturbed; halting, imperfect
broker: agent, dealer, intermediary; negotiate, arrange, mediate
brokerage: broker; commission
brood: dwell, fret, mope, ruminate; offspring, young, family; incubate
brook: stream, creek; tolerate, allow
broth: stock, soup, bouillon
brother: sibling; comrade; monk, friar
brow: forehead; eyebrow; top, crest
brown: tan, tanned, bronzed; sear, toast
browse: look through, skim, scan; look around; surf; graze
browsing: surfing
bruise: contusion, mark; hurt, injure, damage
brunch: late breakfast
brunt: full force, impact, burden
brush: sweep, clean, scrub; groom; graze, touch, skim; flick, wipe; broom; paintbrush; encounter, run-in; undergrowth
brush off: dismiss, ignore, shrug off, rebuff
brush up on: review, refresh, revise, practice
brusque: curt, abrupt, blunt, gruff
brusquely: curtly, abruptly, bluntly, gruffly
brut: dry
brutal: savage, cruel, vicious, violent; harsh, grueling
brutality: cruelty, savagery, violence, barbarity
brutally: savagely, viciously, cruelly; harshly, bluntly
brute: beast, monster, thug, bully; sheer, raw, physical
bubble: fizz, foam, froth; simmer, boil
buck: dollar; stag; defy, resist; jerk, kick
bucket: pail
buckle: fasten, strap; clasp; bend, warp; give way, collapse
bud: shoot, sprout; buddy, pal
buddy: friend, pal, mate, companion
budge: move, shift, stir; yield, give way
budget: funds, allowance, allocation, spending plan; allocate, set aside, plan; cheap, low-cost, inexpensive
budgetary: fiscal, financial
buff: enthusiast, fan; polish, shine; muscular; beige
buffer: cushion, barrier, shield, safeguard; protect
buffet: spread, smorgasbord; batter, pound
bug: insect, creepy-crawly; error, glitch, fault, defect; virus, germ, infection; annoy, bother, irritate; wiretap, tap; listening device
buggy: stroller, pushchair; cart, carriage; glitchy, faulty
build: construct, erect, put up, make, assemble; develop, create, establish, form; grow, increase, mount, intensify; physique, frame, figure; version, release
build up: accumulate, increase, grow; develop, strengthen
builder: contractor, construction worker, developer; maker
building: structure, property, premises, edifice; construction, creation, development
buildup: accumulation, increase; run-up, lead-up
built-in: integrated, fitted, integral; inherent
bulb: light, lamp
bulge: swell, protrude, stick out; bump, lump, swelling
bulk: majority, most, greater part; size, mass, volume; wholesale, large-scale
bulky: large, cumbersome, unwieldy, hefty
bullet: round, shot, slug
bulletin: report, announcement, update; newsletter
bully: intimidate, harass, pick on, torment; coerce; tormentor, thug
bullyboy: thug, bully
bullying: intimidation, harassment, abuse
bump: knock, hit, bang; lump, swelling; jolt; increase, boost
bump into: run into, meet, encounter; hit, collide with
bumper: abundant, plentiful, huge; buffer
bumpy: rough, uneven, rutted; turbulent, rocky, jolting
bun: roll; knot, topknot
bunch: group, lot, crowd; cluster, bundle, bouquet
bundle: pack, package, bunch; wrap; shove, hustle
bungalow: single-story house, cottage, house
bungle: botch, mishandle, mess up; blunder
bunk: bed, berth; sleep; nonsense
bunker: shelter, dugout; sand trap
bunny: rabbit
buoy: float, marker; lift, boost, encourage, cheer
burden: load, weight, strain; responsibility, obligation, duty; weigh down, saddle, trouble, overload
burdened: weighed down, saddled, encumbered
bureau: agency, office, department; dresser, desk
bureaucracy: red tape, paperwork; administration, officialdom
bureaucratic: administrative, official, procedural; rule-bound
burgeon: grow, flourish, expand, boom
burger: hamburger
burglar: thief, intruder, housebreaker
burglary: break-in, theft, housebreaking
burgundy: wine red, dark red, maroon
burial: interment, funeral
buried: hidden, concealed; interred, laid to rest
burn: blaze, be on fire, flame; set fire to, incinerate, torch; scorch, singe, char, scald; sting, smart; use, consume, use up; glow, shine
burn out: wear out, exhaust oneself; fail, die out; exhaust; go out
burned: charred, scorched, singed
burner: ring, hotplate
burning: blazing, flaming, on fire; intense, passionate; urgent, pressing; stinging
burnt: charred, scorched, singed
burnt-out: exhausted, worn-out, drained; gutted, charred
burrow: hole, den, tunnel; dig; nestle
bursary: grant, scholarship
burst: rupture, break, pop, split, explode; rush, barge, charge; surge, spurt, flurry, outbreak; overflow
burst out: exclaim, blurt out; break out, erupt
bury: inter, lay to rest, entomb; hide, conceal, cover; sink, embed; immerse, engross
bus: coach, shuttle
bush: shrub; wilderness, scrub
business: company, firm, enterprise, organization; trade, commerce, dealings; industry, sector, field; work, occupation; concern, affair, matter; commercial, corporate
businesslike: professional, efficient, practical, methodical
businessman: businessperson, entrepreneur, executive
businessmen: businesspeople, executives, entrepreneurs
busk: perform on the street
bust: break, smash; raid, arrest; failure, flop; bankrupt; chest
bustle: activity, commotion, hubbub; hurry, rush, scurry
bustling: busy, lively, buzzing, crowded
busy: occupied, tied up, engaged; hectic, full, eventful; crowded, bustling, lively; unavailable, in use
but: yet, though, however; except, apart from; only; although; other than; just, merely
butcher: slaughter, massacre; ruin, botch; murderer
butler: manservant, steward
butt: bottom, backside; stub, end; target; ram
button: key, switch, control; fasten, do up; fastener; badge, pin
buttress: support, reinforce, strengthen, bolster; prop
buy: purchase, get, acquire, pick up; believe, accept; bargain, deal
buyback: repurchase
buyer: purchaser, customer, shopper, consumer
buyout: takeover, acquisition, purchase
buzz: hum, drone, whir; excitement, hype, thrill
buzzer: bell, alarm, signal
buzzing: humming, droning; lively, bustling
by: through, via, by means of; beside, near, next to; no later than; past
by accident: accidentally, unintentionally, by chance
by all means: certainly, of course, definitely
by and large: on the whole, generally, mostly
by chance: by accident, accidentally, coincidentally
by contrast: in contrast, on the other hand, conversely
by far: easily, by a wide margin, far and away
by hand: manually
by means of: through, using, by way of
by mistake: accidentally, by accident, in error
by no means: not at all, in no way, certainly not
by the way: incidentally
by-election: special election
bygone: past, former, earlier
bylaw: rule, regulation, ordinance
bypass: avoid, circumvent, go around, skip; ring road, detour
bystander: onlooker, witness, passerby, spectator
cab: taxi, taxicab; cabin, compartment
cabin: hut, lodge, cottage, chalet; compartment, room, berth
cabinet: cupboard, case; ministers, government
cable: wire, cord, lead; rope, line; telegram
cache: store, hoard, stash, stockpile
cacophony: din, racket, noise, discord
cadre: group, core, corps, team
cafe: coffee shop, coffeehouse, bistro
cafeteria: canteen, dining hall, lunchroom
cage: enclosure, pen; confine, lock up
cake: gateau, sponge; bar, block; coat, cover, encrust
calamity: disaster, catastrophe, tragedy
calculate: work out, compute, determine, figure out, estimate
calculated: deliberate, intentional, planned, considered
calculating: scheming, cunning, manipulative, shrewd
calculation: computation, estimate, reckoning, sum
calculus: calculation, reckoning
calendar: schedule, timetable, diary, agenda, planner
calf: young cow; lower leg
caliber: quality, standard, ability; bore, diameter
calibrate: adjust, tune, fine-tune, set
calibration: adjustment, tuning, setting
call: phone, ring, telephone, contact; name, term, label, dub; shout, cry, yell; summon, send for; phone call; demand, request, appeal, plea; visit, stop by; decision, judgment; convene, announce
call back: phone back, ring back; recall
call for: require, need, warrant; demand, request, urge
call off: cancel, abandon, scrap
call on: urge, ask, appeal to; visit; draw on
call out: shout, cry out; challenge, criticize; summon
call-out: service call, visit; summons
callback: return call; second audition
caller: visitor, guest
calling: vocation, mission, profession
calm: relaxed, composed, cool, unruffled; peaceful, quiet, still, tranquil; soothe, settle, pacify, reassure; peace, tranquility, stillness; composure
calm down: relax, settle down, cool down; soothe, pacify; subside; cool off
calming: soothing, relaxing, comforting
calmly: coolly, quietly, serenely, composedly
calve: give birth; break off
cam: camera, webcam
camaraderie: fellowship, friendship, companionship, team spirit
camera: camcorder, webcam
camouflage: disguise, hide, conceal, mask; concealment, cover
camp: campsite, encampment, base; faction, side, group; pitch a tent
campaign: drive, effort, initiative, movement, push; operation, offensive; lobby, fight, advocate; run, canvass
campaigner: activist, advocate, champion
camper: motorhome, camper van; vacationer
campfire: fire, bonfire
campground: campsite, camp
campsite: campground, camp
campus: grounds, site
can: be able to, may; tin; know how to; be allowed to; canister
canal: waterway, channel; duct, passage
cancel: call off, scrap, drop, abandon; terminate, end, revoke, annul; offset, neutralize
cancel out: offset, neutralize, negate, counteract
cancellation: calling off, termination, scrapping
cancelled: called off, scrapped, abandoned; revoked, void
cancer: tumour, malignancy; blight, scourge
candid: frank, honest, open, forthright; unposed
candidate: applicant, contender, nominee; examinee, entrant; option, prospect
candidly: frankly, honestly, openly
candle: taper
candor: honesty, frankness, openness, directness
candour: honesty, frankness, openness, directness
candy: sweets, confectionery
cane: walking stick, stick, rod; beat
canine: dog; doglike; eyetooth, fang
canister: container, can, tin, cylinder
cannabis: marijuana, weed, pot
canned: tinned, preserved; prerecorded, scripted
cannon: gun, artillery piece
cannot: can't, be unable to
canoe: paddle; boat
canopy: awning, cover; treetops
canteen: cafeteria, dining hall; flask, water bottle
canton: district, region, state
canvas: painting, picture; sailcloth, tarpaulin
canyon: gorge, ravine, chasm
cap: limit, ceiling, maximum; restrict; lid, top, cover; hat; crown, round off
capability: ability, capacity, power, skill
capable: able, competent, skilled, proficient
capacity: ability, capability, power, potential; volume, size, space, room; role, position, function; output
cape: cloak, mantle; headland, promontory, point
capital: money, funds, funding, assets; seat of government, main city; centre, hub; upper-case
capitalism: free enterprise, free market
capitalist: free-market; investor, financier
capitalize: cash in, profit; fund, finance
capitulate: surrender, give in, yield, submit
capped: limited, restricted; topped, covered
cappuccino: coffee
capsize: overturn, tip over, keel over
capsule: pill; pod, module
captain: skipper, commander, master; leader, head; pilot; lead, command
caption: label, title, description, subtitle
captivate: fascinate, enchant, charm, enthrall
captivated: fascinated, enthralled, charmed, entranced
captivating: fascinating, enchanting, charming, enthralling
captive: prisoner, hostage; caged, confined, imprisoned
captivity: confinement, imprisonment, detention
capture: catch, seize, arrest, trap; take, conquer; record, film, photograph; convey, express, reflect; attract, grab, win; seizure
car: vehicle, automobile, auto; carriage, coach
carafe: decanter, pitcher, jug
caravan: camper, trailer; convoy, procession
carbohydrate: carb
carcass: body, remains, corpse; shell
card: pass, badge; note, postcard
cardboard: card, paperboard
cardiac: heart, coronary
cardigan: sweater
cardinal: fundamental, chief, principal, key
cardiovascular: circulatory, heart; aerobic
care: attention, treatment, support; caution, carefulness, diligence; mind, be concerned, worry; supervision, protection, custody, charge; upkeep, maintenance; concern; like, wish
care about: value, be concerned about
care for: look after, tend, take care of; like, be fond of; love
career: profession, occupation, vocation, working life; hurtle, race
carefree: untroubled, lighthearted, easygoing, happy-go-lucky
careful: cautious, wary, mindful, prudent; thorough, meticulous, painstaking, attentive
carefully: cautiously, with care, gently, warily; thoroughly, closely, meticulously, attentively
caregiver: carer, caretaker
careless: negligent, sloppy, thoughtless, reckless, inattentive
carelessly: negligently, recklessly, sloppily; casually, thoughtlessly
carelessness: negligence, inattention, sloppiness, thoughtlessness
caress: stroke, touch, pet
caretaker: janitor, custodian; caregiver, carer; interim, temporary
cargo: freight, load, goods, shipment
caricature: parody, cartoon, exaggeration; lampoon, satirize
caring: kind, compassionate, considerate, loving
carmaker: automaker, car manufacturer
carnage: slaughter, bloodshed, massacre; devastation
carnival: festival, fair, fiesta
carol: christmas song, hymn; sing
carpenter: woodworker, joiner
carpet: rug, floor covering; cover, blanket
carriage: coach, car, wagon; transport; bearing, posture
carrier: airline; shipper, courier, transporter; provider, operator, network; bearer, host, vector
carrot: incentive, inducement
carry: take, bring, transport, haul, lug; hold, bear, support; convey, transmit, conduct; involve, entail, have; stock, sell, offer; publish, broadcast, run; pass, approve; win
carry on: continue, keep going, go on, proceed; conduct
carry out: perform, conduct, do, execute, implement
cart: wagon, trolley; basket; carry, haul
cartel: syndicate, ring
cartilage: gristle
cartographer: mapmaker
carton: box, container, pack
cartoon: animation, animated film; comic strip, caricature
cartoonist: comic artist, caricaturist, illustrator
cartridge: cassette, refill; round, shell
carve: cut, sculpt, engrave, chisel; slice
carved: sculpted, engraved, chiseled
carving: sculpture, engraving
cascade: pour, tumble, spill; waterfall; chain, torrent
case: instance, example, occurrence; situation, circumstance; lawsuit, suit, trial; argument, justification; investigation, inquiry; box, container, holder, cover; suitcase, bag
cash: money, funds, currency; redeem, exchange
cashier: checkout clerk, teller, clerk
casino: gambling house
cask: barrel, keg
casserole: stew, bake; baking dish
cast: throw, toss, fling; actors, performers, company; project, shed; mold, shape; choose, pick; portray, present; register; direct
cast-iron: ironclad, solid, firm, watertight
castle: fortress, stronghold, fort, citadel
castration: neutering, gelding, emasculation
casual: informal, relaxed, laid-back; offhand, passing; occasional, temporary
casually: informally; nonchalantly, offhandedly, idly
casualty: victim, fatality, loss; emergency room
cat: feline, kitty
cataclysm: catastrophe, disaster, upheaval, calamity
catalog: list, directory, inventory, brochure; record, index
catalogue: list, inventory, directory, brochure; record, index
catalyst: trigger, spark, stimulus, impetus
catalyze: spark, trigger, spur, accelerate
catapult: propel, launch, hurl, fling; slingshot
catastrophe: disaster, calamity, tragedy
catastrophic: disastrous, devastating, calamitous, ruinous
catch: grab, seize, grasp, snatch; capture, arrest, trap, apprehend; get, contract, come down with; notice, spot, detect, discover; hear, understand, make out; attract, draw; take, board; snag; drawback, hitch; latch, clasp; haul
catch on: become popular, take off; understand, realize
catch up: draw level, close the gap; get up to date
catching: contagious, infectious
catchphrase: slogan, tagline, motto
categorical: absolute, unequivocal, definite, unqualified
categorically: unequivocally, absolutely, flatly, emphatically
categorization: classification, grouping, sorting
categorize: classify, group, sort, label
category: class, group, type, kind, classification
cater: provide, serve; provide food
caterer: food provider
catering: food service
caterpillar: larva
cathedral: church, minster
cattle: cows, livestock
causal: causative, cause-and-effect
causation: causality, cause and effect
cause: lead to, bring about, produce, create, trigger; source, origin, root; reason, grounds, basis; movement, campaign, ideal
causeway: raised road, embankment
caustic: corrosive; scathing, biting, cutting, sarcastic
caution: care, prudence, wariness, vigilance; warn, advise, alert; warning, reprimand
cautionary: warning
cautious: careful, wary, prudent, guarded
cautiously: carefully, warily, tentatively, guardedly
cavalry: mounted troops, horsemen
cave: cavern, grotto; give in, yield; collapse
cavern: cave, grotto
cavity: hole, hollow, space, chamber
cease: stop, end, halt, discontinue
ceaseless: constant, endless, continual, incessant
ceiling: limit, cap, maximum, upper limit; roof
celebrate: mark, commemorate, observe; party, rejoice; honor, praise, applaud
celebrated: famous, renowned, acclaimed, well-known
celebration: party, festivity, festival; commemoration
celebrity: star, famous person, personality; fame, stardom
celestial: heavenly, astronomical; divine
cell: chamber, compartment; unit, group; battery; cellphone, mobile
cellar: basement, vault
cellist: cello player
cellphone: mobile phone, phone, mobile
cellular: mobile, cell, wireless
cement: solidify, strengthen, seal; mortar, adhesive
cemetery: graveyard, burial ground
censor: suppress, cut, redact, ban
censorship: suppression, restriction
censure: condemn, criticize, reprimand, rebuke; condemnation, criticism
census: population count, survey, count
cent: penny
centenary: centennial, hundredth anniversary
centennial: centenary, hundredth anniversary
center: middle, heart, core, midpoint; facility, institute, complex; hub, focus, focal point; concentrate, revolve, base
centered: balanced, grounded, calm
centerpiece: focal point, highlight, main feature, cornerstone
central: main, key, core, essential, fundamental; middle, inner; centralized
centralize: consolidate, concentrate, unify
centre: middle, heart, core, midpoint; hub, focus, focal point; facility, complex, institute; concentrate, revolve
century: hundred years
ceramic: pottery, earthenware, clay
ceramics: pottery
cereal: grain
cerebral: intellectual, brainy; brain
ceremonial: ritual, formal; symbolic
ceremonially: ritually, formally
ceremony: service, ritual, rite, event; formality, pomp
cert: certificate; certainty, sure thing
certain: sure, confident, positive, convinced; particular, specific, some; inevitable, assured, guaranteed, definite
certainly: definitely, surely, undoubtedly, clearly; of course
certainty: confidence, assurance, conviction; sure thing, inevitability
certificate: document, diploma, credential; voucher
certification: accreditation, qualification, credential; approval
certified: qualified, accredited, licensed
certify: confirm, verify, attest; accredit, license
cessation: end, halt, stopping, termination
chafe: rub, irritate, scrape; bristle, fret
chain: series, sequence, string, succession; group, franchise, network; shackle, fetter; tie, fasten, secure; range; necklace
chainsaw: saw, power saw
chair: seat; chairperson, head, president; lead, preside over, moderate; professorship
chairlift: ski lift, lift
chairman: chair, chairperson, head, president
chairwoman: chair, chairperson
chalkboard: blackboard, board
chalky: powdery, dusty; pale, pasty
challenge: difficulty, problem, obstacle, hurdle, test; question, dispute, contest, confront; dare, invite; stretch, push, tax; objection, opposition; competition
challenger: contender, rival, opponent, competitor
challenging: difficult, demanding, tough, hard
chamber: room, hall; compartment, cavity; house, assembly
chambers: offices, rooms
champ: champion, winner; chomp, chew
champagne: sparkling wine, bubbly
champion: winner, titleholder, victor; advocate, supporter, defender; support, promote, back, defend
championship: tournament, competition; title, crown
chance: opportunity, opening, occasion, shot; possibility, likelihood, probability, prospect; luck, accident, coincidence, fate; risk, gamble; accidental, random
chancellor: head of government, premier; finance minister; university head
chandelier: light fixture, hanging light
change: alter, modify, adjust, revise, transform; shift, alteration, adjustment, modification, transformation; switch, swap, replace, exchange; vary, evolve, fluctuate; transfer; coins, cash
changeable: variable, unpredictable, unsettled, fickle
changed: altered, different, transformed, modified
changing: shifting, evolving, varying
channel: station, network; route, means, medium, avenue; direct, funnel, focus; waterway, strait, passage; groove, conduit
chant: shout, recite, sing, intone; cry, slogan
chaos: disorder, confusion, turmoil, mayhem
chaotic: disorderly, disorganized, confused, messy, turbulent
chap: man, guy, fellow, bloke
chapel: church, place of worship
chapter: section, part; period, phase, stage, episode; branch, division
character: personality, nature, temperament, disposition; figure, role, part; integrity, strength; quality, atmosphere, charm; person, individual; letter, symbol
characterise: describe, portray, depict; define, mark, typify
characteristic: feature, trait, quality, attribute; typical, distinctive
characterization: portrayal, depiction, description, representation
characterize: describe, portray, depict; mark, define, distinguish
charcoal: dark gray
charge: fee, cost, price, rate; bill, invoice, ask; accusation, allegation, count; accuse, indict; recharge, power up; control, responsibility, command, care; rush, storm, attack; task, entrust
charged: tense, fraught, emotional, heated; electrified
charger: power adapter; warhorse
charisma: charm, magnetism, appeal, presence
charismatic: charming, magnetic, captivating, compelling
charitable: philanthropic, nonprofit; generous, kind, lenient
charity: nonprofit, good cause, aid organization; aid, donations, handouts; generosity, kindness, compassion
charm: appeal, charisma, allure; delight, captivate, win over; amulet, trinket; spell
charming: delightful, lovely, appealing, engaging
chart: graph, diagram, table; map; plot, track, record, document; ranking
charter: constitution, code; hire, rent, lease
chase: pursue, run after, follow; seek; drive; pursuit, hunt
chasm: gulf, divide, gap; abyss, gorge
chassis: frame, framework
chat: talk, speak, converse; conversation, discussion, word
chatter: talk, chat, babble, prattle, gossip; rattle
chauffeur: driver; drive, ferry
cheap: inexpensive, low-cost, affordable, economical; shoddy, inferior, low-quality; stingy, mean, miserly
cheaply: inexpensively, affordably, economically, at low cost
cheat: trick, deceive, swindle, con; break the rules; fraud, swindler
cheating: dishonesty, fraud, deception; infidelity, adultery
check: examine, inspect, review, look at; verify, confirm, make sure; inspection, examination, test; curb, restrain, halt; control, restraint; bill, tab
check in: register, sign in; touch base; get in touch
check out: look at, examine, investigate; leave; borrow; pay
check-in: registration; catch-up, update
checked: checkered, plaid; verified
checklist: list, to-do list
checkout: till, register, cash desk; departure
checkpoint: control point, roadblock
checkup: examination, exam, physical, health check
cheek: nerve, audacity, impudence
cheer: applaud, shout, root; hearten, encourage; hurrah; joy, happiness
cheer up: brighten, perk up; comfort, hearten
cheerful: happy, cheery, upbeat, jolly, bright
cheerfully: happily, brightly, merrily; gladly, willingly
cheerfulness: good humor, happiness, good spirits
cheering: cheers, applause; heartening, encouraging
chef: cook
chemical: substance, compound, agent
chemist: pharmacist; pharmacy, drugstore
chemistry: rapport, spark, connection; composition, makeup
chemotherapy: chemo
cherish: treasure, value, prize, love, hold dear
cherished: treasured, beloved, precious, prized
chest: breast, torso, thorax; box, trunk, case, crate
chestnut: reddish-brown, auburn
chew: munch, gnaw, chomp
chewy: tough, rubbery
chic: stylish, elegant, fashionable, smart
chick: baby bird, hatchling, fledgling
chicken: hen, fowl, poultry; coward; cowardly, scared
chickenpox: varicella
chickpea: garbanzo, garbanzo bean
chief: main, principal, primary, key, foremost; head, leader, boss, director; senior, top; chieftain
chiefly: mainly, mostly, primarily, largely
child: kid, youngster, minor, little one; offspring
childbirth: birth, labor, delivery
childcare: daycare, childminding
childhood: youth, early years, early life
childish: immature, juvenile, infantile; childlike
chili: hot pepper
chill: cool, refrigerate; cold, coolness; shiver; relax, unwind
chilli: hot pepper
chilling: frightening, terrifying, disturbing, horrifying
chilly: cold, cool, nippy; unfriendly, frosty
chime: ring, sound, toll; bell; agree, fit
chimney: flue, smokestack
chimpanzee: chimp, ape
china: porcelain, crockery, dishes
chip: fragment, piece, sliver, flake; microchip, processor; nick, crack, notch; crisp, fry; token, counter; chisel, whittle
chip in: contribute, pitch in; interject
chips: fries, french fries; crisps
chirp: tweet, cheep, twitter
chisel: carve, sculpt, cut
choice: option, alternative, possibility; decision, selection, pick, preference; range, variety; prime, select, top-quality
choir: chorus, vocal group
choke: gag, suffocate; strangle, throttle; clog, block
choose: pick, select, opt for, go for; decide, opt, elect; prefer, wish
chop: cut, cut up, dice, hack; slash; cutlet
chopped: diced, cut up
chopper: helicopter; cleaver, axe
choppy: rough, turbulent; uneven, jerky
chord: harmony
chore: task, job, duty; burden
choreography: dance steps, dance routine; staging, orchestration
chorus: refrain; choir
chosen: selected, preferred, picked, favoured
christen: baptize; name, call, dub
christening: baptism; naming
chronic: persistent, long-term, ongoing, constant; habitual
chronicle: record, document, recount; account, history
chronicler: historian, recorder
chronological: sequential, time-ordered
chubby: plump, pudgy, tubby, round
chuck: throw, toss, fling; discard, ditch
chuckle: laugh, giggle, chortle
chunk: piece, lump, block, hunk; portion
chunky: thick, bulky, heavy; stocky; lumpy
church: chapel, place of worship; congregation, parish; denomination; service, worship
churn: stir, agitate, swirl; turnover, attrition
chute: slide, channel; parachute
chutney: relish
cigarette: smoke
cinder: ember, ash
cinema: movie theater, theater; film, movies
cinematic: filmic, film, movie-like
cinematography: camerawork, photography, filming
cipher: code; nobody, nonentity
circle: ring, loop; group, set; go around, orbit, surround
circuit: lap, loop, route; track, course; tour
circular: round, ring-shaped; leaflet, flyer, notice
circulate: spread, distribute, go around; flow; mingle
circulation: flow, movement; distribution, spread; readership
circumference: perimeter, girth, boundary
circumstance: situation, condition, factor
circumstances: situation, conditions, context
circus: spectacle, show
cistern: tank, water tank, reservoir
citadel: fortress, stronghold, fort
citation: reference, quotation; ticket, summons; commendation
cite: mention, quote, refer to, name
citizen: national, subject; resident, inhabitant
citizenry: citizens, public, population, people
citizenship: nationality
city: town, metropolis, urban area, municipality
civic: municipal, public, community, civil
civil: polite, courteous; civic, public; domestic, internal
civilian: noncombatant, private citizen; nonmilitary
civilization: society, culture
clad: dressed, clothed; covered
cladding: covering, siding, facing
claim: assert, say, maintain, allege, contend; assertion, statement, allegation, contention; request, demand, apply for, collect; application; right, entitlement; take, cost
claimant: applicant, plaintiff
clamber: climb, scramble
clammy: damp, sweaty, moist, sticky
clamor: noise, din, uproar; outcry, demand; call, shout
clamour: noise, din, uproar; outcry, demand; call, cry out
clamp: fasten, grip, secure; clip, vise
clan: family, tribe, group
clandestine: secret, covert, undercover
clap: applaud; slap, pat; crash, bang
clapping: applause
claret: red wine; dark red
clarify: explain, clear up, make clear, spell out
clarity: clearness, lucidity, precision; sharpness, transparency
clash: conflict, confrontation, fight, dispute; disagree, collide; coincide
clasp: grip, hold, clutch, grasp; fastener, catch, buckle
class: lesson, course, session, lecture; category, type, kind, group; rank, status, social standing; grade, year, cohort; style, elegance, sophistication; classify, categorize
classic: typical, quintessential; timeless, traditional; masterpiece
classical: traditional, conventional; ancient, greco-roman
classification: categorization, grouping, sorting; category, class
classified: secret, confidential, restricted
classifier: classification model, categorizer
classify: categorize, group, sort, class
classmate: fellow student, schoolmate
classroom: class, schoolroom
clatter: rattle, clang, clank; racket
clause: provision, section, condition, stipulation
claw: talon, pincer; scratch, tear
clay: earth, soil
clean: wash, wipe, scrub, cleanse, tidy; spotless, washed, fresh, hygienic; pure, unpolluted, clear; blank, unused; unblemished, honest, fair; neat, simple
clean up: tidy, tidy up, clear up; reform; clean
cleaner: janitor, housekeeper, custodian; detergent, cleanser, cleaning product; tidier, neater; purer, greener
cleanliness: hygiene, cleanness
cleanly: neatly, smoothly; fairly
cleanse: clean, wash, purify; purge, rid
cleanser: cleaner, wash, detergent
cleanup: cleaning, clearance, decontamination
clear: obvious, evident, plain, apparent; understandable, straightforward, lucid; transparent, see-through; distinct, sharp; cloudless, bright; open, free, unobstructed; sure, certain; empty, remove, tidy, unblock; acquit, exonerate; approve, authorize
clear up: resolve, clarify, settle; tidy, clean up; improve, brighten; heal
clearance: permission, authorization, approval; removal; space, headroom; closeout
cleared: approved, authorized; emptied; acquitted
clearing: glade, open space
clearly: obviously, evidently, plainly, undoubtedly; distinctly, intelligibly, explicitly
clearness: clarity, transparency, lucidity
clench: tighten, grit, clamp; grip, clutch
clergy: priests, ministers, clerics, priesthood
clergyman: minister, priest, cleric, pastor
cleric: clergyman, religious leader, priest
clerk: office worker, assistant; salesperson, cashier
clever: smart, intelligent, bright; ingenious, skilful
cleverness: intelligence, ingenuity, wit, shrewdness
cliche: platitude, truism, stock phrase; stereotype
click: press, select, tap, hit; snap, clack; make sense, fall into place; get along, hit it off
client: customer, patron, buyer, user
clientele: customers, clients, patrons, customer base
cliff: precipice, bluff, rock face, crag
climate: weather, weather conditions; atmosphere, environment, mood, conditions
climatic: climate, weather, meteorological
climax: peak, high point, culmination; culminate
climb: go up, ascend, scale, mount; rise, increase, grow; clamber, scramble; ascent
climber: mountaineer; vine, creeper
climbing: mountaineering
clinch: secure, seal, win, settle; embrace
cling: hold on, hang on; stick, adhere
clinic: health center, medical center, practice; workshop, class
clinical: medical; detached, cold, impersonal
clinician: doctor, practitioner, medical professional
clip: excerpt, snippet; trim, cut; fasten, attach; clasp; graze
clipped: trimmed, cut; curt, terse
cloak: cape, robe; cover, veil; hide, conceal, shroud
cloakroom: coatroom, coat check; toilet
clock: timepiece, timer; record, log, time; notice, spot
clockwork: mechanism; mechanical, wind-up
clog: block, jam, obstruct, choke; blockage
clogged: blocked, choked, congested, jammed
clogging: blockage, blocking, obstruction
clone: copy, duplicate, replica; replicate
close: shut, seal; near, nearby, neighbouring; end, finish, conclude; shut down; block; intimate, dear, devoted; careful, detailed, thorough; tight, narrow; conclusion, ending; finalize, clinch
close down: shut down, shut, cease trading; close
closed: shut, sealed; private, restricted, exclusive; finished, settled, over
closely: carefully, attentively, intently; tightly, intimately, strongly
closeness: intimacy, familiarity; proximity, nearness
closer: nearer; tighter; more careful, more detailed
closest: nearest; dearest, best
closet: wardrobe, cupboard; secret
closing: final, last, concluding; shutdown
closure: closing, shutdown; resolution, conclusion
clot: coagulate, thicken, congeal; lump, clump
cloth: fabric, material, textile; rag, towel
clothe: dress, outfit, attire; cover, wrap
clothed: dressed, clad
clothes: clothing, garments, attire, apparel
clothing: clothes, garments, apparel, attire
cloud: haze, mist, plume; obscure, blur, muddle; darken, overshadow; shadow
cloudburst: downpour, deluge, rainstorm
cloudless: clear, sunny, bright
cloudy: overcast, gray, dull; murky, hazy
clout: influence, power, sway; hit
clown: jester, joker; fool, buffoon; mess, play
club: society, association, group, organization; team, side; nightclub; bat, stick, cudgel; beat, bludgeon
clue: hint, sign, indication, lead; idea, inkling
clump: cluster, bunch, lump, tuft; stick together
clumsily: awkwardly, ineptly, gracelessly
clumsy: awkward, ungainly, uncoordinated; inept, tactless; unwieldy
cluster: group, bunch, clump; gather, huddle
clutch: grip, grasp, hold, clasp; group, handful
clutter: mess, jumble, junk; litter, crowd
co-op: cooperative, collective
co-worker: colleague, workmate, associate
coach: trainer, instructor, manager, mentor; train, teach, instruct, tutor; bus; carriage, car
coaching: training, instruction, mentoring, tutoring
coal: ember
coal-fired: coal-burning, coal-powered
coalesce: merge, unite, come together, combine
coalition: alliance, partnership, union, bloc
coarse: rough, scratchy; crude, vulgar, rude
coast: shore, coastline, shoreline, seaside, seaboard; glide, cruise, freewheel
coastal: seaside, shoreline, maritime
coaster: drink mat
coastline: coast, shoreline, shore
coat: jacket, overcoat; layer, coating, film; cover, spread, smear; fur, hair
coating: layer, coat, covering, film
coax: persuade, cajole, entice, wheedle
cobble: piece, patch, throw; cobblestone
cobblestone: cobble, paving stone
cocaine: coke
cockerel: rooster
cockpit: flight deck
cocktail: mixed drink, drink; mixture, mix, combination
cocoa: hot chocolate; cacao
cocoon: wrap, envelop; shelter, protect, insulate
coddle: pamper, spoil, indulge, overprotect
code: program, software, script; rules, regulations, guidelines, standards; cipher; passcode, password; identifier; encode, encrypt
coefficient: factor, multiplier, constant
coerce: force, pressure, compel, bully
coercion: force, pressure, compulsion, intimidation
coexist: live together, exist together, get along
coexistence: living together, cohabitation
coffee: brew, java
coffin: casket
cog: gear, gearwheel; tooth
cognitive: mental, intellectual
coherence: consistency, unity, logic, clarity
coherent: logical, consistent, clear, intelligible; unified
cohesion: unity, solidarity, togetherness, coherence
cohesive: unified, united, coherent, close-knit
cohort: group, set; associate, companion
coil: wind, curl, twist; loop, spiral
coin: invent, create, make up, devise; piece, change; mint
coinage: coins, currency; new word, neologism
coincide: overlap, happen together; match, agree, correspond
coincidence: chance, accident, fluke
cold: chilly, freezing, cool, icy, frigid; chilled; unfriendly, distant, aloof, unfeeling; chill, low temperature
cold-blooded: ruthless, callous, heartless, merciless; ectothermic
coldness: chill, cold, chilliness; aloofness, unfriendliness, indifference
collaborate: work together, cooperate, team up, partner
collaboration: cooperation, partnership, teamwork, joint effort
collaborative: cooperative, joint, shared, collective
collaborator: partner, colleague, associate, contributor; traitor
collage: montage, patchwork, mosaic
collapse: fall down, cave in, crumble, give way; fail, break down, fold; faint, pass out; plunge, plummet; failure, breakdown, downfall, fall
collapsible: folding, foldable
collar: neckband; catch, arrest
collarbone: clavicle
collateral: security, guarantee, surety; incidental, secondary, indirect
colleague: coworker, associate, workmate, teammate, peer
collect: gather, accumulate, compile, amass; pick up, fetch, get; receive, raise, claim; assemble, build up; compose
collected: calm, composed, poised
collection: set, group, assortment, selection, array; anthology, compilation; gathering, accumulation; pickup, removal; range, line
collective: shared, joint, combined, common; cooperative, group
collectively: together, jointly, as a group, as a whole
collector: gatherer; enthusiast, connoisseur
college: university, school, institute, academy
collide: crash, smash, bump; clash, conflict
collision: crash, smash, impact; clash, conflict
colon: large intestine, bowel
colonial: imperial
colonialism: colonial rule, imperialism
colonist: settler, colonizer
colonization: settlement, occupation
colonize: settle, occupy, populate
colonizer: colonist, settler
colony: settlement, territory, dependency; community, group
color: shade, hue, tint, tone; dye, pigment; paint, stain; influence, affect; vividness, interest
colored: tinted, dyed; influenced, biased
colorful: vibrant, bright, vivid; lively, interesting
coloring: color, complexion; dye, pigment
colossal: huge, enormous, massive, gigantic
colour: shade, hue, tone, tint; dye, paint, pigment; influence, affect, distort; vividness, character
colourful: bright, vibrant, vivid; lively, interesting, flamboyant
column: pillar, post; article, feature; line, file
columnist: commentator, journalist, writer
comb: search, scour; groom, untangle
combat: fight, tackle, counter; fighting, battle, warfare
combatant: fighter, soldier, warrior; belligerent
combative: aggressive, confrontational, belligerent, argumentative
combination: mix, blend, mixture; code
combine: mix, blend, merge, integrate; join, unite, bring together, pool; join forces, team up
combined: joint, collective, total, united
combustion: burning, ignition
come: arrive, get here, turn up, show up; approach, draw near; happen, occur, take place; originate, stem, derive; reach, extend
come about: happen, occur, arise
come across: find, encounter, stumble upon, run into; seem, appear; discover, stumble on
come along: arrive, appear; progress, develop; tag along
come back: return, get back; recur, reappear; recover, rally
come by: visit, stop by; get, obtain
come down: fall, drop, descend, decrease
come down to: boil down to, depend on, hinge on
come down with: catch, contract, get
come from: originate in, stem from, derive from; hail from
come in: enter; arrive
come out: emerge, appear, be released; become known, come to light; be published
come to: reach, arrive at; total, amount to; wake up, regain consciousness
come together: unite, gather, join forces; take shape
come up: arise, crop up, emerge; approach; occur; rise
come up with: think of, devise, invent, produce
comeback: return, revival, resurgence, recovery; retort
comedian: comic, humorist; joker
comedy: humor; farce, sitcom
comfort: ease, cosiness, well-being; consolation, solace, relief, reassurance; console, soothe, reassure; luxury, amenity
comfortable: cozy, comfy, snug, pleasant; at ease, relaxed, confident, happy; well-off, secure; easy, clear
comfortably: easily, with ease; cozily, snugly, in comfort
comforter: duvet, quilt
comforting: reassuring, soothing, consoling
comfy: comfortable, cozy, snug
comic: funny, humorous, amusing; comedian; comic book
comical: funny, amusing, humorous, laughable
coming: upcoming, next, approaching, forthcoming; arrival, advent, approach
command: order, instruction, directive; instruct, direct; lead, head, control; charge, authority, leadership; mastery, grasp; earn, attract, fetch
commander: leader, chief, commanding officer
commanding: authoritative, imposing; dominant, decisive
commandment: rule, law, precept, decree
commemorate: honor, mark, remember, celebrate
commence: begin, start, get underway, launch
commencement: start, beginning, onset; graduation
commend: praise, applaud, compliment; recommend
commendable: admirable, praiseworthy, laudable, creditable
commendation: praise, approval, recognition; award, citation
comment: remark, statement, observation, note; say, mention, observe; feedback, response
commentary: analysis, comment, discussion; narration, description
commentator: analyst, pundit, observer; announcer, broadcaster
commerce: trade, business
commercial: business, trade; profit-making, for-profit; advertisement, ad
commission: committee, panel, board; fee, cut, percentage; order, request
commissioner: official, administrator, chief
commit: carry out, perpetrate; pledge, promise; dedicate, devote, allocate
commitment: dedication, devotion, loyalty; promise, pledge, undertaking; obligation, responsibility, duty
committed: dedicated, devoted, loyal; pledged, bound
committee: panel, board, commission, council
commodity: product, good, raw material; resource, asset
common: widespread, frequent, usual, typical; shared, joint, mutual; ordinary, everyday, average; vulgar, coarse; green, park
commonly: often, frequently, usually, generally, widely
commonplace: common, ordinary, routine, everyday; platitude, cliche
commotion: disturbance, uproar, fuss, racket
communal: shared, common, collective, public
commune: collective, community; connect, communicate
communicate: talk, speak, interact; convey, express, share, pass on
communication: contact, interaction, dialogue, exchange; message, correspondence, letter; transmission
communications: telecommunications; messages, correspondence
communicator: speaker, presenter
communion: fellowship, connection, closeness; eucharist
communist: marxist
community: neighborhood, area, town, district; group, network, circle; society, public, population, residents; fellowship, togetherness
commute: journey, trip to work; travel; reduce
commuter: passenger, traveler
compact: small, little; dense, solid; compress, pack; pact
companion: friend, partner, comrade; complement, counterpart
companionship: company, friendship, fellowship
company: firm, business, corporation, enterprise; companionship, fellowship; guests, visitors; troupe, group
comparable: similar, equivalent, analogous, equal
comparative: relative
comparatively: relatively, fairly
compare: contrast, weigh, measure, evaluate; liken, equate; measure up, compete
comparison: contrast; analogy, parallel
compartment: section, chamber, pocket, bay
compass: range, scope, extent
compassion: sympathy, kindness, empathy, care, mercy
compassionate: caring, kind, sympathetic, empathetic
compatibility: consistency, harmony, fit; interoperability; rapport
compatible: well-matched, suited; consistent, in keeping
compatriot: countryman, fellow citizen
compel: force, oblige, require, drive
compelling: convincing, persuasive, powerful; gripping, captivating
compensate: repay, reimburse, pay; make up, offset
compensation: damages, reimbursement, restitution; pay, remuneration, salary
compete: contend, vie, fight, battle; take part, participate, play
competence: ability, skill, capability, proficiency; authority, jurisdiction
competency: skill, ability, capability, proficiency
competent: capable, able, skilled, proficient, qualified
competition: contest, tournament, championship, event; rivalry; rivals, competitors, opposition
competitive: cutthroat, fierce, hard-fought; ambitious, driven; reasonable, attractive, affordable
competitiveness: competitive edge; competitive spirit, rivalry
competitor: rival, opponent, challenger; contestant, participant, entrant
compile: assemble, put together, collect, gather
complacent: self-satisfied, smug, overconfident, unconcerned
complain: grumble, protest, object, moan, whine
complaining: grumbling, moaning, whining
complaint: grievance, objection, criticism, protest; accusation, charge; ailment, illness, condition
complement: enhance, go with, complete, supplement; accompaniment, addition; quota
complementary: matching, compatible, supporting
complete: finish, conclude, finalize, accomplish; fill in, fill out; full, whole, entire; total, absolute, utter; finished, done, over
completed: finished, done, concluded; filled-in
completely: totally, entirely, fully, utterly, wholly
completion: conclusion, finish, end, fulfillment
complex: complicated, intricate, involved, sophisticated, elaborate; facility, compound, development; fixation, obsession, hang-up
complexity: intricacy, complication, difficulty, sophistication
compliance: adherence, conformity, observance, obedience
complicate: make harder, confuse, muddle
complicated: complex, intricate, involved, difficult
complication: problem, difficulty, obstacle, snag
compliment: praise, commend, congratulate; tribute, kind word
complimentary: free, free of charge; flattering, favorable, appreciative
comply: conform, obey, cooperate, adhere
component: part, element, piece, constituent, ingredient
compose: write, create, draft; make up, form, constitute; calm
composed: calm, collected, poised; made up
composer: songwriter, musician
composite: combined, compound; blend, mixture, combination
composition: makeup, structure; piece, work; essay; arrangement, layout
compost: fertilizer, organic matter, mulch
composure: calm, poise, self-control, cool
compound: substance, mixture, combination; worsen, aggravate; enclosure, complex
comprehend: understand, grasp, fathom
comprehension: understanding, grasp
comprehensive: thorough, complete, extensive, full, exhaustive
compress: squeeze, compact, squash; condense, shrink, shorten
compressed: condensed, compacted
compression: squeezing, pressure, compaction; reduction
compressor: pump
comprise: consist of, include, contain; make up, form, constitute
compromise: agreement, middle ground, trade-off; meet halfway; undermine, jeopardize, endanger
compulsion: urge, impulse, need, obsession; coercion, force, obligation
compulsory: mandatory, required, obligatory
computation: calculation, processing
computational: computing, computer-based, algorithmic
computationally: by computer, algorithmically
compute: calculate, work out, determine
computer: machine, pc
computerize: automate, digitize
computing: computer science, information technology; computation
comrade: companion, friend, ally, colleague
con: scam, swindle, fraud; trick, cheat; disadvantage, drawback
conceal: hide, cover, mask, disguise; cover up, keep secret, withhold
concealed: hidden, covered, disguised, secret
concealment: hiding, cover, disguise; suppression, secrecy
concede: admit, acknowledge, accept; give up, yield, surrender
conceited: vain, arrogant, self-important, smug
conceivable: possible, imaginable, plausible, thinkable
conceive: imagine, envisage; devise, think up, create; become pregnant
concentrate: focus, pay attention; center, cluster, gather; condense, reduce; extract, essence
concentrate on: focus on, attend to, center on
concentrated: intense, intensive, focused; condensed, undiluted; clustered
concentration: focus, attention; level, density; cluster, accumulation
concept: idea, notion, principle, theory; plan, design
conception: idea, notion, understanding; creation, origin; fertilization
conceptual: theoretical, abstract
concern: worry, anxiety, unease, fear; issue, matter; involve, affect, relate to, be about; trouble, bother; care, interest; business, company
concerned: worried, anxious, troubled; involved, affected; interested
concerning: about, regarding, relating to; worrying, troubling
concert: performance, show, gig, recital
concerted: joint, coordinated, combined; determined, strenuous
concession: compromise, allowance; discount, reduction; franchise, license; admission
concise: brief, succinct, short, to the point
conclude: decide, determine, infer, deduce; end, finish, close, wrap up; finalize, settle, reach
concluded: finished, completed, over
concluding: final, closing, last
conclusion: finding, judgment, decision, verdict, inference; end, ending, close, finish; completion, settlement
conclusive: decisive, definitive, irrefutable
conclusively: definitively, decisively, beyond doubt
concoct: invent, make up, devise, fabricate; prepare, mix
concoction: mixture, blend, brew, creation; fabrication, invention
concrete: specific, definite, solid, tangible, real; cement
concur: agree, assent; coincide
concurrent: simultaneous, parallel, coinciding
concurrently: simultaneously, at once, in parallel, together
concussion: head injury
condemn: denounce, criticize, deplore; sentence, doom
condemnation: criticism, denunciation, censure, disapproval
condensation: moisture; compression, abridgment
condense: shorten, compress, abridge; concentrate; liquefy
condiment: seasoning, relish, sauce
condition: state, shape; requirement, term, stipulation; illness, disorder, disease, ailment; circumstance, situation; train, accustom
conditional: dependent, contingent; provisional, qualified
conditioner: softener
conditioning: training, exercise; habituation
conditions: circumstances, surroundings, environment; terms, requirements
condo: condominium, apartment, flat
condolence: sympathy, commiseration
condom: prophylactic, sheath
conducive: favorable, helpful, beneficial, suited
conduct: carry out, perform, run, do; behavior, actions; management, handling; lead, direct; guide, escort; transmit, carry; behave
conductor: maestro, music director; ticket inspector, guard
conduit: channel, pipe, duct; go-between
confer: grant, give, award, bestow; consult, talk, deliberate
conference: meeting, convention, summit, symposium, forum; league
confess: admit, own up, acknowledge, come clean
confession: admission, acknowledgment
confide: reveal, disclose, confess; open up
confidence: trust, faith, belief; self-assurance, self-belief, poise; certainty, conviction; secret
confident: sure, certain, convinced; self-assured, assured
confidential: secret, private, classified
confidentiality: privacy, secrecy
confidentially: privately, in confidence, secretly
confidently: with confidence, assuredly, boldly
configuration: setup, arrangement, layout, settings
configure: set up, arrange, customize, adjust
confine: limit, restrict; imprison, lock up, enclose
confined: cramped, enclosed, restricted, limited
confinement: imprisonment, detention, captivity, isolation
confines: limits, bounds, boundaries
confirm: verify, check, validate; prove, establish, corroborate, bear out; affirm, acknowledge; approve, ratify, finalize
confirmation: verification, proof, validation; approval, acknowledgment
confirmed: verified, proven, established; habitual, inveterate
confiscate: seize, take away, impound
conflict: dispute, disagreement, clash, friction; war, fighting, struggle; differ, disagree, be at odds; contradiction, incompatibility
conflicting: contradictory, opposing, inconsistent, incompatible
confluence: convergence, meeting, junction, combination
conform: comply, adhere; fit in; match, correspond
conformity: compliance, accordance, adherence; uniformity
confound: baffle, confuse, puzzle, bewilder; defy, contradict
confront: face, tackle, address, deal with; challenge, stand up to; present
confrontation: clash, conflict, showdown, altercation
confrontational: aggressive, combative, hostile, argumentative
confuse: puzzle, baffle, bewilder, perplex; mix up, mistake; complicate, muddle, cloud
confused: puzzled, bewildered, baffled, disoriented; muddled, jumbled
confusing: puzzling, unclear, bewildering, baffling
confusion: uncertainty, bewilderment, puzzlement; misunderstanding, mix-up; chaos, disorder
congest: clog, block, jam
congested: crowded, jammed, clogged; blocked, stuffy
congestion: traffic, gridlock, overcrowding; blockage
conglomerate: corporation, group; mixture, collection
congratulate: praise, commend, compliment, applaud
congratulation: praise, compliment
congregate: gather, assemble, flock
congregation: worshippers, parishioners, flock; gathering, assembly
congress: legislature, parliament; conference, convention, assembly
conifer: coniferous tree, evergreen
conjecture: speculation, guesswork, guess; speculate, surmise
conjunction: combination, association; coincidence; connective
conjure: summon, produce; evoke, call up
connect: link, join, attach, hook up; associate, relate, tie; bond, engage, click; put through, put in touch
connected: linked, related, associated; joined, attached; online
connection: link, relationship, association, relation; bond, tie, rapport; contact, acquaintance; joint, attachment; transfer
connectivity: connection, network access, connectedness
connector: link, coupling, plug
conquer: defeat, vanquish, capture, seize; overcome, master
conqueror: victor, vanquisher, winner
conquest: capture, takeover, subjugation, victory
conscience: moral sense, scruples, principles
conscientious: diligent, careful, thorough, dutiful; principled
conscious: aware, mindful; awake, alert; deliberate, intentional
consciousness: awareness, perception, mind; wakefulness
consecrate: bless, sanctify, dedicate; ordain
consecutive: successive, straight, back-to-back
consensus: agreement, general opinion, accord
consent: permission, approval, agreement, authorization; agree, assent
consequence: result, effect, outcome, repercussion, implication; importance, significance
consequent: resulting, ensuing, resultant
consequently: as a result, therefore, thus, so
conservation: preservation, protection; saving
conservationist: environmentalist, preservationist
conservative: traditional, conventional; right-wing; cautious, modest
conservator: restorer; guardian, custodian
conservatory: sunroom, greenhouse, glasshouse; music school, conservatoire
conserve: save, preserve, protect, safeguard
consider: think about, contemplate, weigh, examine, look at; regard as, deem, judge, believe; take into account, bear in mind, allow for
considerable: significant, substantial, sizable, great
considerably: significantly, substantially, greatly, much, markedly
considerate: thoughtful, kind, caring, attentive
consideration: thought, attention, deliberation; factor, issue, concern; thoughtfulness, respect
considered: careful, thoughtful, deliberate
consignment: shipment, delivery, batch, load
consist: be made up, be composed; lie, reside
consist of: comprise, be made up of, contain
consistency: uniformity, regularity, steadiness, coherence; texture, thickness
consistent: steady, constant, uniform, reliable; compatible, in line, in keeping
consistently: regularly, constantly, always, reliably; uniformly, evenly
consolation: comfort, solace
console: comfort, soothe, reassure; control panel, terminal; game system
consolidate: strengthen, reinforce, secure; combine, merge, unify
consolidation: merger, unification, integration; strengthening, reinforcement
consortium: group, alliance, syndicate, partnership
conspicuous: noticeable, obvious, visible, prominent, striking
conspiracy: plot, scheme, collusion
conspire: plot, scheme, collude; combine, work together
constable: police officer, officer
constant: continuous, continual, persistent, endless, nonstop; steady, stable, consistent, unchanging; faithful, loyal
constantly: continually, always, continuously, all the time, repeatedly
constellation: star group; collection, cluster, array
constituent: voter, elector; component, part, ingredient
constitute: make up, form, comprise; amount to, represent, be
constitution: charter, founding document; makeup, composition; health, physique
constitutional: legal, lawful; inherent
constrain: limit, restrict, restrain; force, compel
constraint: limitation, restriction, limit
construct: build, erect, put up, assemble; create, form, develop, formulate; concept, idea
construction: building, assembly, creation; structure, edifice; interpretation, reading
constructive: helpful, useful, productive, positive
consulate: diplomatic mission
consult: ask, talk to, confer with; check, refer to
consultant: adviser, expert, specialist
consultation: discussion, talks; appointment, meeting
consume: use, use up, expend, take up; eat, drink, ingest, devour; destroy, engulf; absorb, preoccupy, overwhelm
consumer: customer, buyer, shopper, user
consumerism: materialism, consumer culture
consuming: intense, overwhelming, absorbing
consumption: use, usage; intake, eating; spending
contact: reach, get in touch with, reach out to, approach; communication, touch, interaction; connection, acquaintance, associate
contagion: infection, disease; spread, transmission
contagious: infectious, catching, transmissible
contain: include, hold, have, comprise; control, curb, limit, check; restrain, hold back, suppress
contained: controlled, restrained, confined, under control
container: receptacle, vessel, holder, box
containment: control, restriction, confinement
contaminate: pollute, taint, poison, infect
contaminated: polluted, tainted, infected
contamination: pollution, tainting, infection
contemplate: consider, think about, ponder, reflect on; gaze at
contemplation: reflection, thought, meditation, consideration
contemplative: thoughtful, reflective, meditative, pensive
contemporary: modern, current, present-day; peer
contempt: scorn, disdain, disrespect; disregard
contemptuous: scornful, disdainful, dismissive, derisive
contend: argue, claim, maintain; compete, vie; cope, deal, grapple
contender: candidate, competitor, challenger, rival
content: material, information, subject matter, substance; amount, level, proportion; happy, satisfied, pleased; satisfy
contention: claim, argument, assertion; dispute, disagreement; competition
contentious: controversial, disputed, divisive; argumentative
contentment: satisfaction, happiness, fulfilment
contents: content, material
contest: competition, tournament, match, race; struggle, battle; challenge, dispute, oppose; compete for, fight
contestant: competitor, participant, entrant, contender
contested: disputed, controversial
context: setting, circumstances, background, situation
contextual: situational, background
continent: landmass; mainland
continental: mainland
contingency: eventuality, possibility; emergency, backup
contingent: dependent, conditional; group, delegation, detachment
continual: constant, repeated, ongoing, persistent
continually: constantly, repeatedly, always, endlessly
continuation: extension, prolongation, resumption; sequel
continue: keep, carry on, go on, keep on, proceed; persist, last, remain, endure; resume, restart; maintain, sustain
continued: ongoing, sustained, continuous, further
continuing: ongoing, sustained, lasting, persistent
continuity: consistency, stability, continuation, flow
continuous: constant, ongoing, uninterrupted, nonstop, unbroken
continuously: constantly, nonstop, continually, without interruption
continuum: spectrum, range, scale
contort: twist, distort, warp, bend
contour: outline, shape, curve, profile
contraceptive: birth control
contract: agreement, deal, arrangement; catch, get, develop, pick up; shrink, narrow, tighten; hire, engage, commission
contraction: shrinkage, decline, reduction; tightening, spasm; short form
contractor: builder, supplier, service provider; freelancer
contractual: agreed, binding, legal
contradict: conflict with, go against; dispute, deny, challenge
contradiction: inconsistency, conflict, paradox; denial
contradictory: conflicting, inconsistent, opposing, incompatible
contrary: opposite, opposing, conflicting, counter; reverse; stubborn
contrast: difference, distinction, disparity; comparison; compare, juxtapose; differ; opposite
contrasting: different, differing, opposing, conflicting
contravention: violation, breach, infringement
contribute: give, donate, provide, supply, chip in; add, lead, help, play a part; participate, take part
contribute to: add to, play a part in; donate to, support
contributing: contributory; participating
contribution: input, role, part, involvement; donation, gift, payment; article, submission
contributor: donor, backer; writer, participant; factor, cause
contributory: contributing
contrive: devise, engineer, concoct; manage
control: manage, run, direct, govern, command; regulate, limit, restrict, curb, contain; operate, steer; power, authority, charge; management, supervision; restriction, regulation, check; restraint, discipline; switch, dial
controlled: regulated, managed, restricted; calm, restrained
controller: control, remote, regulator; manager, operator; comptroller
controlling: domineering, overbearing, bossy; dominant
controversial: contentious, divisive, disputed, debatable
controversy: dispute, debate, disagreement, argument
conundrum: puzzle, problem, dilemma, riddle
convalescence: recovery, recuperation
convene: meet, gather, assemble; call, summon
convenience: ease, handiness, practicality; amenity
convenient: handy, practical, easy; suitable; accessible, nearby
conveniently: handily, easily; opportunely
convent: nunnery
convention: custom, norm, tradition; conference, gathering; treaty, agreement
conventional: traditional, standard, ordinary, usual, orthodox
converge: meet, come together, merge; gather
convergence: merging, meeting, coming together
conversation: talk, chat, discussion, dialogue, exchange
converse: talk, chat, speak; opposite, reverse
conversely: on the other hand, in contrast, by contrast
conversion: change, transformation, switch, adaptation
convert: change, turn, transform; adapt, modify; switch; win over, persuade; new believer
converted: adapted, transformed, remodeled
converter: adapter
convex: curved outward, bulging, rounded
convey: communicate, express, get across, impart; carry, transport
conveyor: belt, carrier
convict: find guilty; prisoner, inmate, felon
conviction: belief, view; certainty, confidence; guilty verdict
convince: persuade, assure, satisfy, win over, sway
convinced: certain, sure, confident, persuaded
convincing: persuasive, compelling, credible, believable; decisive
convincingly: persuasively, credibly, plausibly; decisively
convolution: complexity, complication, intricacy; twist, coil
convoy: column, procession, fleet; escort
cook: prepare, make, fix; heat; chef; falsify, doctor
cookbook: recipe book, cookery book
cooked: done, prepared
cooker: stove, range, oven
cookie: biscuit
cooking: cookery, food preparation; cuisine, food
cool: chilly, cold, fresh, refreshing; chill, cool down, refrigerate; great, awesome, neat; stylish, trendy, fashionable; calm, composed, collected; distant, unfriendly, aloof; composure
cool down: cool off, chill; calm down, settle down
coolant: cooling fluid, refrigerant
cooler: colder, chillier; ice chest, cool box
cooling: refrigeration, chilling
coolly: calmly, dispassionately; coldly, frostily
coolness: chill, coldness; composure, calm; aloofness, reserve
cooperate: collaborate, work together; comply, help
cooperation: collaboration, teamwork; help, assistance
cooperative: helpful, obliging, accommodating; joint, collaborative; collective
coordinate: organize, manage, arrange; synchronize, align; match; cooperate
coordinated: organized, concerted, joint; matching
coordination: organization, management; cooperation, collaboration; dexterity
coordinator: organizer, manager, facilitator
cop: police officer, officer
cope: manage, get by, deal, survive
copier: photocopier, copy machine
copper: reddish-brown; police officer, cop
copy: duplicate, replica, reproduction, photocopy; reproduce, replicate, transcribe; imitate, mimic, emulate; plagiarize; issue, edition; text, wording
copyright: rights, legal ownership
cord: string, rope; cable, wire, lead
cordial: friendly, warm, amiable, genial; syrup, liqueur
cordially: warmly, graciously, amiably
cordless: wireless, battery-powered
core: centre, heart, middle; essence, crux; central, main, key, fundamental
coriander: cilantro
cork: stopper, plug; seal
corkscrew: bottle opener; spiral, twist
corn: maize, sweetcorn; grain
corner: bend, turn, junction, intersection; angle, edge; nook, recess; part, area; trap, pin down; monopolize, dominate
cornerstone: foundation, basis, bedrock, linchpin
corona: halo, ring
coronary: heart, cardiac; heart attack
coroner: medical examiner
corp: corporation, company
corporate: business, company, commercial
corporation: company, firm, business, enterprise
corpse: body, dead body, cadaver
corral: pen, enclosure; round up, herd, gather
correct: right, accurate, true, exact; fix, rectify, amend, remedy; proper, appropriate, suitable
correction: amendment, fix, adjustment, revision
correctional: penal, prison, corrective
correctly: properly, accurately, rightly, appropriately
correctness: accuracy, validity, rightness; propriety
correlate: correspond, match, relate; link, associate, connect
correlation: link, connection, relationship, association
correspond: match, agree, tally; equate; write, communicate
correspondence: letters, mail, communication; similarity, match
correspondent: reporter, journalist; letter writer
corresponding: matching, equivalent, related, respective
correspondingly: accordingly, proportionately, similarly, likewise
corridor: hallway, passage, hall; route
corroborate: confirm, support, back up, verify, substantiate
corrode: rust, eat away, erode; undermine
corrosion: rust, decay, deterioration
corrosive: caustic; destructive, damaging, harmful
corrupt: dishonest, crooked, unethical; pervert, taint; damage; damaged
corruption: dishonesty, graft, bribery; depravity; distortion
cosmetic: superficial, surface, outward; aesthetic; beauty product, makeup
cosmic: celestial, universal; vast, immense
cosmological: cosmic
cosmos: universe, space
cost: price, expense, charge, fee; expenditure, outlay; toll, sacrifice, penalty; sell for, go for, come to
cost-effective: economical, efficient, good value
costly: expensive, pricey, high-priced; damaging, harmful
costs: expenses, expenditure, outlay
costume: outfit, dress, attire, disguise
cosy: snug, comfortable, warm; intimate, friendly
cot: crib; camp bed
cottage: cabin, small house, lodge
couch: sofa, settee; phrase, express
cough: hack
could: might, may; was able to
council: board, committee, assembly, panel; local authority, local government
councillor: council member
counsel: advice, guidance; lawyer, attorney; advise, guide
counseling: therapy, guidance, advice
counselling: therapy, guidance, advice
counsellor: adviser, therapist, mentor
counselor: adviser, therapist, mentor; lawyer
count: add up, tally, total, calculate; matter, be important; include; consider, regard; qualify; number; charge
count on: rely on, depend on, bank on; expect; trust
countdown: run-up, lead-up
countenance: face, expression; tolerate, accept, condone
counter: countertop, worktop, desk; counteract, combat, offset, oppose; respond, retort, rebut; contrary, against; token, piece
counteract: offset, counter, neutralize, cancel out
counterbalance: offset, balance, counteract; counterweight
counterfeit: fake, forged, bogus; forgery; forge
countermeasure: defense, safeguard, remedy
counterpart: equivalent, peer, opposite number
countertop: counter, worktop, work surface
counterweight: counterbalance, balance
countess: noblewoman
countless: innumerable, numerous, many, endless
country: nation, state, land; countryside, rural area; terrain, territory
countryside: country, rural area, landscape
countrywide: nationwide, national
county: district, region
coup: takeover, overthrow; triumph, feat
coupe: two-door car, car
couple: pair, duo; few, handful; combine, join, link
coupling: connection, link, connector; pairing
coupon: voucher, token, discount code
courage: bravery, nerve, guts, valor
courageous: brave, fearless, bold, heroic
courgette: zucchini
courier: messenger, carrier, delivery service; send
course: class, program, module; route, path, direction, track; progression, development; approach, plan, policy; dish; duration, span; flow, run
coursework: assignments, classwork, schoolwork
court: tribunal, court of law, bench; courtroom, courthouse; courtyard, yard; woo, pursue; invite, risk
courteous: polite, respectful, civil, gracious
courteously: politely, respectfully, graciously
courtesy: politeness, civility, respect; favor; complimentary
courthouse: court
courtroom: court
courtyard: yard, court, quadrangle, patio
cousin: relative, relation
couture: high fashion, designer clothing
cove: bay, inlet
covenant: agreement, pact, contract, pledge
cover: hide, conceal, shield; coat, blanket, wrap; include, deal with, address, encompass; lid, top, cap; pay for, meet; shelter, protection; report on; travel, cross; insure, protect; insurance; jacket, case; fill in, stand in; front, disguise
cover up: conceal, hide, hush up
cover-up: concealment, whitewash
coverage: reporting, reports, publicity; insurance, protection; reach, scope
covered: coated, blanketed; sheltered, roofed; insured, protected
covering: cover, layer, coating
covert: secret, undercover, clandestine, hidden
covertly: secretly, surreptitiously, in secret
cow: intimidate, bully, browbeat
coward: chicken, wimp
cowboy: cowhand, ranch hand, cattle herder
cozy: snug, comfortable, warm, homey; intimate
crack: break, split, fracture, snap; gap, fissure, crevice; solve, decipher, decode; bang, pop; break down, give way; attempt, try, shot; joke, quip
crack down: clamp down, get tough, take action
crack down on: clamp down on, suppress, get tough on
cracked: broken, split, fractured; chapped
cracker: biscuit, wafer
crackers: crazy, mad
cracking: excellent, great, terrific
crackle: snap, pop, sizzle
cradle: crib, bassinet; birthplace, source; hold, nestle
craft: skill, art, trade; make, create, shape, fashion; handicraft; vessel, boat
craftsmanship: workmanship, artistry, skill, handiwork
cram: stuff, pack, squeeze, jam; study hard, bone up
cramp: spasm, pain; restrict, hamper
cramped: confined, crowded, tight, small
crane: hoist, derrick; stretch, strain
crank: turn, wind; handle, lever; eccentric, crackpot
crap: rubbish, nonsense, garbage; junk; lousy, awful; excrement
crash: collision, accident, wreck; collide, smash, slam, plow; collapse, slump, plunge; fail, freeze, go down; bang, clatter; sleep, stay
crate: box, case, container
crater: hole, pit, hollow
crave: long for, desire, yearn for, want
craving: desire, longing, urge, hunger
crawl: creep, inch, slither; swarm, teem
crawling: swarming, teeming, overrun
craze: fad, trend, fashion, mania
crazy: insane, mad; absurd, ridiculous, foolish; wild, hectic
creak: squeak, groan
creaking: creaky, squeaking
creaky: squeaky; rickety, decrepit
cream: lotion, ointment, moisturizer; off-white, ivory; best, elite, pick; beat, blend
creamy: smooth, rich, velvety; off-white
crease: fold, wrinkle, line; crumple
create: make, produce, build, develop, generate; cause, bring about, give rise to; establish, set up, form, found; design, invent
creation: formation, establishment, making, production, development; work, invention, product; universe, world
creative: imaginative, inventive, original, innovative, artistic
creativity: imagination, inventiveness, originality, ingenuity
creator: maker, author, inventor, originator, designer
creature: animal, beast, being, organism
cred: credibility, respect, reputation
credential: qualification, certificate; login
credentials: qualifications, experience; identification, documents, login details
credibility: trustworthiness, reliability, believability, plausibility
credible: believable, plausible, convincing; reliable, trustworthy
credit: recognition, praise, acknowledgment; loan, financing, borrowing; attribute, ascribe; acknowledge, recognize; believe; unit, point
credited: acknowledged, recognized
creditor: lender
credits: acknowledgments
creed: faith, religion, belief, doctrine, credo
creek: stream, brook; inlet
creep: sneak, tiptoe, crawl, inch; weirdo
creepy: eerie, spooky, unsettling, sinister
crest: top, peak, summit, ridge; emblem, coat of arms
crevice: crack, gap, fissure, cleft
crew: team, staff, squad, personnel; group, gang
crib: cot, cradle; copy
crime: offence, felony, illegal act; lawbreaking, wrongdoing, criminality; shame, disgrace, outrage
criminal: offender, lawbreaker, crook, felon; illegal, unlawful, illicit; disgraceful, scandalous
criminality: crime, lawlessness, lawbreaking; illegality
criminalization: outlawing, prohibition, banning
crimson: red, deep red
crinkle: wrinkle, crease, crumple; rustle
cripple: paralyze, disable, incapacitate, damage, weaken
crisis: emergency, disaster, catastrophe, predicament; turning point
crisp: crunchy, crispy; fresh, brisk; sharp, clear; chip
crispness: crunchiness, crunch; freshness; sharpness, clarity
crispy: crisp, crunchy
critic: reviewer, commentator; opponent, detractor
critical: crucial, vital, essential, key; disapproving, negative, disparaging; serious, grave, dangerous; analytical
critically: seriously, dangerously, gravely; crucially, vitally; analytically
criticise: condemn, attack, find fault with, denounce
criticism: disapproval, condemnation, complaint; critique, analysis
criticize: condemn, attack, find fault with, denounce
critique: criticism, review, analysis, assessment; evaluate, assess, criticize
crocodile: croc
croissant: pastry
crook: criminal, thief, swindler; bend, curve
crooked: bent, twisted, askew; corrupt, dishonest
crop: harvest, yield, produce; batch, group; trim, cut, clip
crop up: arise, come up, appear, occur
cross: go across, traverse, pass over, span; intersect, meet; angry, annoyed, irritated; mix, blend, hybrid; crucifix; oppose, defy
cross out: delete, strike out, strike through
cross-country: off-road, overland; coast-to-coast
cross-cultural: intercultural
cross-examination: questioning, interrogation, grilling
cross-section: sample, range, selection; slice, cutaway
crossed: folded, intersecting
crossing: crosswalk, intersection, junction; voyage, passage
crossroad: intersection, junction; turning point
crossroads: intersection, junction; turning point
crosswalk: pedestrian crossing, crossing
crosswind: side wind
crossword: puzzle, word puzzle
crow: boast, brag, gloat
crowd: throng, mass, horde, mob; audience, spectators; group, circle, set; gather, flock, swarm; pack, cram, fill
crowded: packed, busy, full, congested, crammed
crown: coronet, diadem; monarchy, throne; title, championship; top, crest; enthrone; cap, top off
crucial: vital, essential, critical, key, decisive, pivotal
crucially: importantly, critically, vitally
crucible: melting pot; ordeal, trial
crude: rough, basic, primitive; vulgar, coarse; raw, unrefined; oil
cruel: brutal, heartless, unkind, vicious, harsh
cruelty: brutality, abuse, inhumanity, unkindness
cruise: voyage, boat trip; sail; coast, glide
crumb: morsel, scrap, bit, fragment
crumble: disintegrate, fall apart, collapse; crush, break up
crumbly: friable, brittle, powdery
crumple: crush, scrunch, crease, wrinkle; collapse
crumpled: creased, wrinkled, rumpled, crushed
crunch: munch, chomp; crush, grind; crisis, squeeze, shortage; process
crusade: campaign, drive, fight
crusader: campaigner, champion, advocate, activist
crush: squash, mash, grind; defeat, suppress; devastate; infatuation
crushed: squashed, ground, smashed; devastated, heartbroken
crusher: grinder, press
crushing: devastating, overwhelming, humiliating
crust: outer layer, shell, coating; pastry
crutch: support, prop
crux: heart, core, essence, key point
cry: weep, sob, shed tears; shout, yell, call, scream, exclaim; plea, appeal
crying: weeping, sobbing, tears; urgent, pressing
cryptic: mysterious, obscure, enigmatic, puzzling
crystal: cut glass, glass; quartz
cub: young, baby
cube: block; dice
cubic: cube-shaped
cubicle: booth, stall, compartment, workstation
cuckoo: crazy, mad
cuddle: hug, embrace, snuggle, hold
cudgel: club, bludgeon, stick
cue: signal, sign, prompt, hint
cuff: handcuff; slap, smack
cuisine: cooking, food, cookery
culinary: cooking, gastronomic, food
cull: kill, slaughter, thin out; select, gather
culminate: end, climax, conclude, peak
culmination: climax, peak, high point, conclusion
culpability: guilt, blame, responsibility, fault
culprit: offender, perpetrator, wrongdoer; cause
cult: sect; craze, obsession
cultivate: grow, raise, farm; develop, foster, nurture, build; till, work
cultivated: cultured, refined, educated; farmed, tilled
cultivation: farming, growing; development, fostering; refinement
cultural: artistic, intellectual; social, societal, traditional
culture: society, civilization; customs, traditions, way of life, heritage; ethos, environment; the arts; refinement, sophistication
cunning: crafty, sly, clever, wily; guile, craftiness
cup: mug, beaker; trophy; tournament, championship
cupboard: cabinet, closet
cupcake: fairy cake
cur: mongrel, mutt
curator: keeper, custodian
curb: limit, restrain, control, rein in; restriction, check
curdle: sour, separate, clot
cure: remedy, treatment, solution; heal, fix; preserve
cured: preserved
curfew: deadline, time limit
curiosity: interest, inquisitiveness; oddity, novelty
curious: inquisitive, interested, intrigued; strange, odd, peculiar
curiously: strangely, oddly, interestingly; inquisitively
curl: coil, twist, curve, spiral; ringlet
curly: curled, coiled, wavy
currency: money, cash; acceptance, popularity
current: present, existing, ongoing, present-day; latest, up-to-date; flow, stream, tide
currently: now, at present, presently, at the moment
curriculum: syllabus, course of study, program
curse: swear; damn; spell, hex; scourge, bane; swear word
cursed: doomed, jinxed, damned
cursor: pointer
curt: brusque, abrupt, terse, short
curtail: reduce, limit, restrict, cut short
curtain: drape; screen, veil
curtly: abruptly, brusquely, tersely
curve: bend, arc, turn; arch, wind
curvy: shapely, curvaceous; winding, twisting, curved
cushion: pillow, pad; buffer; soften, absorb
custodian: keeper, guardian, steward; janitor, caretaker
custody: detention, confinement; care, guardianship, keeping
custom: tradition, practice, convention, ritual; habit, routine; bespoke, tailored, personalized, made-to-order; business, patronage
customarily: usually, normally, traditionally, typically
customary: usual, traditional, normal, conventional
customer: client, buyer, shopper, consumer, patron
customize: personalize, tailor, adapt, modify
customs: border control
cut: reduce, lower, decrease, slash; slice, chop, carve; trim, clip, mow; remove, delete, drop; gash, nick; sever, disconnect; shorten; reduction, cutback; wound, incision; share, portion; piece
cut back: reduce, scale back, economize; prune, trim; decrease
cut down: reduce, cut back, decrease; fell, chop down
cut off: disconnect, stop; isolate; sever; interrupt; remove
cut out: remove, eliminate, stop; fail, stall; omit; give up
cut-price: discounted, cheap, cut-rate, bargain
cute: adorable, sweet, charming; pretty, attractive
cutlery: silverware, flatware, utensils
cutoff: limit, threshold, deadline; stoppage
cutter: blade, knife, clipper
cutthroat: ruthless, fierce, merciless, dog-eat-dog; murderer
cutting: hurtful, biting, scathing, sharp; clipping, excerpt; reduction; slicing, chopping
cutting-edge: state-of-the-art, advanced, innovative, pioneering
cycle: sequence, series, round, rotation, loop; bike, ride, pedal; bicycle; rotate, alternate
cyclic: periodic, recurring, repeating
cycling: biking, bicycling, bike riding
cyclist: rider, bike rider, bicyclist
cyclone: storm, tropical storm
cylinder: tube; tank, canister
cylindrical: tubular, tube-shaped
cynical: skeptical, distrustful, jaded; calculating, self-serving
dab: pat, blot; touch, spot, bit
dad: father, daddy, papa
daddy: dad, father, papa
dagger: knife, blade
daily: everyday, day-to-day, routine; every day, each day, once a day
dairy: milk products; creamery
dais: platform, podium, stage
dale: valley, vale
dam: barrier, barrage, embankment; block, hold back, obstruct
damage: harm, destruction, injury; hurt, impair, spoil, undermine, mar
damaged: broken, harmed, impaired, spoiled
damages: compensation, reparations, restitution
damaging: harmful, detrimental, destructive
damn: condemn, denounce, curse; darn, blasted
damp: moist, wet, humid, clammy; moisture, humidity; moisten, muffle
dampen: moisten, wet; reduce, lessen, curb, subdue, muffle
damson: plum
dance: ball, prom; sway, twirl; skip, prance; flicker
dancer: performer
danger: risk, threat, hazard, peril; possibility, chance
dangerous: hazardous, risky, unsafe, perilous, harmful; threatening, menacing
dangerously: perilously, alarmingly, critically; recklessly
dangle: hang, swing, suspend; offer
dank: damp, musty, clammy
dare: venture, have the courage; challenge, defy
daring: bold, brave, audacious; boldness, courage
dark: dim, unlit, black, shadowy; darkness, night, nightfall; deep; grim, bleak, gloomy, somber; sinister, evil
darken: dim, blacken, grow dark; cloud
darkness: dark, blackness, gloom, shadow; night, nightfall; evil, wickedness
darling: dear, sweetheart, love; favorite; adorable
dart: dash, rush, shoot, bolt, flit
dash: rush, run, race, sprint; splash, pinch; shatter, crush
dashboard: control panel, instrument panel, dash
data: information, figures, statistics, facts, evidence
database: data store, databank
date: day, time; appointment, meeting, engagement; go out with, see; partner, companion; originate, go back
dated: old-fashioned, outdated, out of date
daughter: girl, child
daunt: intimidate, discourage, deter, unnerve
daunting: intimidating, formidable, challenging, overwhelming
dawdle: linger, dally, loiter, waste time
dawn: daybreak, sunrise, first light; beginning, start, birth; begin, break
day: date; daytime, daylight; time, era, age
daybreak: dawn, sunrise, first light
daycare: childcare; nursery, creche
daydream: fantasy, reverie, dream; fantasize, muse
daylight: sunlight, natural light; daytime; dawn
daytime: day, daylight hours
daze: stupor, trance, haze; stun, bewilder
dazzle: impress, amaze, wow; blind; brilliance
dazzling: stunning, brilliant, spectacular; blinding, glaring
deactivate: disable, turn off, switch off, shut down
dead: deceased, lifeless, departed; flat, drained, not working; extinct, defunct; quiet, deserted; numb; complete, total; completely, exactly
deaden: dull, numb, muffle, mute
deadline: due date, time limit, cutoff, closing date
deadlock: stalemate, impasse, standoff; tie
deadly: lethal, fatal, mortal; extremely
deadpan: expressionless, straight-faced, impassive, dry
deaf: hard of hearing, hearing-impaired; unresponsive, indifferent
deafening: ear-splitting, thunderous, very loud
deafness: hearing loss, hearing impairment
deal: agreement, arrangement, contract, pact, transaction; bargain, offer, discount; cope; trade, do business; distribute, hand out; deliver, inflict; amount
deal with: handle, address, tackle, manage, cope with; cover, concern; do business with
dealer: trader, seller, merchant, supplier, retailer
dealership: dealer, showroom, franchise
dealing: trading, trade, transaction
dealings: transactions, business, relations, interactions
dear: beloved, cherished, precious, close; expensive, costly; darling
dearly: deeply, very much, greatly; heavily
dearth: lack, shortage, scarcity
death: passing, demise, loss of life; fatality, casualty; end, collapse, destruction
debate: discussion, argument, dispute, controversy; discuss, argue about; consider, deliberate, weigh
debit: charge, deduction, withdrawal; deduct
debris: rubble, wreckage, remains, litter
debt: liability, arrears, money owed, borrowing; obligation, indebtedness
debug: troubleshoot, fix
debugger: debugging tool
debut: first appearance, premiere, launch; first
decade: ten years, ten-year period
decaf: decaffeinated, caffeine-free
decay: rot, decompose; deteriorate, decline; decomposition, deterioration
decease: death, passing
deceased: dead, late, departed
deceit: deception, dishonesty, trickery, duplicity
deceitful: dishonest, deceptive, untruthful, duplicitous
deceive: mislead, trick, fool, dupe
decelerate: slow down, slow
deceleration: slowdown, slowing, braking
decent: good, reasonable, adequate, acceptable; honest, respectable, kind
decentralize: devolve, distribute, disperse
decentralized: distributed, devolved, dispersed
deception: deceit, trickery, dishonesty, fraud
deceptive: misleading, deceitful, dishonest, false
decide: choose, opt, resolve, make a decision; determine, settle; conclude, judge, rule
decide on: choose, pick, select, settle on
decided: definite, clear, distinct, marked
decidedly: distinctly, definitely, clearly, markedly
deciding: decisive, determining, crucial
decimate: devastate, ravage, destroy
decipher: decode, interpret, make out, work out
decision: choice, conclusion, resolution; ruling, verdict, judgment
decisive: crucial, critical, deciding; conclusive, clear; resolute, firm
decisively: firmly, resolutely; conclusively, convincingly
deck: terrace, patio, platform; level, floor; pack; decorate, adorn
declaration: statement, announcement, proclamation
declare: announce, proclaim, state, assert; pronounce; disclose, report
declared: stated, announced, professed, avowed
decline: fall, decrease, drop, diminish, shrink; reduction, downturn, slump; refuse, reject, turn down; deteriorate, worsen, weaken; deterioration, decay
decode: decipher, decrypt, interpret, crack
decompose: rot, decay, break down
decor: decoration, furnishings, interior design
decorate: adorn, embellish, trim; paint, redecorate; honor
decorated: adorned, embellished, ornamented; honored
decoration: ornament, adornment, embellishment, decor; medal, award
decorative: ornamental, ornate, fancy
decorator: interior designer; painter
decouple: separate, disconnect, detach
decrease: fall, drop, decline, diminish; reduce, lower, cut, lessen; reduction
decreased: reduced, lower, diminished
decreasing: declining, falling, diminishing
decree: order, edict, ruling; rule, declare, ordain
decrepit: dilapidated, run-down, crumbling; frail, feeble
decrypt: decode, decipher, unscramble
dedicate: devote, commit, give; set aside, allocate, reserve; inscribe, address; consecrate
dedicated: committed, devoted, hardworking; specialized, designated
dedication: commitment, devotion; inscription
deduce: infer, conclude, work out, figure out
deduct: subtract, take off, take away, withhold
deductible: excess; allowable
deduction: subtraction, reduction, write-off; inference, conclusion, reasoning
deductive: logical, inferential
deed: act, action, feat; title, legal document
deeds: actions, acts
deem: consider, judge, find, regard as
deep: profound, intense, strong, extreme; thorough, in-depth; bottomless, cavernous; low, low-pitched; rich, dark; absorbed, immersed; far
deep-rooted: deep-seated, entrenched, ingrained
deep-sea: deepwater, deep-ocean
deep-seated: deep-rooted, ingrained, entrenched
deepen: intensify, strengthen, increase, grow; worsen
deeply: profoundly, greatly, intensely, extremely, strongly; thoroughly, in depth; soundly
defamation: libel, slander, character assassination
default: standard, preset; fail to pay; nonpayment
defeat: beat, overcome, conquer, vanquish; loss, failure, setback; thwart, frustrate; reject, vote down
defeated: beaten, vanquished, losing; demoralized
defect: flaw, fault, imperfection, deficiency; desert, change sides
defective: faulty, flawed, broken, malfunctioning
defence: protection, safeguard, security; justification, argument
defend: protect, guard, shield, safeguard; justify, support, stand up for, uphold; represent
defendant: accused
defender: protector, guardian; supporter, advocate, champion
defense: protection, safeguard, security; justification, argument
defenseless: helpless, vulnerable, unprotected, powerless
defensive: protective; touchy, guarded
defer: postpone, delay, put off; yield, submit
deferral: postponement, delay, deferment
defiance: resistance, disobedience, rebellion
defiant: rebellious, disobedient, resistant, unyielding
defiantly: rebelliously, boldly, stubbornly
deficiency: lack, shortage, deficit; flaw, defect, shortcoming
deficit: shortfall, shortage, gap, deficiency
defile: desecrate, violate, pollute, sully
define: describe, explain, specify, spell out; determine, establish, set; characterize, shape; outline, mark out
defined: specified, set, established; distinct, clear
defining: key, distinctive, characteristic; decisive, pivotal
definite: clear, certain, firm, specific, distinct
definitely: certainly, surely, undoubtedly, absolutely
definition: meaning, description, explanation; clarity, sharpness
definitive: conclusive, final, decisive; authoritative, ultimate
deflect: divert, turn aside, redirect, fend off, parry
deflection: diversion, deviation, redirection; evasion
deforestation: forest clearance, forest loss
deformation: distortion, warping, bending
defraud: cheat, swindle, con, scam
defrost: thaw, unfreeze, de-ice
deft: skillful, nimble, adept, adroit
deftly: skillfully, nimbly, adroitly, neatly
defuse: calm, ease, de-escalate; disarm, deactivate
defy: disobey, resist, flout; challenge, dare
degenerate: deteriorate, decline, descend, worsen; depraved, corrupt
degradation: deterioration, decline, breakdown; humiliation, debasement
degrade: deteriorate, break down, decompose; damage, impair; demean, humiliate
degree: extent, level, amount, measure; qualification, diploma
dehumanization: degradation, depersonalization, objectification
dehumanize: degrade, depersonalize, objectify
dehydrate: dry, dry out, desiccate
dehydration: fluid loss, water loss; drying
deity: god, divinity, divine being
delay: postpone, put off, defer, push back; hold up, slow down, set back; holdup, wait, lag, postponement; hesitate, stall
delayed: late, postponed, held up, belated
delegate: representative, envoy; assign, hand over, entrust
delegation: delegates, mission, contingent; assignment, transfer
delete: remove, erase, wipe, cut, strike out
deletion: removal, erasure, omission, cut
deli: delicatessen
deliberate: intentional, conscious, calculated; careful, measured; consider, ponder, confer
deliberately: intentionally, on purpose, purposely, knowingly; carefully, slowly
deliberation: consideration, thought, reflection; discussion, debate
delicacy: treat, specialty; fragility, fineness; tact, sensitivity
delicate: fragile, frail; subtle, fine, light; sensitive, tricky
delicately: gently, carefully, lightly; finely, subtly; tactfully
delicious: tasty, delectable, mouthwatering, flavorful
delight: joy, pleasure, happiness; please, thrill, charm
delighted: thrilled, pleased, happy, overjoyed
delightful: lovely, charming, pleasant, enjoyable
delineate: define, outline, describe; mark out
delinquency: crime, wrongdoing, offending; nonpayment, default
delinquent: overdue, in arrears; offender, lawbreaker; lawless
deliver: provide, supply, produce, achieve; bring, send, ship, transport, distribute; give, present, make; follow through, come through; hand over; give birth to; deal, strike; save, rescue
deliverance: rescue, salvation, liberation, release
delivery: shipment, shipping, distribution, dispatch; consignment, package; provision, supply; birth, childbirth; presentation, speaking style
delta: river mouth; difference, change
deluge: flood, torrent, downpour; inundate, swamp, overwhelm
delve: dig, probe, dive; rummage
demand: request, call, requirement; insist on, call for, ask for; require, need, take; market, appetite, desire
demanding: challenging, difficult, tough, taxing; exacting, hard to please
demean: degrade, belittle, humiliate, debase
demeanor: manner, bearing, behavior, attitude
dementia: cognitive decline
demise: end, downfall, collapse; death, passing
demo: demonstration, presentation; sample, trial version; protest
democracy: self-government, representative government, popular rule
democratic: representative, elected; egalitarian
democratization: democratic reform, transition to democracy; opening up
democratize: open up, make accessible
demographer: population researcher
demographic: group, segment, audience; population
demolish: knock down, tear down, destroy, raze, flatten
demolition: destruction, razing, tearing down
demon: devil, evil spirit, fiend
demonstrably: clearly, provably, evidently, manifestly
demonstrate: show, prove, establish, confirm; display, exhibit, reveal; illustrate, explain, present; protest, march, rally
demonstrated: proven, shown, established
demonstration: protest, rally, march; display, presentation; proof
demonstrator: protester, marcher; presenter
demoralize: discourage, dishearten, dispirit
demote: downgrade, relegate
demystify: clarify, explain, simplify
den: lair, burrow; study, family room; hideout, haunt
denial: rejection, refusal; repudiation, rebuttal; disbelief
denim: jean
denizen: inhabitant, resident, dweller; regular
denomination: church, sect, religious group; value, unit
denote: indicate, mean, signify, represent
denounce: condemn, criticize, attack; inform on
dense: thick, compact, packed; heavy, complex; stupid
densely: thickly, heavily, tightly, closely
density: concentration, thickness, compactness
dent: indentation, ding, hollow; damage, harm, weaken
dental: oral
dentist: dental surgeon, dental practitioner
dentistry: dental care, dental medicine
deny: reject, dispute, contradict, dismiss; refuse, withhold, decline; deprive of
depart: leave, go, set off, take off, set out; deviate, diverge, stray
departed: dead, deceased, late; gone
department: division, section, unit, office; ministry, agency, bureau; area, field
departure: exit, leaving, withdrawal; takeoff; deviation, shift, change, break; resignation
depend: rely, count, lean; hinge, rest, be based
depend on: rely on, count on; hinge on, rest on
dependability: reliability, trustworthiness, consistency
dependable: reliable, trustworthy, steady
dependably: reliably, consistently
dependence: reliance; addiction
dependency: dependence, reliance; addiction; territory, colony
dependent: reliant; contingent, conditional; addicted
depict: show, portray, represent, describe, illustrate
depicted: portrayed, shown, pictured
depiction: portrayal, representation, description, picture
deplete: use up, exhaust, drain, reduce
depletion: exhaustion, reduction, loss, draining
deploy: use, employ; station, position, send; roll out, launch
deployment: rollout, installation, use; stationing, posting
deport: expel, remove, banish
deposit: down payment, advance, payment; put, place, leave, drop; pay in, bank; layer, sediment, accumulation; seam, reserve
depot: warehouse, storehouse; station, terminal
deprecate: disapprove of, deplore; belittle, disparage; phase out
depreciate: lose value, devalue, decline; write down; belittle
depreciation: devaluation, loss of value, decline
depress: sadden, dishearten, get down; lower, reduce; press, push down
depressed: sad, unhappy, down, dejected; weak, sluggish; run-down
depression: sadness, despair, melancholy; slump, recession; hollow, dip
deprivation: poverty, hardship; lack, loss, denial
deprive: rob, strip, starve
deprived: disadvantaged, poor, underprivileged, needy
depth: deepness; detail, thoroughness; intensity, strength, extent; insight, profundity, richness
deputy: assistant, second-in-command; representative, delegate
derail: disrupt, wreck, thwart, throw off course
derailment: train wreck; disruption, breakdown
derby: race, contest, match; bowler hat
derivative: unoriginal, imitative; by-product, offshoot
derive: get, obtain, gain, draw; come, stem, originate
dermatologist: skin doctor, skin specialist
desalination: salt removal, desalting
descale: remove limescale from
descend: go down, come down, drop, fall, sink
descendant: offspring, heir, successor
descendants: offspring, heirs, progeny
descending: decreasing, downward, falling
descent: drop, fall, way down; ancestry, origin; decline
describe: explain, outline, recount, detail; portray, depict, characterize, label
description: account, portrayal, depiction, explanation; kind, sort
descriptive: explanatory, illustrative; detailed, vivid, expressive
desert: wasteland, wilderness; abandon, leave, forsake, walk out on; defect, abscond
deserted: empty, abandoned, uninhabited, desolate
desertion: abandonment; defection
deserve: merit, earn, warrant, be worthy of, be entitled to
deserved: well-earned, merited, justified
design: create, develop, plan, devise, draw up; intend, mean; layout, structure, style, look; blueprint, drawing, sketch; pattern, motif; intention, purpose
designate: name, appoint, assign; classify, label; set aside
designation: title, name, label, classification; appointment
designed: intended, meant; created, built, planned
designer: creator, architect, planner; high-end, luxury
desirable: attractive, appealing, sought-after; advisable, beneficial
desire: wish, longing, urge, craving; want, wish for, crave, long for; lust, passion
desired: wanted, intended, required, preferred
desk: table, workstation; counter, reception; department, section
desktop: desktop computer, personal computer; home screen
desolate: bleak, barren, deserted; miserable, forlorn
desolation: devastation, ruin; bleakness, emptiness; despair, misery
despair: hopelessness, desperation, anguish; lose hope, give up
desperate: frantic, despairing, hopeless; urgent, dire; eager, longing
desperately: urgently, badly; frantically; extremely, terribly
desperation: despair, hopelessness, distress
despise: hate, loathe, detest, scorn
despite: in spite of, notwithstanding, regardless of; even with
dessert: sweet, pudding
destabilize: undermine, unsettle, disrupt, weaken
destination: stop, end point, journey's end; place, location, spot; goal, target
destine: fate, intend, mean
destined: fated, meant, bound; headed, intended
destiny: fate, future, lot
destitute: penniless, impoverished, poor, poverty-stricken; devoid
destroy: ruin, wreck, demolish, devastate; wipe out, eliminate, eradicate; crush, rout; put down
destroyed: ruined, wrecked, demolished
destruction: devastation, ruin, demolition, annihilation
destructive: damaging, harmful, devastating, ruinous
detach: remove, separate, disconnect, unfasten
detached: aloof, distant; impartial, objective; separate, freestanding
detachment: objectivity, aloofness, distance; unit, squad; separation
detail: fact, point, particular, specific, piece of information; feature, aspect, element; depth, precision; describe, set out, spell out, list
detailed: thorough, comprehensive, in-depth, elaborate
details: information, particulars, specifics
detain: hold, arrest, confine; delay, hold up
detect: notice, spot, sense, pick up; find, discover, identify, uncover
detectable: noticeable, perceptible, discernible, measurable
detected: found, discovered, identified, spotted
detection: discovery, identification, recognition
detective: investigator, sleuth
detector: sensor, alarm
detention: custody, imprisonment, confinement
deter: discourage, dissuade, put off, prevent
detergent: soap, cleaner, washing powder
deteriorate: worsen, decline, get worse, degrade, decay
deterioration: decline, worsening, decay, degradation
determinant: factor, cause, driver
determination: resolve, persistence, tenacity, willpower; decision, ruling; calculation
determine: establish, find out, work out, identify, ascertain; decide, settle, set; shape, dictate, govern, control
determined: resolute, resolved, intent, persistent
determining: deciding, decisive
deterministic: predictable, nonrandom
deterrence: discouragement, prevention, dissuasion
deterrent: disincentive, discouragement, curb
detest: hate, loathe, despise, abhor
detonation: explosion, blast
detour: diversion, deviation
detox: detoxification, cleanse; detoxify
detractor: critic, opponent
detrimental: harmful, damaging, adverse
devaluation: depreciation; undervaluing
devastate: destroy, ravage, wreck, ruin; shatter, crush
devastating: destructive, disastrous, catastrophic; heartbreaking, shattering
devastation: destruction, ruin, havoc; grief, anguish
develop: create, build, design, devise, produce; grow, evolve, progress, mature; improve, strengthen, expand, cultivate; arise, emerge, form; get, contract, acquire; elaborate, flesh out
developed: advanced, industrialized, mature, sophisticated
developer: programmer, software engineer; creator, designer; builder
developing: emerging, growing, evolving; unfolding
development: growth, progress, evolution, expansion, advancement; creation, design, production; event, change, occurrence; construction, building; complex, estate
developmental: formative, growth; experimental
deviate: stray, depart, diverge, differ
deviation: departure, divergence, variation
device: gadget, appliance, machine, instrument, tool; technique, method, tactic; bomb, explosive
devil: demon, fiend; rascal, rogue
devise: develop, design, come up with, create, invent
devoid: empty, bereft, free
devote: dedicate, commit, give, allocate
devoted: dedicated, loyal, committed, faithful, loving
devotion: dedication, commitment, loyalty, love; piety
devour: gobble up, wolf down, consume, eat; engulf
devout: religious, pious; devoted, committed; sincere, earnest
dew: moisture, condensation
dexterity: skill, deftness, agility, nimbleness
diabetic: person with diabetes
diagnose: identify, detect, pinpoint, determine
diagnosis: identification, detection; assessment, finding
diagnostic: analytical, investigative; test
diagnostics: tests, testing, checks
diagonal: slanting, oblique, angled
diagonally: at an angle, obliquely, crosswise
diagram: chart, drawing, figure, illustration, schematic
dial: call, ring, phone; knob, control; gauge, face
dialect: vernacular, language variety, regional speech
dialog: conversation, discussion, talks; window, prompt
dialogue: conversation, discussion, exchange, talks; lines
diameter: width, breadth
diamond: gem, jewel; rhombus
diaper: nappy
diarrhea: loose stools, the runs
diary: journal, log; calendar, planner, schedule
diaspora: expatriate community; dispersal, scattering
dice: cube, chop, cut up
dichotomy: division, split, contrast
dictate: determine, govern, control; prescribe, order, impose
dictator: tyrant, despot, autocrat
dictionary: lexicon, glossary
die: pass away, perish, lose one's life; fail, stop working, break down; fade, dwindle, subside
die down: subside, fade, ease, abate
die out: disappear, become extinct, vanish
dielectric: insulator; insulating, nonconducting
diet: food, nutrition, eating habits; eating plan, regimen; slim, cut down
dietary: nutritional
dietitian: nutritionist
differ: vary, be different, diverge, contrast; disagree, dissent
difference: distinction, contrast, variation, disparity; gap, discrepancy, margin; change, impact, effect; disagreement, dispute; remainder, balance
different: distinct, dissimilar, contrasting, unlike; various, diverse, varied, assorted; separate, other, alternative; unusual, unique, distinctive
differential: difference, gap, disparity; different, unequal
differentiate: distinguish, tell apart, discriminate; set apart, separate
differentiation: distinction, separation; specialization
differently: in another way, otherwise
difficult: hard, tough, challenging, demanding, tricky; complicated, complex; awkward, uncooperative, troublesome
difficulty: problem, trouble, challenge, obstacle; hardship, struggle; complexity
diffuse: spread, disperse, scatter; scattered, dispersed; wordy, vague
diffusion: spread, dispersal, dissemination
dig: excavate, burrow, tunnel; search, delve; excavation; jibe, jab
dig up: unearth, uncover, discover, excavate
digest: absorb, take in, process; break down; summary, roundup
digestion: absorption, breakdown
digestive: gastrointestinal, gut
digger: excavator; miner
digging: excavation; research, investigation
digit: number, numeral, figure; finger
digital: electronic, online, computerized, virtual
digitalization: digitization, digital transformation, computerization
digitise: scan, computerise
digitize: computerize, scan, digitalize
dignify: honor, grace, ennoble, elevate
dignity: self-respect, pride, honor; poise, grace
dilapidated: run-down, ramshackle, decrepit, crumbling
dilemma: predicament, quandary, difficult choice, problem
diligence: hard work, care, conscientiousness, dedication
diligent: hardworking, conscientious, industrious, thorough
diligently: carefully, conscientiously, hard, industriously
dilute: water down, thin, weaken
dilution: watering down, thinning, weakening
dim: faint, weak, dark, gloomy; vague, hazy; darken, fade, lower
dime: ten cents, ten-cent coin
dimension: aspect, element, facet; measurement, size
dimensionality: number of dimensions
diminish: decrease, reduce, lessen, decline; belittle
diminished: reduced, lessened, weakened
diminishing: decreasing, declining, shrinking, dwindling
dimly: faintly, weakly; vaguely, hazily
dimmed: darkened, lowered, faded
dimmer: darker, fainter, duller
din: noise, racket, clamor, uproar
dine: eat, have dinner, feast
dine out: eat out
diner: restaurant, cafe, eatery; customer, guest
dinghy: small boat, boat
dining: eating
dinner: supper, evening meal, meal; banquet, feast
dinosaur: relic, fossil
dip: dunk, immerse; drop, fall, decline; swim; hollow
diploma: certificate, qualification
diplomacy: negotiation, statecraft; tact, discretion
diplomat: envoy, emissary, ambassador
diplomatic: tactful, discreet, sensitive
dire: terrible, dreadful, grave; desperate, urgent
direct: straight, nonstop; immediate, firsthand; frank, straightforward, blunt; manage, lead, run, oversee; aim, point, focus; guide, steer; order, instruct
directed: aimed, targeted; guided, led
direction: way, course, route, path; guidance, leadership, management, supervision; instruction, order; trend, orientation; purpose, focus
directive: order, instruction, command, mandate
directly: straight, right; personally, firsthand, in person; frankly, openly, bluntly; immediately, at once; exactly, squarely
director: head, manager, chief, executive, leader; filmmaker
directory: list, index, register; folder
dirt: grime, filth, muck; soil, earth; gossip, scandal
dirty: filthy, grimy, soiled, unclean; obscene, rude; dishonest, unfair; soil
disability: impairment, condition
disable: turn off, deactivate, switch off; incapacitate, immobilize
disabled: impaired, incapacitated; deactivated, turned off, inactive
disadvantage: drawback, downside, weakness, handicap; hinder, penalize
disadvantaged: underprivileged, deprived, poor
disagree: differ, dissent, object, argue; conflict, clash
disagreeable: unpleasant, nasty, distasteful; bad-tempered, unfriendly
disagreement: dispute, argument, conflict, difference of opinion; discrepancy
disallow: reject, prohibit, forbid, rule out
disappear: vanish, fade, go away; go missing, get lost; die out
disappearance: vanishing, loss, extinction
disappoint: let down, fail, dissatisfy, dishearten
disappointed: let down, dissatisfied, disheartened, dismayed
disappointing: unsatisfactory, underwhelming, discouraging, poor
disappointment: letdown, setback; dismay, regret, dissatisfaction
disapproval: criticism, displeasure, objection, condemnation
disapprove: object, frown; reject
disarm: deactivate, defuse, disable; demilitarize, lay down arms; win over, charm
disarray: disorder, chaos, confusion, turmoil
disassemble: take apart, dismantle, break down
disaster: catastrophe, calamity, tragedy; failure, fiasco, debacle, mess
disastrous: catastrophic, devastating, terrible, ruinous
disband: break up, dissolve, split up
disbelief: incredulity, astonishment, skepticism, doubt
disc: circle, plate; record
discard: throw away, dispose of, get rid of, dump; reject, abandon
discarded: abandoned, thrown away, dumped, unwanted
discern: detect, make out, perceive, distinguish, recognize
discernible: noticeable, visible, detectable, perceptible
discernment: judgment, insight, perception, taste
discharge: release, dismiss; emit, expel; emission, secretion; fulfill; fire
disciple: follower, student, adherent, pupil
disciplinary: punitive, corrective
discipline: self-control, control, order; field, subject, area; punish, reprimand
disciplined: self-controlled, controlled, orderly, methodical
disclose: reveal, divulge, make public, share
disclosed: revealed, declared
disclosure: revelation, admission; release, publication
disco: nightclub, club, discotheque
discolour: stain, tarnish, fade
discomfort: pain, soreness; unease, embarrassment; inconvenience
disconnect: unplug, detach, cut off, separate; gap, mismatch
disconnected: detached, isolated, cut off; disjointed, incoherent
discontent: dissatisfaction, unhappiness, displeasure, resentment
discontinue: stop, end, cease, drop
discord: conflict, disagreement, strife, friction; dissonance
discount: reduction, price cut, markdown, concession; reduce, mark down; dismiss, disregard, ignore, rule out; cut-price, budget
discourage: deter, dissuade, put off; dishearten, demoralize
discouraged: disheartened, demoralized, dispirited
discouragement: disappointment, dejection, despondency; deterrent, disincentive
discourse: discussion, debate, dialogue, conversation
discover: find, uncover, come across, detect; learn, find out, realize
discovered: found, uncovered, detected, identified
discovery: finding, find, breakthrough; detection, identification; realization, revelation
discredit: undermine, disprove, debunk; smear; disgrace, shame
discreet: tactful, careful; unobtrusive, subtle, inconspicuous
discreetly: quietly, unobtrusively, tactfully, subtly
discrepancy: inconsistency, difference, mismatch, disparity
discrete: separate, distinct, individual
discretion: judgment, choice; tact, prudence, caution
discretionary: optional, voluntary, nonessential
discriminate: show bias, be prejudiced; distinguish, differentiate
discrimination: prejudice, bias, unfair treatment; discernment, distinction
discriminatory: biased, prejudiced, unfair, inequitable
discuss: talk about, talk over, debate, go over; examine, address, consider, explore, cover
discussion: conversation, talk, debate, dialogue; analysis, examination, treatment
disease: illness, sickness, condition, disorder, ailment, infection
diseased: infected, sick, unhealthy
disembark: get off, go ashore, land
disgrace: shame, dishonor, humiliation; scandal, outrage; discredit
disgraceful: shameful, scandalous, outrageous, appalling
disguise: conceal, hide, mask, camouflage; costume, cover
disguised: concealed, hidden, veiled, camouflaged
disgust: revulsion, distaste, loathing; sicken, revolt, repel
dish: meal, recipe, course, food; plate, bowl, platter
dishearten: discourage, demoralize, dispirit
dishonest: deceitful, untruthful, fraudulent, crooked
dishonesty: deceit, deception, lying, fraud
disillusionment: disenchantment, disappointment
disinfect: sanitize, sterilize, clean, decontaminate
disintegrate: fall apart, break up, crumble, collapse
disjoint: separate, non-overlapping, disconnected
disk: circle; drive
dislike: not like, object to, disapprove of; distaste, aversion, antipathy
disliked: unpopular
dislocation: disruption, upheaval, disturbance; displacement
dislodge: remove, displace, knock loose; oust, unseat
dismal: gloomy, bleak, dreary; poor, terrible, dreadful
dismantle: take apart, disassemble; break up, abolish
dismay: alarm, distress, disappointment, consternation; shock, upset, appall
dismiss: reject, disregard, brush aside, discount; fire, sack, let go; send away, release; throw out
dismissal: firing, sacking, termination, removal; rejection
dismissed: fired, sacked; rejected
dismount: get off, get down, climb down
disobedience: defiance, insubordination, noncompliance
disobey: defy, ignore, flout, violate
disorder: condition, illness, disease; chaos, confusion, mess, disarray; unrest, rioting
disorderly: unruly, rowdy, disruptive; untidy, messy, chaotic
disorganize: disrupt, disorder, jumble
disorient: confuse, bewilder, daze
disorientation: confusion, bewilderment
disoriented: confused, bewildered, dazed, lost
disparate: different, diverse, dissimilar, distinct
disparity: gap, difference, inequality, imbalance, discrepancy
dispatch: send, ship, send off; report, message; kill
dispatcher: controller, operator
dispel: banish, dismiss, eliminate, allay, drive away
dispense: distribute, give out, hand out, supply, administer
dispenser: machine, container; provider
dispersal: scattering, spread, distribution, dispersion
disperse: scatter, break up, spread, dissipate
dispersed: scattered, spread out
dispersion: scattering, spread, distribution, diffusion
displace: replace, supplant, oust; uproot, force out; dislodge
displacement: uprooting, relocation; replacement; shift, movement
display: show, exhibit, present, showcase; demonstrate, reveal; exhibition, presentation, demonstration; screen, monitor
displease: annoy, upset, irritate, offend
disposable: single-use, throwaway; expendable; available, spendable
disposal: removal, dumping, discarding; sale; command
dispose: get rid; incline, predispose; arrange
dispose of: get rid of, discard, throw away
disposed: inclined, willing, prone
disposition: temperament, nature, character; tendency, inclination; arrangement
disproportionate: excessive, unequal, outsized, undue
disproportionately: excessively, unduly, unequally
disprove: refute, debunk, prove wrong, invalidate
dispute: disagreement, argument, conflict, quarrel; debate, controversy; challenge, contest, question, deny
disputed: contested, controversial
disqualified: ineligible, barred
disqualify: bar, exclude, ban, rule out
disregard: ignore, overlook, dismiss; indifference, neglect
disregarded: ignored, overlooked, neglected
disrepair: decay, dilapidation, ruin, neglect
disrespect: rudeness, contempt, discourtesy; insult, slight
disrespectful: rude, impolite, discourteous, insolent
disrupt: interrupt, disturb, upset, interfere with; shake up
disruption: disturbance, interruption, upheaval, disorder
disruptive: unruly, disorderly, troublesome; unsettling; groundbreaking, innovative
dissatisfaction: discontent, displeasure, unhappiness, frustration
dissatisfy: displease, disappoint, frustrate
dissect: analyze, examine, pick apart; cut up, cut open
disseminate: spread, distribute, circulate, share
dissemination: spread, distribution, circulation
dissent: disagreement, opposition, protest; disagree, object
dissertation: thesis, treatise, paper
dissident: dissenter, rebel, critic; dissenting
dissimilar: different, unlike, distinct
dissipate: disperse, fade, vanish, evaporate; squander, waste
dissociate: separate, distance, detach, disconnect
dissolution: breakup, termination, disbanding; disintegration
dissolve: melt, break down; disband, end, break up; fade
dissolved: disbanded, ended
dissonance: discord, disharmony; conflict, inconsistency
dissuade: discourage, deter
distance: gap, space, length, range, way; remoteness, detachment; separate, detach, dissociate
distant: faraway, remote, far-off, far; aloof, detached, reserved, cold
distill: purify, refine; condense, extract, boil down
distinct: separate, different; clear, definite, noticeable
distinction: difference, contrast; honour, excellence
distinctive: characteristic, unique, distinct, recognizable
distinctly: clearly, plainly; decidedly, noticeably
distinguish: differentiate, tell apart, separate; set apart; make out, discern
distinguished: eminent, renowned, respected, illustrious; dignified
distort: twist, misrepresent, skew; warp, deform
distorted: warped, twisted, misshapen; skewed, misleading
distortion: misrepresentation, twisting; warping, deformation
distract: divert, sidetrack, put off
distracted: preoccupied, inattentive, unfocused
distraction: diversion, interruption, disturbance; amusement
distress: anguish, suffering, pain; danger, trouble; upset, disturb
distribute: hand out, give out, share out, allocate; deliver, supply; spread, circulate
distributed: spread, dispersed, shared; decentralized
distribution: delivery, supply, circulation, dissemination; allocation, sharing, division; spread, pattern
distributor: supplier, wholesaler, dealer
district: area, region, neighborhood, quarter, zone
distrust: mistrust, suspicion; doubt, suspect
distrustful: suspicious, mistrustful, wary, skeptical
disturb: interrupt, bother, disrupt; upset, trouble, unsettle, worry
disturbance: disruption, interruption; commotion, disorder, unrest
disturbed: troubled, upset, unsettled; unstable, unbalanced
disturbing: troubling, worrying, upsetting, unsettling
disused: abandoned, unused, derelict
ditch: trench, channel; abandon, dump, drop, get rid of
dive: plunge, jump, leap; plummet, drop, fall; swoop
diverge: differ, vary; separate, split, deviate
divergence: difference, disparity; deviation, departure, split
divergent: differing, different, conflicting, contrasting
diverse: varied, various, different, wide-ranging, assorted; mixed, multicultural
diversification: broadening, branching out, expansion
diversify: branch out, vary, broaden, expand
diversion: detour, rerouting; distraction; pastime, entertainment
diversity: variety, range, variation, mix; multiculturalism
divert: redirect, reroute, deflect; distract; amuse
divide: split, separate, break up, partition; share, distribute, allocate; polarize; gap, division, rift, gulf
divided: split, polarized, disunited; separated
dividend: payout, return; benefit, reward
divider: partition, separator, screen
divine: holy, heavenly, godly, sacred; wonderful; guess
divinity: god, deity; godhood, holiness; theology
divisible: dividable, separable
division: department, unit, branch, section; split, separation, partition; rift, disagreement, divide; distribution, allocation; league, class
divisive: polarizing, controversial, contentious
divorce: separation, split, breakup; split up, separate; detach
divorced: detached, separate, disconnected
divulge: reveal, disclose, tell, share
dizziness: lightheadedness, giddiness, vertigo
dizzy: lightheaded, giddy, faint, woozy
do: perform, carry out, complete, accomplish; act, behave; manage, fare, get on; suffice, be enough
do away with: abolish, get rid of, eliminate, scrap
do without: manage without, forgo, go without
doable: feasible, achievable, possible, manageable
dock: pier, wharf, quay, jetty; moor, berth; deduct, cut; connect, link up
docker: dockworker, longshoreman, stevedore
dockworker: docker, longshoreman, stevedore
doctor: physician, medic, clinician; falsify, alter, tamper with
doctorate: doctoral degree
doctrinal: theological, ideological
doctrine: principle, teaching, belief, creed
document: paper, file, record, report, text; chronicle, detail, log
documentary: factual film, film, program; written, recorded
documentation: documents, paperwork, records; manual, instructions
documented: recorded, reported
dodge: avoid, evade, sidestep, duck; trick, ploy
dodgy: suspicious, shady, dubious; unreliable, faulty; risky
dog: canine, hound, pooch; plague, haunt, trouble
dogged: determined, persistent, tenacious, stubborn
dogma: doctrine, creed, belief, orthodoxy
dole: unemployment benefit, welfare; hand, deal, mete
doll: toy, figurine
dollar: buck
domain: field, area, sphere, realm; territory
dome: cupola, vault
domed: dome-shaped, rounded, vaulted
domestic: national, internal; household, home, family; tame, domesticated
domicile: home, residence, dwelling
dominance: supremacy, control, superiority, power
dominant: leading, main, prevailing, predominant; controlling, powerful
dominate: control, rule, lead; prevail; tower over, overshadow
domination: control, dominance, rule, supremacy
dominion: control, rule, power, authority; territory, realm
don: put on, wear, slip on
donate: give, contribute, give away
donation: contribution, gift, offering
done: finished, complete, over, through; cooked, ready
donkey: burro
donor: contributor, benefactor, giver, backer
doom: ruin, destruction, disaster; condemn, destine
doomed: ill-fated, condemned, fated
door: entrance, doorway, entry; gateway, way in
doorbell: bell, buzzer
doorknob: door handle, knob
doorstep: threshold, front step, door
doorway: entrance, door, threshold
dope: drugs, marijuana; fool, idiot; drug, sedate
dorm: dormitory, residence hall
dormant: inactive, sleeping, latent, idle
dormitory: dorm, residence hall, hall of residence
dosage: dose, amount
dose: dosage, amount, measure, portion; medicate
dossier: file, report, record
dot: spot, point, speck; pepper, sprinkle
dotted: scattered, sprinkled, studded; spotted, speckled
double: twice; dual, twin, twofold; increase twofold; lookalike, stand-in; fold
double back: turn back, backtrack, retrace one's steps
double-check: recheck, verify, confirm
double-decker: bus; two-level
double-edged: two-edged; ambiguous
doubled: twofold; folded
doubt: uncertainty, skepticism, reservation, misgiving; question, distrust, mistrust
doubtful: unsure, uncertain, skeptical; unlikely; questionable, dubious
dough: mixture; money, cash
douse: drench, soak; extinguish, put out
dove: pigeon; pacifist
dowel: peg, rod, pin
down: downward, lower; sad, depressed, low, unhappy; offline, out of service, out of order; gulp, drink, swallow
down the road: later, in the future, down the line
downfall: ruin, undoing, collapse, fall
downgrade: lower, demote, reduce; demotion, reduction
downhill: downward, down; descending
download: save, retrieve, fetch, transfer; file
downplay: minimize, play down, understate
downpour: heavy rain, deluge, rainstorm, cloudburst
downriver: downstream
downside: drawback, disadvantage, catch
downstairs: below, on the floor below; ground-floor
downstream: downriver; later, subsequent
downtime: free time, rest, leisure; outage, stoppage
downtown: city centre, town centre; central
downturn: decline, slump, recession, slowdown
downward: descending, falling, declining; down
doze: nap, snooze, sleep
doze off: fall asleep, nod off, drift off
dozen: twelve
dozens: scores, lots
drab: dull, dreary, colorless, dingy
draft: version, outline, sketch; write, draw up, prepare, compose; preliminary, rough; conscript, call up, recruit; conscription; breeze, current
drafty: breezy, chilly
drag: pull, haul, tow; crawl, go slowly; bore, nuisance; resistance
dragging: pulling, hauling
drain: empty, draw off, strain; exhaust, deplete, use up, sap; flow, seep; pipe, sewer, outlet; burden
drainage: runoff, outflow
drained: exhausted, worn out, spent; depleted, empty
draining: exhausting, tiring, taxing
drama: play, show; theater, acting; excitement, commotion, fuss
dramatic: striking, drastic, marked, sudden; exciting, thrilling; theatrical
dramatically: sharply, drastically, significantly, radically; theatrically
dramatist: playwright
drape: hang, cover, wrap; curtain
drastic: extreme, radical, severe, dramatic
drastically: dramatically, radically, sharply, severely
draught: breeze, current of air; gulp, swig; on tap
draw: sketch, trace, depict, illustrate; attract, bring in, capture; pull, drag, haul; take out, extract, withdraw; derive, take, get; reach, come to; move, come; tie, stalemate; attraction, appeal; raffle, lottery
draw on: use, rely on, tap into; tap, make use of
draw out: prolong, extend, drag out; elicit, bring out
draw up: prepare, draft, compile, formulate; compose; pull up, stop
drawback: disadvantage, downside, shortcoming, catch
drawer: compartment
drawers: underpants, underwear
drawing: sketch, picture, illustration, diagram
drawn: haggard, gaunt, strained; attracted; tied
drawn-out: prolonged, lengthy, protracted, extended
dread: fear; terror, apprehension, anxiety
dreaded: feared, dreadful
dreadful: terrible, awful, horrible, appalling
dreadfully: terribly, awfully, extremely; badly
dream: ambition, aspiration, goal, hope, wish; fantasy, vision, daydream; fantasize, imagine; ideal, perfect
dreamer: idealist, visionary, daydreamer
dreary: dull, gloomy, drab, bleak, dismal
dredge: dig, scoop, excavate; coat, dust
drench: soak, saturate, douse
drenched: soaked, soaking wet, sodden
dress: gown, frock; clothing, clothes, attire; get dressed, clothe, outfit; bandage, bind; season, garnish
dressed: clothed, clad, attired
dresser: chest of drawers, bureau; sideboard
dressing: sauce, vinaigrette; bandage, gauze; stuffing
dribble: trickle, drip; drool, slobber
dried: dehydrated, desiccated
drier: more arid, less wet
drift: float, glide, be carried; wander, stray, meander; shift, movement, trend; gist, meaning; bank, pile
drifting: floating, wandering
drill: bore, pierce, puncture; exercise, practice, rehearsal; train, coach, instruct; routine, procedure
drink: sip, swallow, gulp, consume, have; beverage, refreshment; alcohol, liquor, booze; mouthful, swig
drinking: alcohol consumption, alcohol use
drip: trickle, dribble, leak; drop
dripping: soaked, drenched, sopping; leaking
drive: steer, operate; take, transport, bring; push, force, compel; power, propel, fuel; motivate, spur; trip, ride, journey; ambition, determination, motivation; campaign, effort; hammer; driveway; disk
drive away: repel, chase away, scare off; drive off
drive up: raise, increase, push up
driven: motivated, ambitious, determined; powered, propelled, fueled
driver: motorist, chauffeur, operator; cause, factor, force, catalyst
driveway: drive
driving: motoring; main, motivating; heavy, lashing
drizzle: light rain; trickle, sprinkle
drone: unmanned aircraft; hum, buzz, whir; ramble
droop: sag, wilt, slump, hang down
drop: fall, decrease, decline, sink; let fall, let go of, release; lower, reduce, cut; abandon, give up, quit; omit, leave out, remove; reduction, dip; droplet, drip, bead; dash, bit
drop by: visit, stop by, call in; come by
drop off: deliver, leave; decline, decrease; fall asleep, doze off
drop out: quit, withdraw, leave; pull out
drop-off: decline, fall, decrease; delivery
droplet: drop, bead
dropping: falling, declining, decreasing
droppings: dung, excrement, feces
drought: dry spell, dry period, water shortage; lack, dearth
drove: herd, flock; crowd, horde
drown: flood, submerge, engulf; muffle, overpower
drowsiness: sleepiness, tiredness, lethargy
drowsy: sleepy, tired, groggy
drug: medicine, medication, remedy, pharmaceutical; narcotic, substance; sedate, dope
drugstore: pharmacy, chemist
drum: barrel, cask; tap, beat; instill
drummer: percussionist
drumming: beating, tapping, pounding; percussion
drunk: intoxicated, inebriated, tipsy; drunkard
drunken: drunk, intoxicated, inebriated
dry: arid, parched, rainless; dehydrated, dried out; dry out, dehydrate; wipe, towel; dull, boring, tedious; wry, deadpan
dry up: run dry, run out, disappear, evaporate
drywall: plasterboard, wallboard
dual: double, twofold, twin
dualism: duality, dichotomy
duality: dual nature, dichotomy, dualism
dubious: questionable, suspect, suspicious; doubtful, skeptical, unsure
duchess: noblewoman
duck: dodge, avoid, evade; crouch, stoop
dud: failure, flop; faulty, defective, worthless
dude: guy, man, fellow
due: expected, scheduled, anticipated; owed, payable, outstanding; owing, attributable; proper, appropriate, rightful; directly, straight
due to: because of, owing to, as a result of; caused by
duel: fight, contest, battle, showdown
dugout: bench; shelter, bunker; canoe
dull: boring, tedious, uninteresting; drab, dim; blunt; numb, deaden
dumb: stupid, foolish, silly; speechless, silent
dummy: mannequin, model; fake, mock; idiot, fool; pacifier
dump: discard, throw away, get rid of; drop, unload; abandon; landfill, tip
dumping: disposal, tipping
dumpster: skip, trash bin
dun: grayish brown, drab; press, pester
dune: sandhill
dungeon: prison, cell, underground prison
duo: pair, couple, twosome
dupe: trick, deceive, fool, con; victim, sucker; copy
duplicate: copy, replica; replicate, reproduce, repeat; identical
durability: toughness, sturdiness, longevity, resilience
durable: long-lasting, sturdy, hard-wearing, tough; lasting, enduring
duration: length, period, span, term
duress: pressure, coercion, compulsion, threat
during: throughout, in, in the course of
dusk: twilight, nightfall, sundown
dust: dirt, powder, grime; wipe, clean; sprinkle, coat
dusty: dust-covered, dirty; powdery
duty: responsibility, obligation; task, job, role, function; tax, tariff, levy; service
duty-free: tax-free, tariff-free, untaxed
duvet: comforter, quilt
dwarf: overshadow, tower over, eclipse; miniature, small
dwell: live, reside; linger, brood
dwell on: brood over, linger over, fixate on
dweller: resident, inhabitant, occupant
dwelling: home, house, residence
dwindle: shrink, decline, diminish, decrease
dwindling: shrinking, declining, diminishing, decreasing
dye: color, tint, stain; coloring, pigment
dying: fading, declining, failing; final, last; eager
dynamic: energetic, lively, vibrant, active; changing, fluid, evolving; interaction, relationship; force
dynamics: interactions, interplay, forces, workings
dynamo: generator; powerhouse, live wire
dynasty: ruling family, house, line
dysfunction: impairment, disorder, malfunction
dystopian: nightmarish, bleak, grim
each: every; every one; apiece; every single
each other: one another
eager: keen, enthusiastic, anxious, impatient
eagerly: keenly, enthusiastically, excitedly, impatiently
eagerness: enthusiasm, keenness, zeal, impatience
ear: hearing; attention; feel, instinct
earache: ear pain
earlier: previously, before, formerly; previous, prior, former, preceding; sooner
earliest: first, oldest, initial; soonest
early: initial, first, opening; ahead of time, in advance, beforehand; premature, untimely; prompt, quick; ancient, primitive
earmark: set aside, allocate, designate, reserve
earn: make, bring in, receive, get; gain, win, secure; deserve, merit; yield, generate
earned: deserved, merited
earner: breadwinner, worker; moneymaker
earnest: sincere, serious, heartfelt, solemn
earnestly: sincerely, seriously, fervently
earnings: income, pay, wages; profits
earphone: earbud, earpiece, headphone
earth: world, planet, globe; soil, dirt, ground
earthly: worldly, material, terrestrial; conceivable, possible
earthquake: quake, tremor
earthy: natural, rustic; down-to-earth; crude, coarse, bawdy
earwax: cerumen, wax
ease: relieve, reduce, lessen, alleviate, soothe; relax, loosen; subside, let up; facilitate, smooth; slide, edge; simplicity, convenience, effortlessness; comfort, relaxation
eased: relaxed, reduced, relieved
easel: stand
easily: readily, effortlessly, with ease, comfortably; by far, clearly, undoubtedly
easing: relaxation, loosening, reduction
east: eastern; eastward
eastern: east, easterly
eastward: east, eastbound, easterly
easy: simple, straightforward, effortless, painless; relaxed, comfortable, carefree, leisurely
easygoing: relaxed, laid-back, tolerant, mellow
eat: consume, have, devour; dine, feed, have a meal
eat out: dine out
eat up: consume, use up, devour, finish
eater: diner, consumer
eatery: restaurant, diner, cafe
eats: food, snacks
ebb: recede, subside, wane, fade; decline
eccentric: odd, unconventional, quirky, peculiar; oddball
eccentricity: quirk, oddity, peculiarity, idiosyncrasy
echo: repeat, mirror, reflect; reverberate, resound; reverberation
echoing: resounding, reverberating
eclipse: overshadow, outshine, surpass; obscure
ecological: environmental; green, eco-friendly
ecologist: environmental scientist; environmentalist, conservationist
ecology: ecosystem, environment
economic: financial, monetary, commercial; profitable, viable, cost-effective
economical: cost-effective, inexpensive, efficient; thrifty, frugal
economically: financially; cheaply, efficiently, frugally
economics: finances, financial side
economize: save, cut back, cut costs, scrimp
economy: economic system, market; thrift, frugality, efficiency, saving; budget, low-cost
ecosystem: environment, habitat; network
ecstatic: overjoyed, thrilled, elated, delighted
eczema: dermatitis
edge: border, rim, side, margin, boundary; advantage, upper hand, lead; brink, verge; blade; sharpness, bite; inch, creep, ease; trim, fringe
edible: safe to eat, eatable
edict: decree, order, proclamation, command
edifice: building, structure
edit: revise, correct, rework, polish; modify, change, alter; cut, trim; revision, correction
editing: revision, correction
edition: version, issue, printing; episode
editor: reviser, copy editor; editing tool
editorial: opinion piece, leader, commentary
educate: teach, instruct, inform, train
educated: well-read, learned, knowledgeable; informed
education: schooling, learning, teaching, instruction, training
educational: instructive, informative; academic, teaching
educator: teacher, instructor
eerie: spooky, creepy, uncanny, ghostly
effect: impact, influence; result, consequence, outcome; force, operation; impression; bring about, cause, produce
effective: successful, productive, useful, powerful, potent; in force, operative, valid; actual, virtual
effectively: successfully, well, efficiently; essentially, in effect, virtually, practically
effectiveness: efficacy, success, usefulness, potency
effects: belongings, possessions
efficacy: effectiveness, potency
efficiency: productivity, effectiveness, economy; competence, proficiency
efficient: effective, productive, economical, streamlined; competent, organized
efficiently: effectively, productively, economically, smoothly
effort: attempt, try, endeavor; work, exertion, energy; campaign, initiative
effortless: easy, smooth, natural, painless
effortlessly: easily, with ease, smoothly
egg: ovum; urge, goad
eggplant: aubergine
ego: pride, self-esteem, self-importance, vanity; self
egoism: selfishness, self-interest, self-centeredness
eigenvalue: characteristic value
either: each, both; one or the other; one or other, whichever
eject: expel, throw out, remove; emit, discharge; bail out
elaborate: detailed, intricate, complex, ornate; expand, go into detail
elapse: pass, go by
elastic: stretchy, springy; flexible, adaptable; rubber band
elasticity: flexibility, stretchiness, springiness; responsiveness
elate: delight, thrill, exhilarate
elation: joy, delight, euphoria, exhilaration
elbow: push, shove, jostle, nudge; bend
elder: older, senior; leader
elderly: old, older, aged, senior, aging
eldest: oldest, firstborn
elect: vote in, choose, select; decide, opt
elected: chosen, voted in
election: vote, poll, ballot; selection, choice
elector: voter, constituent
electoral: voting, election
electorate: voters, voting public; constituency
electric: battery-powered, plug-in, powered; thrilling, exciting, charged
electrical: electric
electricity: power, electric power, current, energy; excitement
electrify: thrill, excite, galvanize; charge, wire
electrode: terminal, contact
electronic: digital, computerized, online
electronically: digitally, online
electronics: electronic devices, electronic equipment; circuitry
elegance: grace, style, sophistication, refinement
elegant: graceful, stylish, refined, sophisticated; neat, ingenious
elegantly: gracefully, stylishly, tastefully; neatly
elegy: lament, dirge
element: component, part, aspect, factor, feature; hint, trace, degree, touch; substance; faction, group
elementary: basic, simple, fundamental, rudimentary; primary
elements: weather; basics, fundamentals
elevate: raise, lift; increase, boost; promote; enhance
elevated: raised, high, increased; lofty, exalted
elevation: height, altitude; promotion; rise, increase
elevator: lift
elicit: draw, prompt, evoke, draw out
eligibility: qualification, entitlement, suitability
eligible: qualified, entitled; suitable
eliminate: remove, get rid of, eradicate, abolish; rule out, exclude; knock out, defeat; kill
elimination: removal, eradication, abolition; exclusion, knockout
elite: top, best, first-class, exclusive; upper class, establishment
elliptical: oval; cryptic, oblique, indirect
elongate: lengthen, stretch, extend
elope: run away, run off
else: otherwise; more, besides
elsewhere: somewhere else, in other places
elucidate: explain, clarify, shed light on
elude: evade, escape, avoid, dodge
elusive: hard to find, evasive, slippery, hard to define
email: message, mail; send, write to
emanate: come, issue, originate; emit, radiate
emancipation: liberation, freeing, freedom, release
embankment: bank, levee, dike
embargo: ban, prohibition, restriction; prohibit, bar
embark: set out, start, set off; board, go aboard
embark on: begin, start, undertake, launch
embarrass: humiliate, shame, mortify
embarrassed: ashamed, self-conscious, mortified, humiliated
embarrassing: awkward, humiliating, mortifying, uncomfortable
embarrassment: shame, humiliation, awkwardness; disgrace
embassy: diplomatic mission, mission
embed: insert, implant, lodge, fix; integrate, incorporate, ingrain
embedded: ingrained, rooted, entrenched; lodged, fixed; built-in
embellish: decorate, adorn, ornament; exaggerate, embroider
ember: cinder, coal
emblem: symbol, badge, logo, crest
emblematic: symbolic, representative, typical, characteristic
embodiment: personification, epitome, incarnation, expression
embody: represent, exemplify, personify; incorporate
embrace: accept, adopt, welcome, take up; hug, hold, cuddle; include, encompass, cover
embroidery: needlework, stitching; embellishment
embryo: seed, germ, beginning
emcee: host, presenter, master of ceremonies
emerge: appear, come out, surface; arise, develop, spring up; come to light, become known, transpire
emergence: rise, appearance, arrival, advent
emergency: crisis, urgent situation, disaster; urgent; backup, reserve
emerging: developing, rising, new, nascent
emigrant: migrant, expatriate
emigrate: move abroad, migrate, relocate
eminent: distinguished, renowned, prominent, noted
emissary: envoy, representative, messenger, delegate
emission: discharge, release, output
emit: give off, release, discharge, produce; utter
emotion: feeling, sentiment; passion, intensity
emotional: psychological; moving, touching, poignant; tearful, sentimental; passionate, heated; emotive, sensitive
emotionally: psychologically; passionately, with feeling
empathetic: understanding, compassionate, sympathetic, caring
empathize: sympathize, identify, relate
empathy: understanding, compassion, sympathy, sensitivity
emperor: ruler, sovereign, monarch
emphasis: focus, stress, importance, weight, priority
emphasise: stress, highlight, underline, underscore
emphasize: stress, highlight, underline, underscore, accentuate
emphasized: stressed, highlighted
emphatically: firmly, strongly, forcefully; definitely, decisively
empire: realm, domain; conglomerate
empirical: observed, experimental, evidence-based
empirically: experimentally, by observation, through experience
employ: use, apply, utilize, make use of; hire, engage, recruit, take on
employed: working, in work
employee: worker, staff member, member of staff, staffer
employer: boss; company, firm, organization
employment: work, jobs, occupation; hiring, recruitment; use, application
empower: enable, allow, equip; authorize, entitle; strengthen, embolden
empowerment: enablement, emancipation
emptiness: void, hollowness, vacuum; meaninglessness
empty: vacant, bare, unoccupied, deserted, blank; hollow, meaningless, idle; clear, drain, unload, clear out; pour, dump
empty-handed: with nothing
emulate: imitate, copy, follow, match; simulate, mimic
emulator: simulator; imitator
enable: allow, let, permit, empower; facilitate, make possible; activate, turn on, switch on
enabling: supportive, facilitating, empowering
enact: pass, adopt, make law; perform, act out
enactment: passage, passing, adoption; law, statute; performance, portrayal
enamel: glaze, coating
encamp: camp, set up camp
encapsulate: sum up, capture, summarize; enclose, encase
enchant: charm, captivate, delight; bewitch
enchanting: charming, delightful, captivating, magical
encircle: surround, circle, ring, enclose
enclave: pocket, district, community
enclose: surround, encircle, fence in; include, attach
enclosed: closed, confined, fenced in; attached, included
enclosure: pen, compound, cage; casing, housing; attachment
encode: code, convert, encrypt
encompass: include, cover, embrace, span; surround, encircle
encore: repeat performance, reprise
encounter: face, experience, run into, come up against; meet, come across; meeting, brush; clash, confrontation
encourage: urge, motivate, inspire, spur; promote, foster, stimulate, support; hearten, reassure
encouraged: heartened, reassured, inspired; urged
encouragement: support, reassurance, motivation; incentive, promotion
encouraging: promising, heartening, reassuring; supportive
encroach: intrude, infringe, trespass, impinge
encrust: coat, cover, cake; stud
encrypt: encode, scramble, encipher
encryption: encoding, enciphering
encyclopedia: reference work, compendium
end: finish, stop, conclude, close, terminate; conclusion, ending, completion; tip, edge, extremity; goal, aim, purpose, objective; abolish, eliminate; death, demise
end up: wind up, finish up, land
endanger: threaten, jeopardize, put at risk, imperil
endangered: threatened, at risk, imperiled
endeavor: effort, undertaking, venture; try, attempt, strive
endeavour: effort, attempt, undertaking, venture; try, strive
ended: finished, over, concluded
ending: end, conclusion, finish, finale
endless: never-ending, constant, unending, interminable; limitless, infinite, countless
endlessly: constantly, continually, incessantly; infinitely
endorse: support, back, approve, recommend; sign
endorsement: support, approval, backing, recommendation
endow: provide, equip, bless; fund, finance
endpoint: end, destination, conclusion; outcome
endurance: stamina, staying power, perseverance; durability
endure: bear, withstand, tolerate, put up with; suffer, undergo, go through; last, persist, survive, continue
enduring: lasting, abiding, long-standing, persistent
enemy: foe, adversary, opponent, rival
energetic: lively, active, dynamic, vigorous, spirited
energize: invigorate, stimulate, motivate, enliven; power, activate
energy: power, electricity, fuel; vigor, vitality, stamina, strength, drive; effort
enforce: implement, apply, uphold, impose
enforceable: binding, legally binding, valid
enforced: compulsory, forced, involuntary
enforcement: implementation, application, policing, imposition
engage: participate, take part, get involved; interact, connect; involve, interest, captivate, absorb; hire, employ; activate; fight, confront
engage in: take part in, participate in, undertake; conduct
engaged: involved, interested, absorbed; busy, occupied; betrothed
engagement: involvement, participation, interaction; appointment, commitment, booking; betrothal; battle, clash
engaging: appealing, interesting, captivating, charming
engender: cause, create, generate, produce, give rise to
engine: motor; locomotive; driver, driving force
engineer: technician, mechanic, designer; design, build, construct; arrange, orchestrate, bring about
engineering: design, construction
engrave: inscribe, etch, carve
engraved: inscribed, etched, carved
engross: absorb, captivate, immerse, fascinate
engulf: envelop, swallow up, consume, overwhelm, swamp
enhance: improve, boost, strengthen, increase, enrich
enhanced: improved, better, increased, upgraded
enhancement: improvement, upgrade, boost, enrichment
enigma: mystery, puzzle, riddle, conundrum
enigmatic: mysterious, puzzling, cryptic, inscrutable
enjoy: like, love, appreciate, relish, savor; have, benefit from, possess
enjoyable: pleasant, fun, entertaining, pleasurable
enjoyment: pleasure, fun, delight, satisfaction
enlarge: expand, extend, increase; magnify, blow up
enlarged: swollen, expanded, magnified
enlargement: expansion, extension, growth; blow-up, magnification
enlighten: inform, educate, instruct
enlightenment: understanding, insight, wisdom, awakening
enlist: join up, sign up, enroll; recruit, engage, obtain
enormous: huge, massive, immense, vast, gigantic
enormously: hugely, greatly, immensely, tremendously
enough: sufficient, adequate; sufficiently; ample; adequately
enquiry: question, query, request; investigation, probe
enrage: infuriate, anger, incense, outrage
enraged: furious, infuriated, incensed, livid
enrich: enhance, improve, deepen; fortify, supplement
enrichment: enhancement, improvement, development
enrol: register, sign up, enlist
enroll: register, sign up, enlist
enrollment: registration, admission, sign-up
enrolment: registration, sign-up, admission
ensemble: group, band, troupe; outfit; set, collection
enshrine: preserve, protect, entrench, embed
enslave: subjugate, force into slavery
enslavement: slavery, bondage, servitude, subjugation
ensnare: trap, catch, entangle, entrap
ensue: follow, result, arise
ensure: make sure, guarantee, make certain, see to it; secure, safeguard
entail: involve, require, mean, necessitate
entangle: tangle, snare, trap; involve, embroil
entanglement: involvement, complication; tangle, snarl; affair
enter: go into, come into, walk into; come in, go in; input, type, key in, record; join, enroll in, take part in; begin, start; submit; penetrate
enterprise: business, company, firm; venture, undertaking; initiative
entertain: amuse, delight; host, receive; consider
entertaining: amusing, enjoyable, fun, engaging
entertainment: amusement, fun, recreation, enjoyment; show business
enthrall: captivate, fascinate, mesmerize, enchant
enthusiasm: eagerness, passion, excitement, zeal
enthusiast: fan, lover, devotee, buff, aficionado
enthusiastic: eager, keen, passionate, excited
enthusiastically: eagerly, keenly, excitedly, passionately
entice: tempt, lure, attract
entire: whole, complete, full, total
entirely: completely, totally, wholly, fully; solely, only, purely
entirety: whole, totality
entitle: allow, qualify, authorize, permit; title, name, call
entitled: eligible, allowed, authorized; titled, called; spoiled
entitlement: right, claim; benefit, allowance; privilege
entity: body, organization, unit; being, thing
entrance: entry, way in, door, doorway, gate; arrival, appearance; admission, access; captivate, enchant
entrant: competitor, contestant, participant; newcomer
entrench: embed, cement, establish, ingrain
entrenched: ingrained, deep-rooted, established
entrepreneur: businessperson, business owner, founder
entrepreneurial: enterprising, business-minded
entropy: disorder, randomness
entrust: assign, hand over, delegate; trust, charge
entry: admission, access, entrance; door, doorway, way in; record, item, listing, note; submission, application; arrival
entwine: intertwine, interweave, twist, wind
envelop: surround, cover, wrap, engulf
envelope: wrapper, cover, sleeve
envious: jealous, covetous, resentful
environ: surround, encircle
environment: setting, surroundings, atmosphere, conditions; nature, natural world; habitat, ecosystem
environmental: ecological; green, conservation; ambient
environmentalist: conservationist, environmental activist, green
environmentally: ecologically
envisage: imagine, envision, foresee, picture
envision: imagine, picture, visualize, foresee, envisage
envoy: representative, emissary, diplomat, delegate
envy: jealousy, resentment; be jealous of, covet, begrudge
eon: age, eternity
ephemeral: fleeting, short-lived, transient, temporary
epic: grand, monumental, heroic, huge; saga
epicenter: center, heart, focal point, hub
epidemic: outbreak, plague; wave, surge
epilepsy: seizure disorder
episode: installment, part, show; incident, event, occurrence; bout, attack, spell
epitome: embodiment, personification, essence, perfect example
epitomize: embody, exemplify, typify, sum up
epoch: era, age, period
epoxy: resin, adhesive, glue
equal: the same, identical, equivalent; even, fair, level; match, rival; amount to, make; peer
equality: parity, equal rights, fairness, equal treatment
equalizer: tying goal; leveler
equally: just as, similarly, likewise; evenly, uniformly, fairly
equate: identify, associate, liken; amount, correspond
equation: formula; situation, picture
equilibrium: balance, stability; composure
equine: horse; horselike
equip: supply, provide, fit, outfit; prepare
equipment: gear, apparatus, tools, machinery, kit
equipped: fitted, furnished, supplied; prepared
equipping: outfitting, supplying, providing; preparing
equitable: fair, just, even-handed, impartial
equitably: fairly, justly, even-handedly
equity: fairness, justice; stock, shares, ownership
equivalent: equal, comparable, corresponding, the same; counterpart
era: age, period, time, epoch
eradicate: eliminate, wipe out, stamp out, destroy
erase: delete, remove, wipe, rub out, wipe out
erect: build, put up, construct, raise; upright, straight
erection: construction, building, assembly
ergonomic: comfortable, user-friendly
erode: wear away, eat away; undermine, weaken, diminish
erosion: wearing away, wear; decline, weakening, loss
err: make a mistake, go wrong, blunder, slip up
errand: task, chore, job
erratic: unpredictable, inconsistent, irregular, unstable
erroneous: incorrect, wrong, mistaken, false
erroneously: wrongly, mistakenly, incorrectly, falsely
error: mistake, inaccuracy, slip, blunder; fault, bug, glitch
erupt: explode, burst; break out, flare up
eruption: explosion, outburst, outbreak
escalate: intensify, increase, worsen, step up; soar
escalation: increase, rise, intensification, worsening
escalator: moving staircase
escapade: adventure, exploit, caper, stunt
escape: flee, get away, break out, run away; avoid, evade, dodge, elude; leak, seep; getaway, breakout, flight; distraction, diversion, refuge
escaped: runaway, fugitive, loose
escort: accompany, guide, lead, usher; guard, companion
especially: particularly, notably, in particular, above all; specifically, specially, expressly; exceptionally, unusually
espionage: spying
espresso: coffee
essay: paper, article, composition, piece
essence: core, heart, nature, spirit, substance; extract, concentrate
essential: vital, crucial, necessary, critical, indispensable; basic, fundamental, core, central; necessity, requirement, must
essentially: basically, fundamentally, in essence, effectively
establish: set up, create, found, form, start; build, develop, forge; determine, prove, confirm, show; introduce, lay down, institute
established: accepted, recognized, proven, long-standing, traditional
establishment: creation, founding, formation; business, institution, organization; elite
estate: property, land, grounds; assets, possessions, inheritance; development, complex
esteem: respect, regard, admiration; value, admire
esteemed: respected, admired, distinguished, valued
estimate: calculate, gauge, guess, reckon, assess; approximation, calculation, projection; quote, quotation
estimation: estimate, calculation, approximation; opinion, judgment, view
estimator: assessor, appraiser
estrange: alienate, distance, drive away
estrangement: alienation, separation, rift
estuary: river mouth, inlet
etch: engrave, carve, inscribe, imprint
etched: engraved, carved, imprinted
eternal: everlasting, endless, perpetual, permanent, timeless
eternally: forever, always, perpetually, endlessly
eternity: forever, infinity; age, lifetime
ethanol: alcohol, ethyl alcohol
ether: air, sky, heavens
ethereal: otherworldly, heavenly, delicate, airy
ethic: principle, moral code, ethos
ethical: moral; principled, honest, responsible, fair, honorable
ethically: morally, responsibly, fairly
ethics: morals, principles, values, morality
ethnic: cultural, racial
ethnicity: ethnic background, ethnic origin, ethnic group
ethnocentrism: cultural bias, cultural chauvinism
ethos: spirit, philosophy, values, culture
etiquette: manners, protocol, decorum
euthanasia: mercy killing, assisted dying
evacuate: clear, empty, leave, vacate; remove, move out
evacuation: removal, withdrawal, clearance
evade: avoid, dodge, escape, elude
evaluate: assess, judge, appraise, review, weigh
evaluation: assessment, appraisal, review, analysis
evaporate: vaporize, dry up; disappear, vanish, fade
evaporation: vaporization; disappearance
evasion: avoidance, dodging; equivocation
evasive: vague, cagey, equivocal, noncommittal
eve: night before, day before; brink, verge
even: still, yet; actually, indeed; level, flat, smooth; steady, constant, uniform, regular; equal, tied, balanced
even so: nevertheless, still, nonetheless
even though: although, though, while
evening: night, dusk, nightfall
evenly: uniformly, equally; calmly, steadily
event: occasion, function, gathering; incident, occurrence, happening, episode; competition, contest, race
eventual: final, ultimate
eventually: finally, in the end, ultimately, in time, sooner or later
ever: at any time, at any point; always, constantly; increasingly
ever-changing: constantly changing, shifting, evolving, dynamic
ever-present: constant, omnipresent, pervasive
everlasting: eternal, endless, perpetual, enduring
every: each, every single; all possible
every day: daily, each day
every now and then: occasionally, sometimes, from time to time
every so often: occasionally, now and then, from time to time
every time: whenever, each time; always, without fail
everybody: everyone, every person, all
everyday: daily, day-to-day, routine; ordinary, common, commonplace, regular
everyone: everybody, every person, all
everything: all, it all, all things
everywhere: all over, all around, in every place; widespread, ubiquitous
evict: expel, throw out, remove, eject
eviction: expulsion, removal, ejection
evidence: proof, data, confirmation; sign, indication, trace; testimony; show, demonstrate
evident: clear, obvious, apparent, plain
evidently: apparently, seemingly; clearly, obviously
evil: wicked, sinister, malicious; wickedness, wrongdoing; ill, scourge
evocative: suggestive, reminiscent, expressive, atmospheric
evoke: bring to mind, conjure up, recall; arouse, elicit
evolution: development, growth, progression
evolutionary: developmental; gradual, incremental
evolve: develop, change, grow, progress, adapt
ewe: female sheep, sheep
ex-husband: former husband, ex
ex-mayor: former mayor
exacerbate: worsen, aggravate, intensify, compound
exact: precise, accurate, specific, correct; demand, extract
exactly: precisely, just, right; accurately, correctly; absolutely, indeed
exactness: precision, accuracy
exaggerate: overstate, inflate, embellish, overplay
exaggerated: overstated, inflated, overblown, excessive
exaggeration: overstatement, hyperbole, embellishment
exalt: praise, glorify, extol; elevate
exam: test, examination, assessment; checkup
examination: inspection, analysis, study, review; exam, test; checkup
examine: study, investigate, analyze, explore, look at; inspect, check, scrutinize; question, interrogate; test, assess
examiner: assessor, inspector, tester
example: instance, case, illustration, sample; model, role model, precedent
exasperate: frustrate, irritate, annoy, infuriate
excavate: dig, dig up, unearth, uncover
excavation: dig, digging, unearthing; pit, hole
excavator: digger
exceed: surpass, go beyond, top, go over; beat, outdo, outstrip
exceedingly: extremely, very, exceptionally, highly
excel: shine, stand out, do well; surpass
excellence: quality, distinction, brilliance, merit
excellent: outstanding, superb, great, exceptional, first-rate
except: apart from, other than, but, excluding; aside from; only; exclude, omit
except for: apart from, aside from, other than
exception: special case, anomaly; exemption, exclusion
exceptional: outstanding, extraordinary, remarkable; unusual, rare
exceptionally: extremely, unusually, remarkably, extraordinarily
excerpt: extract, passage, clip, snippet
excess: surplus, extra, spare; glut, overabundance; overindulgence
excessive: too much, extreme, undue, inordinate
excessively: overly, too, unduly, inordinately
exchange: swap, trade, switch; share; interchange, transfer; conversation, discussion, argument; market; convert, change, replace
exchanged: swapped, traded
excite: thrill, exhilarate, delight; arouse, stimulate, stir
excited: thrilled, eager, enthusiastic, delighted; agitated
excitement: enthusiasm, thrill, exhilaration, anticipation
exciting: thrilling, exhilarating, stimulating, gripping
exclaim: cry, cry out, shout, call out
exclude: leave out, omit; bar, ban, shut out, keep out; rule out, eliminate; expel
exclusion: omission, removal, ban; exception
exclusive: sole, unique; select, elite, private; scoop
exclusively: only, solely, entirely
excursion: trip, outing, tour, jaunt
excuse: reason, justification, pretext, explanation; forgive, pardon, overlook; justify, condone; exempt, release, let off
excused: exempt
execute: carry out, perform, implement, run; put to death, kill
execution: implementation, performance; killing, capital punishment
executive: manager, director, senior manager, official; managerial, administrative; leadership, administration
executor: administrator, personal representative
exemplary: model, outstanding, admirable, commendable
exemplify: illustrate, typify, embody, demonstrate
exempt: free, excused, immune; excuse, release, spare
exemption: exception, immunity, waiver, dispensation
exercise: physical activity, workout, training; work out, train; task, activity, drill; use, apply, exert; operation, maneuver
exert: apply, exercise, wield, use; push, strain
exertion: effort, strain, exercise
exhale: breathe out, blow out
exhaust: tire, wear out, drain, fatigue; use up, deplete, consume; fumes, emissions
exhausted: worn out, tired, drained; used up, depleted
exhaustion: fatigue, tiredness, weariness; depletion
exhaustive: thorough, comprehensive, complete, in-depth
exhibit: show, display, demonstrate, present; exhibition
exhibition: show, display, exhibit; demonstration
exhilarate: thrill, excite, elate, invigorate
exhilaration: excitement, elation, thrill, euphoria
exile: banishment, expulsion; banish, expel; refugee, expatriate
exist: be, occur, be present, be found; live, survive, subsist
existence: presence, being, reality; life, way of life; survival
existing: current, present, established
exit: way out, door, outlet; leave, depart, go out, quit; departure, withdrawal; off-ramp, turnoff
exodus: mass departure, flight, migration
exorbitant: excessive, extortionate, outrageous, steep
exotic: unusual, striking; foreign, non-native
expand: grow, increase, extend, broaden, enlarge; swell, stretch, spread; elaborate, develop
expanded: extended, enlarged, broader, wider
expanse: stretch, area, sweep, tract
expansion: growth, enlargement, increase, extension, development; elaboration
expansive: vast, extensive, broad, wide-ranging; talkative
expect: anticipate, predict, foresee, forecast; await, wait for; assume, suppose, think, presume; require, demand, count on
expectancy: anticipation, expectation
expectant: hopeful, eager; pregnant
expectation: assumption, belief, prediction, forecast; hope, anticipation; standard, requirement
expected: anticipated, predicted, forecast, likely; due; usual, required
expedite: speed up, accelerate, hasten, fast-track
expedition: journey, trip, voyage, mission
expel: throw out, eject, banish, deport; discharge, force out
expelling: ejecting, removing, banishing; discharging
expend: spend, use, use up, consume
expenditure: spending, expense, outlay, cost
expense: cost, expenditure, outlay, spending, charge
expensive: costly, pricey, high-priced, dear
experience: knowledge, expertise, background, practice; event, episode, encounter, adventure; undergo, go through, face, suffer, feel
experienced: seasoned, skilled, veteran, practiced
experiential: hands-on, practical, firsthand, empirical
experiment: test, trial, study, investigation; try things out, play around, tinker
experimental: trial, exploratory, test; innovative, avant-garde; empirical
experimentation: testing, research, trial and error
expert: specialist, authority, professional, master; skilled, proficient, adept, skillful
expertise: knowledge, skill, know-how, proficiency
expertly: skillfully, masterfully, deftly, ably
expiration: expiry, end, termination; exhalation
expire: run out, lapse, end, terminate; die, pass away
expired: out-of-date, lapsed, invalid
expiry: expiration, end, lapse
explain: describe, clarify, spell out, make clear; account for, justify
explanation: account, description, clarification, interpretation; reason, justification, rationale
explicit: clear, direct, specific, express; graphic
explicitly: clearly, expressly, specifically, directly
explode: blow up, detonate, burst, go off; skyrocket, surge; erupt
exploit: take advantage of, use, capitalize on; abuse, misuse; feat, adventure
exploitation: abuse, mistreatment; use, utilization
exploitative: abusive, predatory, unfair
exploration: investigation, examination, study; expedition, discovery
exploratory: investigative, preliminary, fact-finding, experimental
explore: examine, investigate, look into, consider, study; tour, travel through, discover, scout
explorer: adventurer, traveler, pioneer
explosion: blast, detonation; surge, boom; outburst
explosive: bomb, charge; volatile, tense; rapid, dramatic; controversial
exponential: rapid, explosive, accelerating
exponentially: rapidly, dramatically, steeply
export: sell abroad, ship overseas, send abroad; overseas sale, foreign sale; transfer, output
exporter: supplier, overseas seller
expose: reveal, uncover, disclose, unmask; subject, leave open; bare, show; introduce
exposed: unprotected, vulnerable, open; bare, uncovered
exposure: contact, experience; publicity, attention; disclosure, revelation; vulnerability
express: convey, communicate, voice, state, show; fast, rapid, high-speed; explicit, specific, clear
expressed: stated, declared, voiced
expression: phrase, term, saying, idiom; look, face; display, demonstration, sign, manifestation; communication, articulation; feeling, emotion
expressive: eloquent, vivid, evocative, meaningful; animated, demonstrative
expressly: explicitly, clearly; specifically, specially
expressway: highway, freeway, motorway
expulsion: removal, ejection, exclusion, deportation
exquisite: beautiful, elegant, delicate, superb; intense
extend: lengthen, prolong, continue; expand, broaden, widen, enlarge; stretch, reach, run; offer, give, grant; hold out, stretch out; apply
extended: prolonged, long, lengthy; expanded, wider
extension: expansion, continuation; addition, annex; add-on, plug-in; extra time
extensive: wide-ranging, broad, comprehensive, thorough; large, vast, widespread
extensively: widely, thoroughly, at length, comprehensively
extent: degree, level; scope, scale, size, range
exterior: outside, surface, facade; outer, external
exterminate: wipe out, eradicate, destroy, kill
external: outside, outer, exterior, outward; foreign
extinct: vanished, dead, wiped out; inactive
extinction: dying out, disappearance, annihilation
extinguish: put out, douse, snuff out; destroy, end
extinguished: put out, quenched, doused
extortion: blackmail, shakedown, coercion
extra: additional, more, further, added, spare; especially, particularly, extremely; add-on, addition, bonus, supplement
extract: remove, take out, pull out, obtain; excerpt, passage; essence, concentrate
extraction: removal, withdrawal; mining; descent, ancestry
extracurricular: after-school, out-of-school
extradite: hand over, send back
extradition: handover, surrender
extraordinary: remarkable, exceptional, amazing, incredible; unusual, strange
extraterrestrial: alien, otherworldly
extravagant: lavish, opulent; wasteful; excessive, exaggerated
extreme: severe, intense, exceptional; radical, drastic; farthest; limit
extremely: very, highly, incredibly, exceptionally, exceedingly
extremism: radicalism, fanaticism, militancy
extremist: radical, fanatic, zealot; fanatical
extroversion: sociability, outgoingness, gregariousness
extrovert: outgoing person; outgoing, sociable
extroverted: outgoing, sociable, gregarious
exude: radiate, project, give off; ooze, secrete, emit
eye: look at, watch, study, observe; consider, contemplate; gaze, sight, vision; view, opinion; center, heart
eyebrow: brow
eyelid: lid
eyesight: vision, sight
eyewitness: witness, observer, onlooker
fable: tale, parable, story; myth
fabric: cloth, material, textile; structure, framework
fabricate: make up, invent, fake, concoct; manufacture, make, build
fabrication: lie, invention, falsehood; manufacture, production, construction
fabulous: wonderful, fantastic, marvelous, terrific
facade: front, exterior, frontage; pretense, veneer, mask
face: confront, encounter, meet, deal with, experience; expression, look, features; overlook, look toward, front; surface, side; accept, admit
face up to: confront, accept, acknowledge
facet: aspect, side, feature, element
facial: face; face treatment
facile: simplistic, superficial, glib; easy, effortless
facilitate: ease, enable, help, aid, promote
facility: building, center, site, plant, establishment; amenity, service, resource; feature, function; ability, skill, aptitude
facing: opposite
fact: truth, reality; detail, piece of information, point
faction: group, wing, camp, bloc
factor: element, consideration, aspect, influence, cause
factorization: factoring, decomposition
factory: plant, works, mill, manufacturing facility
factual: fact-based, accurate, true, objective
faculty: teaching staff, professors; department, school; ability, capacity
fad: craze, trend, fashion
fade: dim, pale, discolor, bleach; diminish, wane, dwindle, die away; disappear, vanish; wither, wilt
fade away: disappear, vanish, die away
faded: washed-out, pale, bleached, discolored
fading: waning, dwindling, dying
fail: be unsuccessful, fall short, fall through, flop; neglect, omit; break down, stop working, malfunction; flunk; let down, disappoint; collapse, go under; weaken, decline
failing: flaw, fault, weakness, shortcoming; struggling, declining
failure: breakdown, malfunction, fault; collapse, defeat, lack of success; flop, fiasco, disappointment; inability, neglect, omission; loser
faint: slight, weak, dim; pass out, black out; dizzy, lightheaded
faintly: slightly, vaguely; softly, weakly, dimly
fair: just, equitable, impartial, unbiased, even-handed; reasonable, decent, acceptable; considerable, sizable; light, pale, blond; fine, clear, sunny; festival, exhibition, show, carnival
fairly: quite, reasonably, rather, pretty, relatively; justly, equitably, impartially
fairness: justice, impartiality, equity
fairy: sprite, pixie
faith: trust, confidence, belief; religion, creed
faithful: loyal, devoted, true; accurate, exact
faithfully: loyally, devotedly; accurately, exactly, closely; regularly
faithfulness: loyalty, fidelity, devotion; accuracy
fake: false, counterfeit, forged, bogus; artificial, imitation; forgery, copy; fraud, impostor; feign, simulate; forge, falsify
fall: drop, decline, decrease, sink; tumble, topple, collapse, trip; descend, come down, plunge; reduction, dip; downfall, defeat; autumn; occur, land
fall apart: collapse, disintegrate, crumble, break down
fall asleep: doze off, nod off, drift off, go to sleep
fall back on: resort to, rely on, turn to
fall behind: lag, trail, drop back; lose ground
fall for: fall in love with; be fooled by, believe
fall out: quarrel, argue; come out, drop out
fall through: fail, collapse, come to nothing
fallback: backup, alternative, reserve
fallen: toppled, collapsed, downed; dead, slain; disgraced
falling: declining, dropping, decreasing
fallout: consequences, repercussions, aftermath; radioactive dust
falls: waterfall, cascade
false: untrue, incorrect, wrong, inaccurate; fake, artificial, forged, counterfeit; misleading, deceptive; insincere
falsehood: lie, untruth, fabrication; dishonesty
falsely: wrongly, incorrectly, mistakenly; dishonestly
falsify: fake, forge, doctor, fabricate; disprove
falter: waver, hesitate, stumble; weaken, stall
fame: renown, celebrity, stardom, recognition
familial: family; hereditary, inherited
familiar: well-known, recognizable, common, usual; acquainted, conversant; friendly, informal, intimate
familiarity: knowledge, acquaintance, experience; closeness, intimacy, informality
family: relatives, household, kin, relations; group, class, category
famine: starvation, hunger, food shortage
famish: starve
famished: starving, ravenous, very hungry
famous: well-known, renowned, celebrated, noted, legendary
famously: notably, memorably, notoriously; splendidly
fan: supporter, admirer, enthusiast, follower, lover; blower, ventilator; fuel, stoke, stir up; spread
fanatic: zealot, extremist; enthusiast, fan, devotee
fancy: elegant, elaborate, upscale, posh; want, feel like, like; whim
fanfare: publicity, hype, ceremony, fuss; flourish
fang: tooth
fantastic: wonderful, great, amazing, terrific; fanciful, bizarre
fantastical: fanciful, imaginary, bizarre, surreal
fantasy: dream, daydream, illusion; make-believe, imagination
far: much, considerably, significantly, a great deal; a long way; distant, remote, faraway
far away: distant, remote, far off
far-off: distant, faraway, remote
faraway: distant, remote, far-off; dreamy
fare: ticket price, price, charge, fee; food, cuisine; do, manage, get on, perform; passenger
farewell: goodbye; parting, send-off
farm: ranch, farmstead, smallholding, plantation; cultivate, work, till; raise, grow, rear
farmer: grower, farm owner, producer, rancher
farmhand: farmworker, farm laborer
farmhouse: farmstead, homestead
farming: agriculture, cultivation
farmland: agricultural land, fields, cropland
farmyard: barnyard
farther: further, more distant
fascinate: captivate, intrigue, enthrall, interest
fascinated: intrigued, captivated, enthralled
fascinating: intriguing, interesting, captivating, absorbing
fascination: interest, obsession; appeal, attraction, allure
fashion: style, trend, vogue; clothing, apparel; way, manner; make, shape, craft
fashionable: stylish, trendy, chic, popular
fast: quick, rapid, swift, speedy; quickly, rapidly, swiftly; firmly, tightly, securely; go without food
fast-paced: fast-moving, hectic, busy, rapid
fasten: attach, secure, fix, tie; do up, buckle
fastened: secured, attached, fixed, tied
fastener: clasp, clip, catch
faster: quicker, speedier, swifter; more quickly, more rapidly
fastest: quickest, speediest, swiftest
fat: overweight, plump, obese, chubby; grease, oil, lard; flab, blubber; thick, large, hefty
fatal: deadly, lethal, mortal; disastrous, ruinous
fatality: death, loss of life
fate: destiny, fortune; outcome, future, lot
fateful: momentous, decisive, critical; disastrous
father: dad, parent, papa; founder, creator, originator; priest; sire
fathom: understand, comprehend, grasp, figure out
fatigue: tiredness, exhaustion, weariness; tire, exhaust
fatty: greasy, oily, high-fat; adipose
faucet: tap, spigot
fault: defect, flaw, problem, malfunction; mistake, error; responsibility, blame; weakness, failing, shortcoming; criticize; fracture, rift
faultless: flawless, perfect, impeccable
faulty: defective, broken, malfunctioning; flawed, incorrect
fauna: animals, wildlife, animal life
favor: prefer, lean toward; support, back, endorse; benefit, help; kindness, good turn, service; approval, goodwill
favorable: positive, approving; advantageous, beneficial, good, suitable
favorably: positively, approvingly, well; advantageously
favorite: preferred, best-loved, most-liked; first choice, preference, pick; front-runner; darling, pet
favoritism: bias, partiality, preferential treatment
favour: prefer, support; benefit; good turn, kindness, service; approval
favourably: positively, approvingly, well; advantageously
favourite: preferred, best-loved, top; pick, first choice; front-runner
fax: facsimile
fear: fright, terror, dread, alarm; worry, concern, anxiety; be afraid of, be scared of; suspect
fearful: afraid, scared, frightened, anxious; terrible, dreadful
fearless: brave, bold, courageous, unafraid
fearsome: frightening, terrifying, formidable
feasibility: viability, practicality, workability
feasible: possible, viable, practical, workable, achievable
feast: banquet, spread; festival; dine, gorge
feat: achievement, accomplishment, exploit
feather: plume, quill
feature: characteristic, aspect, quality, trait, attribute; function, capability; article, story, report; include, have, present, showcase; appear, star, figure
featured: highlighted, showcased, promoted
federal: national, central
federation: union, alliance, league, association
fee: charge, cost, price, payment, rate
feeble: weak, frail, faint; unconvincing, flimsy
feed: nourish, give food to; eat, graze; supply, fuel; fodder; stream
feedback: comments, input, response, reaction, criticism
feeder: trough; tributary
feel: sense, experience, notice; think, believe, consider; seem, appear; touch, handle; atmosphere, mood; texture
feel like: want, fancy; seem like
feeling: emotion, sentiment; sense, sensation; impression, hunch; opinion, view
feelings: emotions, sentiments, sensibilities
feign: fake, pretend, simulate, affect
feline: cat; catlike
fell: cut down, chop down; knock down, bring down
fellow: man, guy, chap; colleague, peer, associate
fellowship: companionship, camaraderie; society, association; scholarship, grant
felony: serious crime, crime, offense
female: woman, girl; feminine
feminine: womanly, female, ladylike
femininity: womanliness, womanhood
feminism: women's movement
fence: barrier, railing, enclosure; enclose, surround
fencer: swordsman
fend: ward, fight, stave; provide
fend off: ward off, repel, fight off, deflect
ferment: brew; turmoil, unrest, upheaval
ferocious: fierce, savage, vicious; intense, violent
ferocity: fierceness, intensity, violence, savagery
ferry: boat, ferryboat; carry, transport, shuttle
ferryman: boatman
fertile: productive, rich, fruitful; inventive, creative
fertilise: feed, enrich; inseminate, impregnate, pollinate
fertiliser: plant food, manure
fertility: fruitfulness, productivity, richness
fertilize: feed, enrich; inseminate, impregnate, pollinate
fertilizer: plant food, manure
fervent: passionate, ardent, intense, heartfelt
fervently: passionately, ardently, earnestly, intensely
fervor: passion, zeal, enthusiasm, intensity
festival: celebration, fair, carnival, gala; holiday, feast
festive: celebratory, merry, joyful; holiday
festivity: celebration, merriment, revelry
fetal: prenatal
fetch: get, bring, retrieve, collect; sell for
fete: fair, festival; celebrate, honor
fetus: unborn baby, unborn child
feud: dispute, quarrel, conflict, vendetta; fight
fever: high temperature, temperature; excitement, frenzy
feverish: frantic, frenzied, hectic; fevered, febrile, hot
few: not many, hardly any; handful; scarce, rare
fewer: not as many
fiasco: disaster, debacle, failure, shambles
fib: lie, white lie, untruth
fiber: thread, strand, filament; roughage
fibre: thread, strand, filament; roughage
fiction: novels, stories; fabrication, invention, myth
fictional: imaginary, invented, made-up, fictitious
fictitious: fictional, imaginary, made-up; fake, false, bogus
fiddle: fidget, toy, tinker; violin; falsify
fidelity: faithfulness, loyalty, devotion; accuracy, exactness
fidget: squirm, wriggle; fiddle, toy
field: area, discipline, domain, sector, sphere; meadow, pasture, paddock; pitch, ground; competitors, contenders; box, entry; handle, answer, deal with
fieldwork: field research, field study
fiend: demon, devil, monster; fanatic, addict, enthusiast
fierce: ferocious, savage, aggressive; intense, strong, violent
fiercely: ferociously, violently; intensely, strongly, passionately
fiery: blazing, flaming, burning; passionate, heated; hot-tempered; spicy
fiesta: festival, celebration, party
fight: battle, struggle, combat; oppose, resist, contest; argue, quarrel; brawl, scuffle, clash; argument, row; campaign; bout, match
fight back: retaliate, resist, strike back; suppress, hold back
fight off: repel, fend off, ward off, resist
fighter: combatant, warrior, soldier; boxer; warplane
fighting: combat, conflict, violence, hostilities
figment: invention, creation, product, fabrication
figure: number, amount, statistic, total; person, personality, character; shape, form, outline; body, build, physique; diagram, illustration, chart; think, guess, suppose, reckon; feature, appear
figure out: work out, understand, determine, solve
figured: patterned, decorated
figurine: statuette, figure, model
filament: thread, strand, fiber, wire
file: document, record; folder, dossier; submit, lodge, register; store, archive; line, row; smooth, shape; march, troop
filing: submission, application
fill: load, pack, stuff, cram; occupy, take up; pervade, permeate; meet, satisfy, fulfill; plug, seal, close; top up, replenish
fill in: complete, fill out; substitute, stand in, cover; brief, update; inform
fill out: complete, fill in; put on weight
filled: full, packed, stuffed, loaded
filler: padding, stuffing; putty
fillet: cut, slice; bone, debone
filling: stuffing, filler; hearty, substantial, satisfying
film: movie, motion picture, picture, feature; shoot, record, video, tape; footage; layer, coating, coat
filmed: recorded, videotaped
filming: shooting, recording
filmmaker: director, moviemaker
filter: strain, sift, purify; screen, sort; strainer, sieve; seep, trickle
filter out: remove, screen out, exclude
filthy: dirty, grimy, squalid, foul; obscene, vulgar
final: last, closing, concluding; ultimate, eventual; definitive, conclusive, irrevocable; championship, decider
finale: ending, conclusion, climax, close
finalist: contender, qualifier
finality: conclusiveness, decisiveness, permanence
finalize: complete, conclude, settle, wrap up
finally: eventually, at last, in the end, ultimately; lastly, in conclusion, last; definitively, once and for all
finance: fund, pay for, bankroll, back; funding, money, capital; money management
finances: money, funds, financial affairs, budget
financial: monetary, economic, fiscal, money
financially: economically, monetarily
financing: funding, finance, backing, capital
find: discover, locate, come across, uncover, spot; learn, determine, establish, realize; consider, think, deem; get, obtain; rule, judge, declare; discovery, bargain
find out: discover, learn, determine, establish
finder: discoverer; locator
finding: result, discovery, conclusion, observation; verdict, ruling, decision
findings: results, conclusions, discoveries
fine: okay, all right, acceptable, satisfactory; well, healthy; excellent, good, superb, splendid; penalty, charge; penalize; thin, delicate, slender; subtle, slight; sunny, fair, clear; powdery
fine-tune: refine, adjust, tweak, perfect
finely: thinly; delicately, precisely; beautifully
finer: better, superior; thinner, smaller; subtler
finger: digit; touch, feel, handle
fingernail: nail
fingerprint: print; signature, mark
finish: complete, end, conclude, wrap up, get done; stop, cease; use up, consume, polish off; ending, conclusion, close; coating, surface, polish
finished: done, complete, over; ruined, doomed
finishing: final, closing
finite: limited, bounded, restricted
fire: blaze, flames, inferno; dismiss, sack, let go, terminate; shoot, launch, discharge; gunfire, shooting; passion, intensity; inspire, excite
firearm: gun, weapon
fired: dismissed, sacked, let go
firefighter: fireman, fire officer
firefly: lightning bug
fireplace: hearth, grate, fire
fireplug: fire hydrant, hydrant
firewall: barrier, safeguard
firewood: wood, logs
firework: firecracker, pyrotechnic
firing: dismissal, sacking, termination; gunfire, shooting
firm: company, business, enterprise, practice; solid, hard, stiff; strong, tight, steady, secure; definite, fixed, settled; determined, resolute, strict
firmly: securely, tightly, solidly; strongly, resolutely, decisively
firmness: hardness, solidity; determination, resolve, strictness
firmware: embedded software, software
first: initial, earliest, original, opening; initially, to begin with, at the start; top, leading, foremost
first of all: first, firstly, to begin with
first-rate: excellent, outstanding, superb, top-notch
first-year: freshman
firstborn: eldest, oldest; eldest child
firsthand: directly, personally, in person; direct, personal
fiscal: financial, budgetary
fish: angle, go fishing; search, rummage, hunt
fisherman: angler, fisher
fishery: fishing ground, fish farm
fishing: angling
fishmonger: fish seller, fish dealer
fishy: suspicious, suspect, dubious, shady
fissure: crack, crevice, split, rift
fist: clenched hand
fit: suit, match, go with, meet; install, attach, put in; equip, supply; squeeze, go; healthy, in shape, athletic; suitable, appropriate, proper, right; seizure, attack; outburst, burst, bout
fit in: belong, blend in; squeeze in, find time for; accommodate
fitness: health, physical condition, shape; suitability, competence
fitted: tailored, close-fitting; built-in
fitter: healthier, stronger; installer, mechanic
fitting: appropriate, suitable, apt; fixture, attachment
fix: repair, mend, patch; solve, correct, resolve, remedy; set, decide on, arrange; attach, fasten, secure; prepare, make; rig, manipulate; solution, answer; predicament, mess, jam
fix up: repair, renovate, refurbish; arrange
fixate: obsess, focus, dwell
fixation: obsession, preoccupation, infatuation
fixed: set, constant, unchanging, rigid; fastened, secured; repaired; rigged
fixture: match, game; fitting; regular feature
fizz: bubble, froth, hiss; bubbles, effervescence, sparkle
fizzle: fade, peter out, fail; hiss, sputter
fizzy: carbonated, sparkling, bubbly, effervescent
fjord: inlet, sea inlet
flag: banner, standard, ensign; mark, highlight, point out, report; marker, indicator; tire, weaken, fade; hail
flagging: weakening, waning, declining, fading
flagship: leading, main, premier; showpiece
flair: talent, gift, knack; style, panache
flake: chip, sliver, shaving; peel
flaky: crumbly, peeling, scaly; unreliable, erratic
flamboyant: showy, flashy, colorful, extravagant
flame: fire, blaze; burn, flare
flank: side, wing; border, line
flap: flutter, beat, wave; fold, tab, cover; fuss, panic
flare: blaze, flash, burst; erupt, break out; widen, spread
flash: flare, burst, gleam, glint; blink, flicker, shine; show, display; instant, moment; race, dart, streak
flashcard: study card, cue card
flashing: blinking, flickering
flashlight: torch
flashy: showy, ostentatious, gaudy, flamboyant
flask: bottle, thermos, container
flat: level, even, smooth, horizontal; apartment; fixed, set, uniform; deflated, punctured; dead, drained; dull, lifeless, monotonous; static, unchanged; outright, absolute
flatly: categorically, firmly, outright, bluntly; tonelessly
flatmate: roommate, housemate
flatten: level, smooth, press, squash; demolish, raze; level off
flatter: compliment, praise, butter up; suit
flaunt: show off, parade, display
flavor: taste, savor; character, feel; variety; season
flavour: taste; character, feel; season
flaw: defect, fault, weakness, imperfection
flawed: faulty, defective, imperfect, unsound
flawless: perfect, impeccable, faultless, immaculate
flawlessly: perfectly, impeccably, faultlessly
fledgling: new, young, emerging, budding; chick, young bird; beginner
flee: escape, run away, run from, bolt
fleece: wool, coat; swindle, cheat, rip off
fleet: flotilla, armada, navy; swift, fast
fleeting: brief, momentary, passing, short-lived
flesh: tissue, meat; pulp; body
flex: bend; tense, tighten; show off; cord, cable
flexibility: adaptability, versatility; freedom, leeway; suppleness, elasticity
flexible: adaptable, adjustable, versatile, accommodating; bendable, pliable, supple
flick: flip, snap, jerk, swish; movie, film
flicker: flash, glimmer, twinkle, waver; flutter, quiver; spark, trace
flickering: wavering, flashing, blinking
flight: plane trip, plane journey, plane; flying, aviation; escape, getaway, retreat, exodus
flimsy: fragile, thin, insubstantial; weak, feeble, unconvincing
flinch: wince, recoil, cringe, shrink
flip: turn over, turn, overturn; toss, flick; switch, reverse
flirt: toy, play, dally; tease
float: drift, bob, glide, hover; stay afloat; suggest, propose, put forward; buoy
floating: drifting, buoyant, afloat; variable, fluctuating
flock: group, herd, crowd; gather, throng, swarm; congregation
floe: ice sheet, ice raft
flood: deluge, inundation; inundate, swamp, submerge, overflow; torrent, surge, wave, influx; overwhelm; pour, stream
flooded: inundated, submerged, waterlogged; swamped, overwhelmed
flooding: floods, inundation
floodlight: light; illuminate, light up
floodlit: illuminated, brightly lit
floor: ground, flooring; level, story; bottom, bed; minimum, lower limit; stun, astonish; knock down
floorboard: board, plank
flooring: floor covering, floors
flop: failure, disaster, dud; fail, bomb; slump, collapse
flora: plants, plant life, vegetation
floral: flowery, flowered
florist: flower seller, flower shop
flotilla: fleet, convoy
flourish: thrive, prosper, blossom; wave, brandish; embellishment
flourishing: thriving, booming, prosperous
flout: defy, disregard, ignore, violate
flow: run, stream, pour, move; current, movement, circulation; stem, arise, result; rhythm, continuity
flower: bloom, blossom; flourish, thrive
flowerpot: plant pot, pot, planter
flowing: running, streaming; loose; smooth, fluid
flu: influenza
fluctuate: vary, change, shift, rise and fall
fluctuation: variation, change, swing, shift
flue: chimney, duct, vent
fluency: proficiency, command; ease, eloquence, smoothness
fluent: proficient; articulate, eloquent; smooth, flowing
fluently: smoothly, effortlessly, articulately
fluff: fuzz, lint, down; filler; plump; botch, bungle
fluffy: soft, fuzzy, downy; light, airy
fluid: liquid; smooth, flowing; changeable, flexible
fluidity: smoothness, flow, grace; flexibility, changeability
fluke: stroke of luck, accident, coincidence
flunk: fail
fluorescent: glowing, luminous; neon, bright
flurry: burst, spate, rush, wave; swirl, gust
flush: blush, redden; rinse, wash out; level, even
flushed: red, rosy, blushing
fluster: rattle, unsettle, confuse, agitate
flutter: flap, flit, quiver, flicker
flux: change, instability, fluctuation; flow
fly: travel by air, jet; soar, glide, flutter; pilot, operate; airlift, transport; race, rush, speed, dash; display, hoist; zipper
flyer: leaflet, handbill, pamphlet; passenger; pilot
flying: airborne; air travel, aviation, flight; brief, quick
foam: froth, lather, suds, bubbles
fob: key tag, tag
focal: central, main, key
focus: concentrate, centre; direct, aim; emphasis, attention, concentration; priority, subject, heart, focal point
focus on: concentrate on, centre on, emphasize; center on
focused: attentive, determined, single-minded; targeted, concentrated
fodder: feed, forage; material
foe: enemy, opponent, adversary, rival
fog: mist, haze; daze, confusion; cloud, blur, steam up
fogged: misted, clouded, steamed
foggy: misty, hazy, murky; vague, confused, fuzzy
foil: thwart, frustrate, prevent, stop; contrast, counterpart
folate: folic acid
fold: bend, crease, double over; cross, clasp; collapse, close, fail, go under; mix, blend; wrap; pleat, wrinkle; pen, enclosure
folder: file, binder; directory
folding: collapsible, foldable
foliage: leaves, greenery, vegetation
folk: people; traditional, popular
folklore: legend, mythology, tradition, lore
folks: people; parents, family
follow: come after, succeed; obey, observe, comply with, stick to, heed; pursue, trail, tail, go after; track, monitor, keep up with; understand, grasp; ensue, result; go along, take; copy, imitate
follow suit: do the same, do likewise
follow through: deliver, persevere, see it through
follow up: check back, pursue, investigate
follow-up: sequel, continuation; checkup, review; subsequent, further
follower: supporter, disciple, fan, adherent; subscriber
followers: supporters, fans, adherents
following: after, in the wake of; next, subsequent, ensuing; audience, fan base, supporters
folly: foolishness, stupidity, madness
fond: affectionate, loving, warm; cherished
fondness: affection, liking, love, taste
font: typeface, type; source
food: nourishment, sustenance, provisions; cuisine, cooking, fare; feed, fodder
fool: idiot, dummy; trick, deceive, dupe, mislead
foolish: silly, stupid, unwise, senseless
foolishness: stupidity, folly, silliness, nonsense
foolproof: infallible, reliable, fail-safe, surefire
foot: bottom, base, end; paw; pay, cover
footage: video, film, recording
football: soccer; ball
footballer: football player, soccer player
footbridge: pedestrian bridge, bridge
footfall: footstep, step; foot traffic
foothold: footing, toehold, base
footing: foothold, balance; basis, foundation, standing
footman: servant, attendant, manservant
footnote: note, annotation; minor detail
footpath: path, trail, walkway; sidewalk
footprint: track, footmark; impact; presence
footstep: step, footfall, tread
footwear: shoes
for a while: for a time, for some time, for a bit
for certain: for sure, with certainty, definitely
for example: for instance, as an example, say
for free: free of charge, at no cost, for nothing
for good: permanently, forever, once and for all
for instance: for example, as an example, say
for now: for the moment, for the time being, for the present
for sure: for certain, definitely, certainly
for this reason: therefore, because of this, that is why
foray: venture, attempt, excursion; raid, incursion
forbearance: patience, tolerance, restraint, leniency
forbid: prohibit, ban, bar, outlaw
forbidden: prohibited, banned, off-limits, not allowed
forbidding: intimidating, menacing, grim, daunting, stern
force: compel, make, oblige, pressure; power, strength, might; push, drive, thrust; violence, coercion; unit, troops, army; influence; effect; break open, pry
forced: compulsory, involuntary; strained, unnatural, artificial
forceful: strong, powerful, assertive, vigorous
forcefully: strongly, powerfully, firmly, vigorously
forcibly: by force, forcefully, violently
ford: crossing, shallows; cross, wade across
forebear: ancestor, forefather, predecessor
forebode: foreshadow, portend, foretell
forecast: prediction, projection, outlook; predict, project, anticipate, foresee
forecaster: meteorologist; analyst, predictor
forecasting: prediction, projection
forefront: vanguard, cutting edge, front, fore
foregone: predetermined, inevitable; sacrificed, lost
foreground: front, forefront; highlight, emphasize
forehead: brow
foreign: overseas, international, external; unfamiliar, alien, strange, unknown
foreigner: foreign national, outsider, non-native
foreman: supervisor, overseer, boss
foremost: leading, top, chief, principal, preeminent
forensic: scientific, investigative; meticulous, detailed
forerunner: precursor, predecessor, ancestor; harbinger
foresee: predict, anticipate, expect, envisage
foreseeable: predictable, expected; near
foresight: forethought, vision, prescience, prudence
forest: wood, woodland, woods
forester: forest ranger, woodsman
forestry: forest management
forever: for good, permanently, always, eternally; constantly, continually, endlessly
forfeit: lose, give up, surrender, relinquish; penalty
forge: build, form, create, establish; fake, counterfeit, falsify; shape, hammer out; press, push; smithy
forge ahead: press on, push ahead, advance
forged: fake, counterfeit, falsified
forgery: fake, counterfeit; counterfeiting, falsification
forget: fail to remember, not recall; overlook, neglect, fail; leave behind; ignore, disregard, put aside
forgetful: absent-minded, scatterbrained
forgive: pardon, excuse, absolve; cancel, write off
forgiveness: pardon, mercy, absolution; cancellation
forgo: give up, do without, skip, waive
forgotten: overlooked, neglected, lost, abandoned
fork: split, branch, divide; junction
forklift: lift truck
form: type, kind, sort, variety; create, establish, set up, build; shape, structure, format; make up, constitute, compose; develop, emerge, appear, take shape; document, application, questionnaire; mold; condition, fitness
formal: official; ceremonial, dressy; stiff, proper
formality: procedure, technicality, convention; ceremony, decorum, stiffness
formally: officially; ceremonially; smartly
format: layout, form, structure, style; arrange, lay out
formation: creation, establishment, development; arrangement, structure, pattern
formative: developmental, early; influential, defining
formatting: layout, styling
former: previous, past, earlier, prior, one-time; first, first-mentioned
formerly: previously, once, in the past, earlier
formidable: daunting, intimidating, fearsome; impressive, powerful
formula: recipe, method, blueprint; equation; mixture
formulate: develop, devise, draw up; express, articulate
formulation: development, creation; wording, expression; formula, preparation
forsake: abandon, desert, leave; give up, renounce
fort: fortress, stronghold, fortification
forte: strength, strong point, specialty, strong suit
forth: forward, onward, out
forthcoming: upcoming, coming, approaching; available; open, communicative
fortification: defense, stronghold, rampart; strengthening, enrichment
fortified: enriched; reinforced, protected
fortify: strengthen, reinforce, secure; enrich
fortitude: courage, strength, resilience, grit
fortnight: two weeks
fortnightly: every two weeks, biweekly
fortress: fort, stronghold, castle, citadel
fortunate: lucky, blessed; favorable, happy
fortunately: luckily, thankfully, happily
fortune: wealth, riches; luck, chance; fate, destiny
forum: platform, venue; meeting, conference; message board
forward: ahead, onward, forth; send, pass on, send on, redirect; front, leading; bold, presumptuous; striker, attacker
fossil: remains; relic
fossilise: petrify; ossify
foster: encourage, promote, nurture, cultivate, support; raise, bring up, take in
foul: disgusting, vile, nasty; obscene, vulgar; violation, infringement; pollute
foul-smelling: smelly, stinking, malodorous, fetid
found: establish, set up, start, create; base, ground
foundation: basis, base, groundwork, cornerstone; charity, institution, organization; establishment, founding, creation
founder: creator, originator; fail, collapse; sink
founding: establishment, creation, foundation; original
foundry: metalworks, ironworks
fountain: jet, spray, spring; source, fount
fourfold: quadruple, four times
fourth: quarter
fowl: poultry, bird
fox: baffle, outwit
foyer: lobby, entrance hall, hall, vestibule
fraction: portion, part, bit, fragment
fractional: partial; tiny, slight, marginal
fracture: break, crack, split
fragile: delicate, breakable, brittle; weak, frail, vulnerable, precarious
fragility: frailty, delicacy, weakness, vulnerability
fragment: piece, bit, shard, scrap; break up, splinter
fragmentary: incomplete, partial, patchy, disjointed
fragmentation: breakup, division, splintering, disintegration
fragmented: divided, disjointed, fractured, splintered
fragrance: scent, aroma, smell; perfume
fragrant: aromatic, scented, sweet-smelling, perfumed
frail: weak, feeble, fragile, delicate
frailty: weakness, fragility, infirmity; flaw, failing
frame: structure, framework, skeleton; border, mount, casing; body, build, physique; present, phrase, express, formulate; surround, enclose; set up, incriminate
framework: structure, system, model, scheme; frame, skeleton
franchise: chain, license; series, brand; team; vote, suffrage
frank: honest, candid, open, direct
frankly: honestly, candidly, openly, bluntly
frankness: honesty, candor, openness, directness
frantic: frenzied, hectic, desperate; panicked, distraught
frantically: desperately, wildly, madly, feverishly
fraud: deception, scam, swindle, cheating; impostor, fake, cheat, charlatan
fraudulent: fake, false, dishonest, deceptive, bogus
fraught: filled, laden; tense, stressful, anxious
fray: unravel, wear, wear thin; fight, battle, contest
freak: oddity, anomaly; fanatic, enthusiast; unusual, bizarre; panic
freckle: spot, speckle
free: complimentary, free of charge, at no cost; release, liberate, let go; available, unoccupied, vacant, spare; independent, unrestricted, open; loose, at liberty, at large; allowed, permitted, welcome; extricate, disentangle, loosen
free of charge: free, at no cost, for nothing
free up: release, make available, clear
freedom: liberty, independence, autonomy; latitude, flexibility, leeway; release; right
freelance: self-employed, independent; independently
freelancer: independent contractor, self-employed worker
freely: openly, frankly; readily, willingly; without restriction, liberally
freeway: highway, expressway, motorway
freeze: ice over, ice up, solidify; chill; stop, halt, stand still; suspend, fix, hold; hang, lock up; suspension, pause; frost, cold snap
freezer: deep freeze
freezing: icy, bitterly cold, frigid, ice-cold
freight: cargo, goods, load; shipping
freighter: cargo ship, cargo vessel
frenzied: frantic, wild, feverish, hectic
frenzy: fever, flurry, hysteria, madness
frequency: rate, incidence, regularity, prevalence
frequent: regular, common, repeated, recurring; visit, patronize
frequently: often, regularly, commonly, repeatedly
fresco: mural, wall painting
fresh: new, recent, additional; original, novel, different; crisp, cool, clean, refreshing; newly made, just picked; rested, refreshed
freshen: refresh, revive, spruce up, air
fresher: newer, more recent; cleaner, cooler; first-year student, freshman
freshly: newly, recently, just
freshman: first-year student, first-year; newcomer, rookie
freshness: newness, novelty, originality; crispness, coolness
fret: worry, fuss, agonize
friction: rubbing, resistance; tension, conflict, discord
fridge: refrigerator
friend: companion, pal, buddy, mate; ally, supporter
friendliness: warmth, amiability, geniality, cordiality
friendly: kind, warm, welcoming, sociable, amiable; amicable, cordial, close; sympathetic, supportive
friendship: companionship, bond, relationship, camaraderie
fries: french fries, chips
frigate: warship
fright: fear, alarm, terror; scare, shock
frighten: scare, alarm, terrify, startle
frightened: scared, afraid, fearful, terrified
frightening: scary, terrifying, alarming
frigid: freezing, icy, cold; unfriendly, frosty
fringe: edge, margin, periphery; bangs; trim; marginal, unorthodox
frisbee: flying disc
fritter: waste, squander
frizz: curl, crimp; fuzz
frizzy: fuzzy, wiry, curly
frock: dress, gown
from now on: from here on, going forward, in future
from scratch: from the ground up, from the beginning, from nothing
front: face, facade, exterior; head, lead, forefront; first, leading, foremost; cover, disguise, show; front line
front-runner: favorite, leader, leading candidate
frontier: border, boundary; limit, edge
frost: ice, hoarfrost; freeze, cold snap; glaze
frosted: iced; translucent
frosting: icing, glaze
frosty: icy, freezing, chilly; cold, unfriendly
froth: foam, bubbles, lather
frown: scowl, glower, grimace
frugally: thriftily, economically, cheaply, sparingly
fruit: produce, crop; result, product, reward
fruitful: productive, successful, rewarding; fertile
fruitless: futile, unsuccessful, unproductive, vain
frustrate: annoy, exasperate, irritate; thwart, foil, block
frustrated: exasperated, annoyed, discouraged; thwarted, unfulfilled
frustrating: annoying, exasperating, irritating, maddening
frustration: exasperation, annoyance, irritation, disappointment
fry: saute, pan-fry
fuchsia: magenta, hot pink
fudge: falsify, fake, manipulate; dodge, evade; compromise
fuel: drive, feed, stoke, stimulate, encourage; power, run; energy source, gas, petrol; ammunition
fugitive: runaway, escapee; escaped, on the run
fulcrum: pivot, pivot point; center, linchpin
fulfil: meet, satisfy; achieve, realize; carry out, perform
fulfill: meet, satisfy; achieve, realize; carry out, perform
fulfilled: satisfied, content, happy
fulfillment: satisfaction, contentment; achievement, realization, completion
full: complete, entire, whole, total; filled, packed, crowded, loaded; detailed, thorough, comprehensive; maximum, top; stuffed, satisfied; busy, active; rich, deep
full of: filled with, packed with, rich in
full-size: full-scale, life-size, standard-size
fuller: more complete, more detailed; richer; plumper, rounder
fully: completely, entirely, totally, wholly, thoroughly; in full, in detail
fumble: grope, feel around; bungle, mishandle, drop
fume: seethe, rage; vapor, gas, smoke
fumes: gases, vapors, smoke, exhaust
fun: enjoyable, entertaining, amusing; enjoyment, pleasure, entertainment, amusement, a good time
function: role, purpose, job, task; work, operate, run, perform; act, serve; feature, capability; event, reception, gathering
functional: practical, useful, utilitarian; working, operational
functionality: features, capability, function; usefulness
functioning: working, operational; operation, performance
fund: finance, pay for, sponsor, back, subsidize; reserve, pool, pot, endowment; money, capital
fundamental: basic, essential, core, central, underlying; profound, radical; principle, basis
fundamentally: essentially, basically, at heart; radically, profoundly
fundamentals: basics, essentials, principles, foundations
funded: financed, backed, sponsored
funding: financing, money, funds, financial support
fundraise: raise money, raise funds
fundraiser: benefit, charity event
funds: money, cash, capital, resources
funeral: burial, memorial service
fungus: mould, mushroom
funicular: cable railway
funnel: channel, direct, pour; chimney, smokestack
funny: amusing, humorous, comical, hilarious; strange, odd, weird
fur: coat, hair, pelt
furious: enraged, livid, irate, very angry; fierce, frantic
furiously: angrily, irately; frantically, wildly, fiercely
furnace: boiler, heater; kiln
furnish: equip, fit out, outfit; provide, supply, give
furnished: equipped, fitted out
furnishing: furniture, fitting, decor
furniture: furnishings
furrow: groove, trench, rut; wrinkle, crease
furry: hairy, fluffy, fuzzy
further: additional, more, extra, other; farther; furthermore, moreover, also, in addition; advance, promote, help
furthermore: moreover, in addition, also, besides
fury: rage, anger, wrath; ferocity, violence
fuse: merge, combine, blend, join, weld
fusion: blend, combination, merging, mix
fuss: commotion, bother, stir, uproar; fret, worry
fussy: picky, choosy, particular, finicky; irritable, fretful; overelaborate, ornate
futile: pointless, useless, fruitless, vain
futility: pointlessness, uselessness, hopelessness
futon: sofa bed, mattress
future: upcoming, coming, later, subsequent; prospective, potential; prospects, outlook, fate; time ahead, years ahead
futuristic: ultramodern, space-age, advanced
fuzzy: blurry, hazy, indistinct; vague, unclear; fluffy, furry
gab: chat, chatter, talk
gadget: device, gizmo, tool, contraption
gag: joke, quip; silence, muzzle; retch, choke
gain: get, obtain, acquire, earn, win; increase, rise, improvement, advance; profit, benefit, advantage; put on, add, pick up
gain ground: advance, make progress, catch on
gal: girl, woman
gala: celebration, festival, party
galactic: cosmic; enormous
galaxy: star system
gale: strong wind, storm, windstorm
gall: nerve, audacity, cheek; irritate, annoy
gallery: museum, exhibition space, showroom; collection; balcony
galley: kitchen; ship; proof
galvanize: spur, energize, rouse, motivate
gamble: bet, wager; risk, chance
gambling: betting, wagering, gaming
game: match, contest, competition; pastime, sport, activity; prey, quarry; willing, ready
gamekeeper: game warden, keeper
gaming: video games; gambling, betting
gang: group, band, crew, mob, ring
gangster: mobster, criminal, gang member, hoodlum
gangway: gangplank, ramp, walkway; aisle
gap: space, opening, hole; difference, divide, disparity; break, interval, pause; shortfall, void
gape: stare, gawk; open wide, yawn
garage: repair shop, auto shop; service station, gas station; carport
garbage: trash, rubbish, waste, refuse; nonsense
garden: yard, backyard, plot; park, grounds
gardener: grower, horticulturist
gardening: horticulture, yard work
gargoyle: grotesque
garish: gaudy, loud, flashy, lurid
garment: item of clothing, piece of clothing
garner: gain, earn, win, attract, gather
garnish: decorate, top, adorn; decoration, topping
garrison: troops, force; fort, base; station
gas: gasoline, fuel, petrol; vapor, fumes; wind, flatulence; accelerator
gash: cut, wound, laceration; slash, slit
gasket: seal
gasoline: gas, petrol, fuel
gasp: pant, gulp, catch one's breath; sharp breath
gasworks: gas plant
gate: entrance, gateway, entry, door, barrier
gateway: entrance, gate, doorway, portal; route, path
gather: collect, compile, accumulate, amass; assemble, meet, come together, congregate; understand, infer, assume; pick, harvest; gain, build
gathered: assembled, collected
gatherer: collector, forager
gathering: meeting, get-together, assembly; collection; growing
gaudy: garish, flashy, showy, tacky
gauge: measure, assess, judge, estimate; meter, indicator
gaunt: haggard, thin, emaciated, bony; bleak, stark
gay: homosexual
gaze: stare, look, peer
gazelle: antelope
gear: equipment, kit, apparatus; clothing; cog; tailor, aim
gearbox: transmission
gel: jelly; set, thicken; come together, click
gem: jewel, gemstone, precious stone; treasure
gen: generation; information
gender: sex
general: overall, broad, basic; common, widespread, universal, popular; usual, typical, normal; vague, rough, approximate; commander
generalise: extrapolate, extend, broaden; make sweeping statements
generalization: broad statement, sweeping statement, oversimplification
generalize: extrapolate, extend; oversimplify
generally: usually, typically, normally, as a rule; mostly, in general, overall, on the whole; widely, commonly, broadly
generate: produce, create, make, yield; cause, spark, prompt; earn, bring in
generation: age group, cohort; era, age; production, creation; version, iteration
generative: productive, creative
generator: dynamo; producer, source, creator
generic: general, nonspecific, common; unbranded; bland
generosity: kindness, charity, open-handedness
generous: giving, charitable, kind, unselfish; ample, large, lavish
generously: liberally, lavishly, amply; kindly, unselfishly
genesis: origin, beginning, birth, start
genetic: hereditary, inherited
genetics: heredity, genes, genetic makeup
genius: mastermind, prodigy; brilliance, talent, gift; brilliant
genocide: mass murder, extermination, mass killing
genome: genetic makeup, genetic material
genre: style, category, type, kind
gentle: soft, light, mild, delicate; kind, tender, caring; gradual, slight, easy
gentleman: man, gent
gentleness: tenderness, kindness, softness, mildness
gently: softly, lightly, carefully, delicately; kindly, tenderly; gradually, slowly
genuine: real, authentic, true, actual; sincere, honest, heartfelt
genuinely: truly, really, sincerely, honestly
geographic: regional, spatial, territorial
geographical: regional, spatial
geography: terrain, landscape, topography, layout
geologist: earth scientist
geology: earth science
geometric: angular, regular
geometry: shape, layout, configuration
geopolitical: international, strategic
geriatric: elderly, aged, old
germ: microbe, bug, pathogen; seed, beginning
germinate: sprout, shoot; develop, take root
germination: sprouting; development
gestation: pregnancy; development, incubation
gesture: signal, sign, motion; act, token; indicate
get: obtain, receive, acquire, gain, earn; become, grow, turn; fetch, bring, collect; arrive, come, reach; understand, grasp, follow; buy, purchase; catch, contract; persuade, convince
get across: convey, communicate, explain; put across
get ahead: succeed, advance, prosper
get along: get on, be friendly; manage, cope
get around: avoid, bypass, circumvent; travel, move about; spread
get away: escape, flee, break free; take a break; leave
get back: return, come back; recover, regain, retrieve; reply, respond
get by: manage, cope, survive
get in: enter; arrive; be admitted
get in touch: make contact, reach out
get off: leave, exit, disembark; escape punishment
get on: board, mount; get along; manage, fare
get out: leave, exit, escape; take out, remove; leak
get over: recover from, overcome, move on from; move past
get rid of: remove, eliminate, discard, dispose of, throw away
get through: survive, endure; finish, complete; make contact
get together: meet, gather, meet up; assemble
get up: rise, get out of bed; stand, stand up
getaway: vacation, break, holiday, retreat; escape
geyser: hot spring; jet, spout
ghost: spirit, phantom, specter, apparition; trace
giant: huge, enormous, massive, gigantic; titan, powerhouse, colossus
giddy: dizzy, lightheaded; excited, elated; silly
gift: present, donation, offering; talent, flair, knack, aptitude; give, donate
gifted: talented, skilled, able, brilliant
gig: concert, show, performance; job
gigantic: huge, enormous, massive, colossal
giggle: laugh, chuckle, titter, snicker
gilt: gilded, golden; gold leaf
ginger: red-haired, reddish
gingerly: carefully, cautiously, warily, delicately
girder: beam, joist
girl: young woman, young lady, lass, child; daughter
girlfriend: partner, sweetheart
gist: essence, main point, substance, general idea
give: provide, offer, hand, grant, supply; donate, contribute; present, award; deliver, make; pass, convey; produce, yield; administer; devote, dedicate; host, throw; flexibility, stretch
give away: donate, hand out; reveal, disclose, betray
give back: return, repay, restore
give in: yield, surrender, relent, back down; submit
give off: emit, release, produce
give out: distribute, hand out, issue; fail, break down; run out
give rise to: cause, lead to, produce, create
give up: quit, stop, abandon; surrender, relinquish
giveaway: free gift, freebie; telltale sign, clue
given: considering, in view of, in light of; particular, specific, specified, certain; certainty; prone, inclined
giver: donor, provider, contributor
giving: generous, kind; donation, charity, philanthropy
glacier: ice field, ice mass
glad: happy, pleased, delighted, thankful; willing, ready
gladly: happily, willingly, readily, with pleasure
glamorous: elegant, stylish, glitzy, alluring
glance: look, peek; quick look, glimpse; bounce, ricochet
glare: scowl, glower, stare; dazzle, brightness
glass: tumbler, goblet; pane, window; glassware
glassblower: glassmaker
glasses: spectacles, eyeglasses
glasshouse: greenhouse, hothouse
glassware: glasses, glass
glaze: coating, finish, icing; coat
glazed: glassy, blank, vacant; iced, coated
glazier: glass fitter
gleam: shine, glint, glisten, glow; glimmer, flash
gleaming: shining, shiny, sparkling, glistening
glean: gather, learn, pick up, extract
glee: delight, joy, pleasure
glen: valley, dale
glide: slide, drift, sail, float, soar
glimmer: gleam, flicker, glow, shimmer; hint, trace
glimpse: look, peek, glance, sight; spot, catch sight of; insight
glint: gleam, sparkle, flash, glimmer
glisten: shine, gleam, sparkle, glitter
glitch: fault, bug, malfunction, error, hiccup
glitter: sparkle, glint, twinkle, shine; glamour
global: worldwide, international, world; overall, universal, comprehensive
globalization: internationalization, global integration
globalize: internationalize
globally: worldwide, internationally, around the world
globe: world, earth, planet; sphere, ball
gloom: darkness, dimness; sadness, despair, pessimism
gloomy: dark, dim, dreary; sad, glum; bleak, pessimistic
glorify: celebrate, glamorize, romanticize; praise, exalt
glorious: magnificent, splendid, wonderful; illustrious
glory: fame, honor, renown; splendor, magnificence; praise
gloss: shine, sheen, luster; explanation, note
glossary: word list, vocabulary, lexicon
glossy: shiny, gleaming, lustrous; slick
glove: mitt
glow: shine, gleam, glimmer; light, radiance; flush, blush; beam; smolder
glowing: shining, radiant, luminous; enthusiastic, complimentary
glucose: sugar, blood sugar
glue: adhesive, paste; stick, attach, bond
gnarl: twist, knot
gnaw: chew, nibble, bite; nag, eat away
go: travel, move, head, proceed; leave, depart, set off; become, turn, get; lead, run, extend; work, function; disappear, vanish; belong, fit; pass, elapse; try, attempt, shot
go after: pursue, chase, target, seek
go ahead: proceed, carry on; take place; continue
go along with: agree to, accept, support
go away: leave, depart; disappear, fade
go back: return; date back; revert
go down: fall, drop, decrease; descend; sink, set; crash, fail
go off: explode, detonate; ring, sound; spoil, go bad; leave
go on: continue, carry on, proceed; happen, take place, occur
go over: review, check, examine; exceed; repeat, rehearse
go through: experience, undergo, endure; examine, review, search; use up; be approved
go up: rise, increase, climb; be built
go-ahead: approval, permission, green light
goad: provoke, prod, spur, egg on
goal: aim, objective, target, purpose, ambition
goalie: goalkeeper, keeper, goaltender
goalkeeper: goalie, keeper
goalless: scoreless
goalpost: post, upright
gobble: devour, wolf, gulp, guzzle
god: deity, divinity; idol
goddess: deity, divinity
goggle: stare, gape, gawk
goggles: protective glasses, eye protection
going: current, prevailing, standard; departure, exit; progress
gold: golden, gilded; bullion; first place
golden: gold, gilded; ideal, excellent; glorious, prosperous
golfer: golf player
gone: away, absent; missing, lost; over, finished, past; used up, spent; dead, departed
good: great, fine, excellent, decent; nice, pleasant, enjoyable; skilled, capable, competent, talented; kind, virtuous, honorable; beneficial, helpful, healthy; sound, valid, solid; suitable, appropriate; well-behaved, obedient; benefit, welfare, advantage
good at: skilled at, adept at, proficient in
good-looking: attractive, handsome, beautiful, pretty
goodbye: farewell, bye, so long
goodness: kindness, virtue, decency; nourishment
goodwill: kindness, friendliness, benevolence, good feeling
google: look up, search for
goon: thug, henchman; fool, idiot
goosebump: goose pimple
gore: blood, bloodshed, carnage; pierce, stab, impale
gorge: canyon, ravine; stuff, binge, feast
gorgeous: beautiful, stunning, lovely, magnificent
gorgeously: beautifully, magnificently, splendidly
gorilla: ape
gorse: furze
gospel: truth; doctrine, teaching, message
gossip: rumors, hearsay, talk; chat, chatter; busybody
gothic: macabre, dark, gloomy
gouge: dig, scoop, cut; overcharge, fleece; gash, groove
govern: rule, run, lead; control, regulate, determine
governance: management, administration, government, oversight
governess: tutor, private teacher
governing: ruling, controlling
government: administration, state, authorities, regime, leadership; rule, governance
governmental: government, state, official
governor: administrator, ruler, leader
gown: dress, frock, robe
grab: seize, snatch, grasp, take; get, pick up; capture, attract
grace: elegance, poise; courtesy, decency; mercy; adorn
graceful: elegant, fluid, smooth; gracious, dignified
gracefully: elegantly, smoothly; graciously, with dignity
gracious: courteous, polite, kind; elegant; merciful
graciously: kindly, politely, courteously, generously
grade: mark, score; level, rank, class, quality; year; rate, assess, classify; slope, gradient
grader: marker, scorer, assessor
gradient: slope, incline; gradation
gradual: slow, steady, progressive, incremental; gentle
gradually: slowly, steadily, little by little, progressively, bit by bit
graduate: former student, alumnus; finish school, qualify; progress, move up
graduated: progressive, tiered, graded
graduation: commencement
graffiti: street art, scrawls
graft: transplant, implant; attach, splice; corruption, bribery; hard work
grain: cereal; seed, kernel; particle, granule, speck; bit, trace, shred; texture
grainy: fuzzy, blurry; gritty, granular
grammar: syntax, language rules
grammatically: syntactically
granary: grain store, storehouse
grand: magnificent, impressive, majestic, splendid; ambitious; great, wonderful
granddaughter: grandchild
grandeur: splendour, magnificence, majesty
grandfather: grandpa, granddad
grandma: grandmother, granny, nana
grandmaster: master, chess master
grandmother: grandma, granny, nana
grandpa: grandfather, granddad
grandson: grandchild
granite: stone, rock
granny: grandmother, grandma, gran
grant: give, award, allow, permit; funding, subsidy, scholarship, allowance; admit, concede, accept, acknowledge
granted: admittedly, true, of course
graph: chart, diagram, plot
graphic: vivid, explicit, detailed; visual; image, illustration, diagram
graphics: images, visuals, illustrations, artwork
graphite: pencil lead
grapple: struggle, wrestle, contend; tussle
grasp: understand, comprehend, take in; grip, grab, seize, clutch; understanding, command, knowledge; hold; reach
grasping: greedy, avaricious
grass: lawn, turf; pasture
grassland: prairie, meadow, pasture, plain
grassroots: community-based, local, popular; rank and file
grassy: grass-covered, green
grate: shred; scrape, rasp; jar, irritate; grille
grateful: thankful, appreciative
gratification: satisfaction, pleasure, fulfillment
gratitude: thanks, appreciation, thankfulness
gratuity: tip; bonus
grave: tomb, burial place; serious, severe, critical; solemn, somber
gravel: pebbles, grit, crushed stone
gravely: seriously, severely, critically; solemnly
graveyard: cemetery, burial ground, churchyard
gravity: seriousness, severity; gravitation; solemnity
gravy: sauce
gray: overcast, cloudy; dull, drab; silver; unclear, ambiguous
graze: feed, browse, pasture; scrape, scratch, skin; brush, skim, clip; snack, nibble; abrasion
grazing: pasture, pastureland
grease: oil, fat, lubricant; lubricate
greasy: oily, fatty; slippery, slick
great: excellent, wonderful, fantastic, terrific, superb; considerable, substantial, enormous, huge, large; major, important, significant; eminent, distinguished, outstanding
great-aunt: grandaunt
greater: larger, bigger, higher; more, increased; stronger, superior
greatest: biggest, largest, highest, utmost; best, finest, foremost
greatly: significantly, considerably, hugely, enormously, very much
greatness: excellence, distinction, eminence; magnitude
greed: avarice, greediness; gluttony
greedy: grasping, avaricious, money-hungry; gluttonous, insatiable
green: eco-friendly, sustainable, environmentally friendly, environmental, clean; leafy, grassy, lush, verdant; inexperienced, new, raw; unripe; common, lawn
greenback: dollar, dollar bill
greenery: foliage, vegetation, plants
greenhouse: glasshouse, hothouse
greenish: green-tinged
greens: leafy vegetables, vegetables
greet: welcome, say hello to, meet; receive
greeting: welcome, salutation, hello
gregarious: sociable, outgoing, friendly; social
grenade: explosive, bomb
grey: silver, ashen; overcast, cloudy; dull, drab
grid: network, system; lattice, matrix; grating
griddle: hotplate, flat pan
gridlock: congestion, traffic jam; deadlock, stalemate, impasse
grief: sorrow, sadness, mourning, heartache; trouble, hassle
grievance: complaint, objection, grudge, resentment
grieve: mourn, lament; sadden, distress
grill: barbecue, broil; question, interrogate
grilled: broiled, barbecued
grim: bleak, gloomy, dismal; stern, somber; gruesome, grisly
grime: dirt, filth, muck
grimy: dirty, grubby, filthy
grin: smile, beam
grind: crush, mill, pulverize; grate, gnash; sharpen; slog, drudgery
grinder: mill, crusher
grinding: relentless, crushing, unending; grating
grinning: smiling, beaming
grip: hold, grasp, clutch; control; traction; captivate, enthrall
gripe: complaint, grievance; complain, grumble, moan
gripping: riveting, compelling, thrilling, absorbing
grit: determination, courage, perseverance; gravel, sand; clench
groan: moan; complain, grumble; creak
grocer: shopkeeper, storekeeper
grocery: food store, supermarket; food
groom: bridegroom; brush, clean, tidy; prepare, train
grooming: personal care; preparation, training
groove: channel, furrow, slot; rhythm, beat; routine
grope: fumble, feel, search; fondle, molest
gross: total, pre-tax; disgusting, revolting; flagrant, blatant; earn
grotesque: hideous, monstrous, distorted, bizarre; outrageous
ground: earth, soil, dirt; land, terrain, territory; floor; reason, basis, cause; field, stadium, pitch; base, root, anchor; minced, crushed, powdered
groundbreaking: pioneering, innovative, revolutionary
groundless: unfounded, baseless, unjustified
grounds: reason, basis, cause, justification; land, premises, gardens
groundwork: foundation, basis, preparation
group: set, collection, cluster, category; team, party, crowd; organization, association, body; band, ensemble; classify, categorize, sort, organize; gather, assemble
grout: mortar, filler
grove: copse, wood, thicket; orchard
grow: increase, expand, rise, swell; develop, mature, get bigger; cultivate, raise, produce; become, get, turn; sprout, thrive, flourish
grow up: mature, reach adulthood; be raised, be brought up; come of age; develop
grower: farmer, producer, cultivator
growing: increasing, rising, expanding, mounting
growl: snarl, rumble, grumble
grown: adult, mature, grown-up
growth: expansion, increase, rise; development, progress; tumor, lump
grub: larva, maggot; food; dig, root, rummage
grubby: dirty, grimy, filthy; sordid
grudge: resentment, grievance, ill will; resent
grueling: exhausting, demanding, punishing, arduous
gruesome: grisly, horrific, ghastly, gory
grumble: complain, moan, gripe; complaint; rumble
grumpy: irritable, bad-tempered, cranky, grouchy
guarantee: ensure, assure, secure; promise, pledge, vow; assurance, warranty; underwrite, back
guarantor: backer, cosigner, underwriter
guard: protect, defend, watch over, shield; sentry, watchman, lookout, warder; protector, screen, cover
guarded: cautious, wary, careful, reserved
guardian: protector, defender, custodian, keeper; caregiver
guess: estimate, predict, speculate; suppose, think, imagine, reckon; work out, figure out; hunch, prediction, conjecture
guessing: guesswork, speculation
guesswork: speculation, conjecture, guessing
guest: visitor, caller; invitee, attendee; customer, patron, lodger
guesthouse: inn, bed and breakfast, boarding house
guidance: advice, direction, instruction, counsel
guide: lead, direct, steer, show, escort; advise, mentor, help; inform, shape, influence; handbook, manual, guidebook, tutorial; leader, adviser; guideline, indication, reference
guidebook: guide, travel guide, handbook
guided: led, escorted, directed
guideline: rule, recommendation, standard, instruction, principle
guiding: governing, directing, leading
guild: association, society, union
guilt: remorse, shame; culpability, blame, responsibility
guilty: responsible, culpable, at fault; ashamed, remorseful
guise: appearance, form; pretense, disguise
gulf: gap, divide, chasm; bay
gull: seagull; fool, dupe
gulp: swallow, guzzle, swig; mouthful
gum: chewing gum; glue, adhesive, resin
gun: firearm, weapon
gunfire: shooting, gunshots, shots, firing
gunshot: shot
gurgle: burble, bubble, babble
gush: pour, spurt, stream, surge; rave, enthuse
gust: blast, rush, puff; blow
gusty: windy, blustery, squally
gut: intestine, stomach, belly; instinctive; destroy, strip
gutter: drain, channel, trough
guy: man, fellow, dude, bloke; person
gym: fitness center, health club, sports hall
gymnastic: acrobatic, athletic
habit: routine, practice, custom, tendency, pattern; addiction, dependence
habit-forming: addictive
habitat: environment, home, surroundings, territory
habitation: occupation, occupancy, residence; dwelling, settlement
habitual: regular, usual, customary, routine; chronic, persistent
habitually: regularly, routinely, usually, customarily
hack: break into, breach; chop, slash; trick, tip, shortcut
hacker: cybercriminal, intruder; programmer
haggle: bargain, negotiate, wrangle
haiku: poem
hail: praise, acclaim, applaud; flag down, call; come; barrage
hair: locks, mane; fur, coat; strand
haircut: trim, cut; hairstyle, hairdo
hairdresser: hairstylist, stylist, barber
hairline: thin, fine
half: fifty percent; partly, partially; partial
half-dozen: six
half-hour: thirty minutes; thirty-minute
half-mast: half-staff
half-term: school break, midterm break
half-time: interval, break; part-time
halftime: break, interval
halfway: midway, in the middle; partly, partially
hall: hallway, corridor, lobby, foyer; auditorium, chamber, assembly room
hallmark: trademark, feature, sign, characteristic; stamp, mark
hallow: consecrate, sanctify, bless
hallowed: sacred, holy, revered
hallway: corridor, hall, passage
halo: ring of light, aura, glow, nimbus
halt: stop, end, suspend, cease; pull up; standstill, pause, stoppage
halting: hesitant, faltering, stumbling
halve: cut in half, split in two, reduce by half
hamlet: village, settlement
hammer: pound, beat, bang; mallet; thrash, batter
hammering: pounding, banging; beating, thrashing
hammock: hanging bed
hamper: hinder, impede, obstruct, hold back; basket
hamstring: hinder, hamper, cripple
hand: give, pass, present, deliver; help, assistance; palm, fist; worker, laborer; role, part; round of applause; pointer
hand down: pass on, pass down, bequeath; issue, deliver
hand in: submit, turn in, deliver
hand out: distribute, give out, pass out
hand over: give, surrender, transfer, turn over; deliver
handbag: purse, bag
handbook: manual, guide, guidebook
handcraft: make by hand, craft
handcuff: cuff, shackle, manacle; restrain
handful: few, small number; fistful
handheld: portable, mobile
handicap: disadvantage, hindrance, obstacle; hamper, hinder
handily: easily, comfortably; conveniently
handiwork: work, creation, craftsmanship; doing
handkerchief: hanky
handle: manage, deal with, tackle, take care of; cope with, withstand; touch, hold; control, operate; grip, knob; username
handler: trainer, keeper; manager, agent
handling: management, treatment
handmade: handcrafted, homemade, artisanal
handout: leaflet, flyer, information sheet; donation, charity, subsidy
handover: transfer, transition, handoff
handrail: railing, rail, banister
hands-on: practical, applied; active, involved
handset: phone, receiver
handsome: good-looking, attractive; generous, substantial
handwrite: write by hand, pen
handwriting: writing, penmanship, script
handwritten: written by hand, longhand
handy: useful, convenient, practical; nearby, at hand; skillful
hang: suspend, put up, mount; dangle, droop, drape; hover, linger, float; freeze, stall; knack
hang around: linger, loiter, wait, stay
hang on: wait, hold on; cling, hold tight; depend on; persevere
hang out: spend time, socialize, relax; hang around
hang up: end the call, ring off
hangar: aircraft shed
hanger: coat hanger, hook
hanging: suspended, dangling
happen: occur, take place, come about, arise, transpire
happening: event, occurrence, incident
happily: cheerfully, joyfully, contentedly; gladly, willingly; fortunately, luckily
happiness: joy, contentment, pleasure, delight
happy: glad, pleased, delighted, cheerful, joyful; satisfied, content; willing, ready; lucky, fortunate
haptic: tactile, touch-based
harass: pester, hound, torment, bully
harassment: intimidation, bullying, persecution, pestering
harbinger: sign, omen, herald, forerunner
harbor: port, marina, haven; shelter, hide; hold, nurse
harbour: port, dock, marina; shelter, hide, protect; hold, nurse, bear; contain, host
hard: difficult, tough, challenging, demanding; firm, solid, stiff, rigid; harsh, severe, strict; diligently, intensely, energetically; forcefully, heavily, sharply; concrete, definite
hard-boiled: tough, cynical, unsentimental; hard-cooked
harden: solidify, set, stiffen, firm up; toughen, strengthen
hardened: toughened, seasoned, callous; habitual
hardline: uncompromising, tough, strict, extreme
hardly: barely, scarcely, only just; not really, by no means
hardship: difficulty, adversity, suffering, deprivation
hardware: equipment, devices, machinery; tools, fittings
hardy: tough, robust, sturdy, resilient
harm: damage, hurt, injure, impair, undermine; injury, suffering, detriment
harmful: damaging, dangerous, detrimental, destructive
harmless: safe, innocuous, benign, inoffensive
harmonious: peaceful, friendly, amicable; balanced, coordinated; melodious
harmoniously: in harmony, peacefully, amicably
harmonize: align, coordinate, standardize; blend, match
harmony: agreement, accord, unity, peace; balance
harness: use, exploit, utilize, channel; hitch, yoke; straps
harp: dwell, go on
harrow: till, rake; distress, torment
harsh: severe, tough, cruel, brutal; bleak, inhospitable; grating, glaring
harshly: severely, sternly, cruelly, roughly
hart: stag, deer
harvest: crop, yield; gather, pick, collect, reap
harvester: reaper, combine; picker
harvesting: harvest, gathering, collection
hash: mess, muddle; digest, checksum
hassle: trouble, bother, nuisance, inconvenience; pester, harass
haste: hurry, rush, speed
hasten: speed up, accelerate; hurry, rush
hastily: hurriedly, quickly; rashly
hasty: hurried, quick, rushed; rash, impulsive
hat: cap, headgear
hatch: emerge; devise, concoct; trapdoor, opening
hatchback: car
hatchling: chick, newborn
hate: detest, loathe, despise, dislike; hatred, loathing, hostility
hated: despised, detested, loathed
hatred: hate, loathing, hostility, animosity
haughty: arrogant, proud, snobbish, disdainful
haul: drag, pull, lug; transport, carry; catch, loot
haunt: trouble, torment, plague; frequent; hangout
haunted: ghost-ridden, spooky; troubled, tormented
haunting: evocative, poignant, unforgettable, eerie
have: own, possess, hold; contain, include, feature; experience, undergo, go through; get, receive; eat, drink, consume; suffer from; host, organize; give birth to
have on: wear, be dressed in
have to: need to, must, be required to
haven: refuge, sanctuary, retreat, shelter
havoc: chaos, mayhem, destruction, devastation
hawk: peddle, sell; hardliner, warmonger
hawker: street vendor, peddler, seller
hay: dried grass, fodder
hazard: danger, risk, threat, peril; venture
hazardous: dangerous, risky, unsafe, harmful
haze: mist, fog, smog; daze, blur
hazel: greenish brown, light brown
hazily: vaguely, dimly, indistinctly
hazy: misty, foggy; vague, unclear, fuzzy
head: leader, chief, boss, director; go, move, make one's way; lead, run, direct; mind, brain; skull; top, front; main, principal
head for: make for, go toward, move toward
head off: prevent, avert, forestall; leave, depart; intercept; set off
head-on: directly, squarely; direct, frontal
headache: sore head; problem, nuisance, hassle
headcount: staff numbers, workforce; count, tally
headed: bound, going; titled
header: heading, title
heading: title, header, headline; category; direction, course
headland: cape, promontory, point
headlight: headlamp
headline: title, heading; main; top the bill
headmaster: principal, head teacher, head
headmistress: head teacher, principal, head
headphone: earphone, headset
headquarter: base, locate
headquarters: head office, main office, base
headroom: clearance; leeway, margin, room
heads-up: warning, notice, alert, tip-off
headset: headphones, earphones
headway: progress, inroads
heal: recover, mend, get better; cure, make well; repair, patch up
healer: therapist, curer
healing: recovery, mending; therapeutic, curative, restorative
health: well-being, wellness, fitness; condition, state, shape
healthcare: medical care, health services, medical treatment
healthier: fitter, stronger; more nutritious, more wholesome
healthily: well, wholesomely
healthy: well, fit, in good health; nutritious, wholesome, nourishing; strong, sound, thriving, robust; substantial, sizable
heap: pile, mound, stack; lot, load; lavish
hear: listen to, catch, make out; learn, find out, be told; try, consider
hear of: learn of, hear about, know of
hearing: inquiry, proceeding, session; earshot
heart: center, core, middle; essence, crux; soul, spirit; compassion, sympathy, kindness; courage, resolve
heartbeat: pulse; instant, moment
heartbreaking: heartrending, tragic, devastating, distressing
heartbroken: devastated, brokenhearted, grief-stricken, distraught
heartburn: indigestion, acid reflux
heartfelt: sincere, genuine, earnest, deep
hearth: fireplace, fireside
heartless: cruel, callous, unfeeling, cold
hearty: filling, substantial; warm, enthusiastic, heartfelt; robust
heat: warmth, high temperature, hot weather; warm, warm up; pressure, criticism; intensity, passion; round, qualifier; spiciness
heat up: warm, warm up, reheat; intensify, escalate
heated: angry, intense, fierce, passionate; warmed
heater: heating unit, radiator, warmer
heath: moor, heathland, moorland
heave: haul, lift, hoist; throw, hurl; swell; retch
heaven: paradise; bliss; sky
heavenly: divine, celestial; delightful, blissful
heavens: sky, skies
heavily: greatly, strongly, extensively, considerably; hard, intensely; densely, thickly; ponderously
heaviness: weight, weightiness, heft; sluggishness; gloom
heavy: weighty, hefty, bulky; intense, severe, strong, hard; substantial, considerable; thick, dense; demanding, strenuous; serious, deep; rich, filling
hectic: busy, frantic, chaotic, frenetic
hedge: hedgerow; safeguard, protection; equivocate, be evasive
heed: follow, listen to, pay attention to; attention, notice
hefty: large, substantial, sizable; heavy, bulky
height: altitude, elevation; stature, tallness; peak, pinnacle, climax, top
heighten: increase, intensify, raise, enhance, sharpen
heights: high places, high ground; peak, pinnacle
heinous: horrific, atrocious, monstrous, wicked
heir: successor, inheritor, beneficiary
heiress: heir, inheritor
heist: robbery, theft, raid
helicopter: chopper
hell: underworld; misery, torment, nightmare
hello: hi, hey, greetings
helm: wheel, tiller; head, controls; lead, direct
helmet: hard hat, headgear
help: assist, aid, support, lend a hand; assistance, guidance; ease, relieve, improve; facilitate, promote; benefit, use
help out: help, assist, lend a hand, pitch in
helper: assistant, aide, volunteer
helpful: useful, valuable, beneficial, handy; obliging, supportive
helping: serving, portion
helpless: powerless, defenseless, vulnerable
hem: edge, border
hemisphere: half, side
hen: chicken, fowl
hence: therefore, thus, so, consequently; from now
herald: signal, announce, usher in; hail, acclaim; harbinger, messenger
herb: plant; seasoning
herbal: plant-based, botanical
herd: group, drove; crowd, mass; drive, round up, shepherd
herder: herdsman, pastoralist
here: in this place, at this location, to this place; present; at this point, now; in this case
hereditary: inherited, genetic; ancestral
heredity: inheritance, genetics
heritage: tradition, legacy, history; ancestry, background, roots
hermit: recluse, loner
hero: champion, idol, role model; protagonist, main character
heroic: brave, courageous, valiant; epic
heroine: hero, protagonist, main character; idol
heroism: bravery, courage, valor, gallantry
hesitant: reluctant, unsure, uncertain, tentative
hesitate: pause, waver, dither; be reluctant, hold back
hesitation: reluctance, doubt, indecision; pause, delay
hibernate: lie dormant, overwinter, sleep
hiccup: setback, hitch, glitch, snag
hidden: concealed, secret, unseen, invisible, out of sight; secluded
hide: conceal, stash, cover up, mask, disguise; take cover, lie low; obscure, block; withhold, keep secret; skin, pelt
hiding: concealment, seclusion; beating, thrashing
hierarchical: ranked, tiered, top-down
hierarchy: ranking, pecking order, chain of command
hieroglyph: symbol, pictograph, glyph
high: elevated, great, considerable, substantial; tall, lofty, towering; senior, top, prominent; shrill, high-pitched; peak, maximum; intoxicated, stoned
high-level: senior, top-level, high-ranking; general, broad; advanced
high-pitched: shrill, piercing, high
high-pressure: stressful, demanding, intense; aggressive, pushy
high-ranking: senior, top, high-level
high-resolution: high-definition, detailed, sharp
high-rise: tower block, skyscraper, tower; multistory, tall
high-risk: risky, dangerous, hazardous; vulnerable
high-speed: fast, rapid, express
high-tech: advanced, sophisticated, state-of-the-art, cutting-edge
higher: greater, increased, larger, elevated; upper, taller; senior, superior; advanced
highland: upland, hill country; mountainous
highlands: uplands, hills, mountains
highlight: emphasize, stress, underline, point out, spotlight; high point, best part, climax; mark, select
highly: very, extremely, exceptionally; greatly, strongly; favorably, well
highway: motorway, freeway, expressway, main road
hijack: seize, commandeer, take over
hike: walk, trek, ramble; increase, rise; raise
hiker: walker, trekker, rambler, backpacker
hiking: walking, trekking, rambling
hilarious: very funny, hysterical, uproarious
hill: slope, rise, incline, hillside; mound, heap
hillside: slope, hill
hilltop: summit, crest
hilly: rolling, undulating
hind: back, rear; doe
hinder: hamper, impede, obstruct, hold back
hindrance: obstacle, impediment, barrier, handicap
hindsight: retrospect
hinge: depend, rest, turn; joint, pivot
hint: clue, indication, sign; tip, pointer; trace; suggest, imply
hip: trendy, fashionable, cool
hippo: hippopotamus
hire: employ, recruit, take on, appoint, engage; rent, lease, charter; employee; rental
hired: rented, leased; paid, employed
hiss: sizzle, fizz; boo, jeer; whisper
historian: chronicler
historic: momentous, landmark, significant; old, ancient
historical: past, earlier; documented, recorded, factual
historically: traditionally, in the past
history: past; background, record; account, story, chronicle
hit: strike, punch, smack, slap; crash into, collide with, run into, bump; reach, attain; affect, hurt, damage; press, push, tap; success, sensation, smash; blow, knock; dawn on, occur to; encounter; visit, view
hit back: retaliate, strike back, respond
hit on: discover, think of, stumble on; flirt with
hitch: snag, problem, glitch; attach, fasten; hitchhike
hitherto: previously, until now, so far, until then
hitman: assassin, contract killer, hired killer
hive: beehive, colony; hub, centre
hives: rash, welts, urticaria
hoard: stockpile, amass, store up; stash, cache, store
hoarse: husky, croaky, raspy, gruff
hoax: fraud, trick, prank, fake, deception
hob: stovetop, cooktop, stove
hobble: limp, shuffle; hamper, hinder, hamstring
hobby: pastime, interest, leisure activity, pursuit
hoist: lift, raise, heave; winch, crane
hold: grip, grasp, clutch, carry; keep, retain; have, possess, own; host, conduct, stage; contain, accommodate; believe, maintain; detain, confine; support, bear; hug, embrace; apply, stand; wait; control, influence
hold back: restrain, hinder, impede; withhold, suppress; hesitate
hold off: wait, delay; resist, fend off; postpone
hold on: wait, hang on; cling, hold tight; persevere
hold up: delay, slow down; support, prop up; raise, lift; rob; last, endure; slow
holder: owner, bearer, possessor; container, stand
holding: stake, share, investment, asset; property, plot
holdup: delay, hitch; robbery, raid
hole: opening, gap, puncture, tear; pit, hollow, cavity, crater; burrow, den; flaw, weakness
holiday: vacation, break, trip, getaway; day off, time off, leave; festival, celebration
holidaymaker: vacationer, tourist
holiness: sanctity, sacredness, godliness, piety
holistic: comprehensive, integrated, all-round
hollow: empty; meaningless, insincere; sunken; cavity, hole, dip
holy: sacred, blessed, divine; devout, pious
homage: tribute, respect, honor
home: house, residence, place, dwelling; household, family; homeland, birthplace, hometown; habitat, territory; domestic, local
homeland: native land, home country, motherland
homeless: unhoused, on the streets, without a home
homely: cozy, homey, comfortable; plain, unattractive
homemade: home-cooked, handmade; improvised, makeshift
homeowner: property owner, householder
homepage: main page, front page
homesick: longing for home
homesickness: longing for home, nostalgia
homestead: farm, farmstead, farmhouse; settle
hometown: native town, home, birthplace
homework: assignments, schoolwork; research, preparation
homicide: murder, killing
homogeneous: uniform, consistent, similar, alike
homosexuality: same-sex attraction
hone: sharpen, refine, perfect, improve
honest: truthful, frank, sincere, candid; trustworthy, upright
honestly: truthfully, frankly, sincerely; really, truly; fairly
honesty: truthfulness, integrity, sincerity, frankness, candor
honey: darling, dear, sweetheart
honeybee: bee
honeymoon: wedding trip; grace period
honor: privilege, pleasure; award, distinction, accolade; respect, esteem; integrity, reputation; recognize, celebrate, commemorate, pay tribute to; keep, fulfill, uphold
honorable: honest, principled, upright, decent; respectable, noble, worthy
honorary: ceremonial, titular, nominal; unpaid
honored: privileged, proud; respected, esteemed
honour: privilege; integrity; award, distinction; respect, recognize, celebrate; keep, fulfil
honours: awards, distinctions, accolades
hood: cover, canopy; bonnet; cowl; neighborhood
hook: peg; fasten, attach, connect; catch, snare
hooked: addicted, captivated, obsessed; curved, bent
hoop: ring, band, circle; basket
hoot: honk, toot; laugh, scream
hop: jump, leap, skip, bounce; short trip
hope: wish, trust; aim, intend, plan; optimism, faith, confidence; desire, dream, aspiration; chance, prospect, possibility
hope for: wish for, want, look for
hopeful: optimistic, confident; promising, encouraging; candidate, contender
hopefully: with luck, ideally; optimistically, expectantly
hopeless: futile, impossible, pointless; despairing, desperate; useless, incompetent
hopelessly: completely, utterly, desperately; despairingly
hopelessness: despair, desperation, despondency; futility
horde: crowd, mob, swarm, throng
horizon: skyline; outlook, perspective
horizontal: level, flat
horn: hooter, klaxon
hornet: wasp
horrible: awful, terrible, dreadful, horrific; nasty, mean
horrific: horrible, horrifying, terrible, appalling, dreadful
horrify: appal, shock, dismay, terrify
horror: terror, dread, fear; shock, dismay; atrocity
horse: mount, steed
horse-drawn: horse-pulled
hose: hosepipe, tube, pipe; spray, wash
hosepipe: hose, garden hose
hospital: medical center, infirmary, clinic, medical facility
hospitality: welcome, friendliness, warmth, generosity
hospitalization: hospital admission, hospital stay
hospitalize: admit to hospital, admit
host: hold, stage, organize, put on; presenter, anchor, emcee; multitude, array, range; accommodate, house; present; organizer
hostage: captive, prisoner
hostel: lodging, guesthouse; shelter
hostess: host; attendant
hostile: unfriendly, aggressive, antagonistic; opposed; harsh, inhospitable; enemy
hostility: antagonism, animosity, aggression, ill will; opposition
hot: warm, scorching, boiling, sweltering, heated; spicy, fiery, peppery; popular, trendy, fashionable; attractive, sexy; intense, fierce
hotdog: frankfurter, wiener, frank
hotel: inn, lodge, guesthouse
hotspot: hub, center; trouble spot, flashpoint; access point
hound: dog; harass, pester, pursue
hour: sixty minutes; time, moment
hourly: every hour, once an hour; per hour, by the hour
house: home, residence, dwelling, property; household, family; accommodate, shelter, lodge; contain, hold, store; chamber, assembly; firm, company
household: home, family, house; domestic
householder: homeowner, occupant, resident
housekeep: keep house
houseplant: indoor plant, potted plant
housework: chores, household chores, housekeeping
housing: accommodation, homes, houses; casing, case, enclosure
hover: float, hang; linger, loiter; fluctuate
how: the way, in what way, by what means; to what extent
how about: what about
how come: why, why is it
how long: how much time
how many: what number of
how much: to what extent, to what degree; what amount
how often: how frequently, how regularly
however: but, nevertheless, still, yet; no matter how; though
howl: wail, yowl, cry, roar
hub: center, heart, core, focal point
hubris: arrogance, pride, overconfidence
huddle: crowd, cluster, gather; curl up; group, meeting
hue: color, shade, tint, tone
hug: embrace, cuddle, hold, squeeze; stay close to
huge: enormous, massive, vast, immense, gigantic
hugely: enormously, extremely, immensely, vastly
hulk: wreck, shell; giant
hull: body, frame; husk, shell
hum: buzz, drone, whir, murmur; sing
human: person, human being, individual; mortal, fallible; humane, compassionate
humane: compassionate, kind, merciful, caring
humanitarian: charitable, humane, relief; philanthropist
humanity: humankind, mankind, the human race, people; compassion, kindness, decency; human nature
humankind: humanity, mankind, human race
humans: people, human beings, humankind
humble: modest, unassuming, meek; simple, lowly; humiliate, chasten
humbly: modestly, meekly, respectfully
humid: muggy, damp, sticky, moist
humidity: moisture, dampness, mugginess
humiliate: embarrass, shame, demean, mortify
humiliation: embarrassment, shame, disgrace, indignity
humility: modesty, humbleness
humming: buzzing, droning; busy, bustling
humor: comedy, wit, funniness; mood, temper; indulge, go along with
humorous: funny, amusing, comic, witty
humour: comedy, wit, funniness; mood, temper; indulge
hump: bump, bulge, mound; lug, haul
humpback: whale
hunch: feeling, suspicion, intuition; stoop, crouch
hunger: starvation, famine; appetite; craving, desire; yearn
hungry: starving, famished, ravenous; eager, keen
hunk: chunk, lump, slab, piece
hunt: search, look, seek; chase, pursue, stalk, track; quest, pursuit
hunt down: track down, find, catch
hunter: predator; seeker
hurdle: obstacle, barrier, difficulty; jump, clear
hurl: throw, fling, toss, launch
hurricane: storm, tropical cyclone
hurried: rushed, hasty, quick
hurriedly: hastily, quickly, in a hurry
hurry: rush, hasten, dash, race; speed up, be quick; haste, urgency
hurry up: hurry, speed up, be quick
hurt: injure, wound; harm, damage, impair; ache, sting, throb; upset, offend, pain; injured, wounded; distress, suffering
hurtle: race, speed, rush, career
husband: spouse, partner; conserve, save
hush: silence, quiet, stillness; shush, quieten
hushed: quiet, soft, low, muted
husk: shell, hull, casing
hut: shack, cabin, shed
hybrid: mix, cross, blend, combination; mixed, combined
hydrant: fireplug
hydrate: moisturize, moisten; drink water
hygiene: cleanliness, sanitation
hymn: song of praise, anthem
hype: publicity, buzz, fanfare; promote, talk up, oversell
hyperbolic: exaggerated, overstated, overblown
hypertension: high blood pressure
hypocrisy: insincerity, double standards, duplicity
hypotension: low blood pressure
hypothesis: theory, proposition, assumption, conjecture
hypothetical: theoretical, imaginary, speculative, supposed
ibuprofen: painkiller
ice: frost; ice cubes; chill, cool; glaze
ice-cold: freezing, icy, frigid
iceberg: berg
icebox: refrigerator, fridge, cooler
icing: frosting, glaze
icon: symbol, emblem; legend, idol, star
iconic: legendary, famous, classic, emblematic
icy: freezing, frozen, frosty; slippery; cold, unfriendly
idea: thought, notion, concept; plan, suggestion, proposal; view, belief, opinion; sense, impression, clue; aim, purpose, point
ideal: perfect, best, optimal, excellent; principle, value, standard; model, epitome
idealize: romanticize, glorify, glamorize
ideally: preferably, if possible, in an ideal world; perfectly
identical: the same, indistinguishable, alike, matching
identifiable: recognizable, distinguishable, discernible
identification: recognition, detection; proof of identity, papers; empathy
identified: recognized, known, named
identifier: label, name, tag
identify: recognize, spot, detect, pinpoint, find; determine, establish; name, specify; relate, empathize; associate
identify with: relate to, empathize with, sympathize with
identity: individuality, character, sense of self, personality; name
ideological: doctrinal, philosophical, political
ideology: belief system, doctrine, philosophy, worldview
idiom: expression, phrase, saying; style, language
idiot: fool, dummy
idle: inactive, unused; lazy; empty, pointless; laze
idleness: inactivity; laziness, indolence, sloth
idly: lazily, aimlessly, absently; passively
idol: hero, icon, star; image, effigy
if: provided that, as long as, assuming, in the event that; whether
if necessary: if needed, if required, if need be
if not: otherwise, failing that
if so: in that case, if that's true
igneous: volcanic, magmatic
ignite: light, set fire to, catch fire; spark, trigger, kindle
ignition: lighting, combustion; starter
ignorance: unawareness, lack of knowledge, unfamiliarity
ignorant: unaware, uninformed, uneducated, oblivious
ignore: disregard, overlook, neglect, pay no attention to, brush aside; snub, shun
ignored: overlooked, neglected, disregarded, unheeded
ill: sick, unwell, poorly, ailing; harmful, bad, adverse; badly; problem, evil
ill-judged: unwise, ill-advised, misguided, ill-considered
illegal: unlawful, illicit, against the law, criminal
illegally: unlawfully, illicitly
illicit: illegal, unlawful, forbidden
illness: disease, sickness, ailment, condition, ill health
illogical: irrational, unreasonable, absurd, senseless
illuminate: light, light up, brighten; clarify, explain, shed light on
illuminated: lit, lit up
illuminating: enlightening, revealing, informative, instructive
illumination: light, lighting; insight, enlightenment, clarification
illusion: delusion, misconception, fantasy; appearance, impression; trick, mirage
illustrate: show, demonstrate, exemplify, highlight; depict, draw
illustration: picture, drawing, image; example, demonstration
image: picture, photo, photograph, illustration; reputation, profile, persona; impression, idea, vision; likeness, representation
imagery: images, pictures, visuals; symbolism
imaginable: conceivable, possible, thinkable
imaginary: fictional, made-up, invented, make-believe, unreal
imagination: creativity, inventiveness, vision; mind, fancy
imaginative: creative, inventive, original
imagine: picture, envision, visualize, conceive of; suppose, think, assume, guess, expect
imaging: scanning
imbalance: disparity, inequality, unevenness, mismatch
imbue: fill, infuse, permeate
imitate: copy, mimic, emulate, impersonate
imitation: copy, replica; impression, mimicry; fake, artificial
immaculate: spotless, pristine; flawless, impeccable
immature: childish, juvenile, infantile; undeveloped, young, unripe
immediate: instant, prompt, swift; urgent, pressing; direct, closest
immediately: at once, right away, instantly, promptly, straight away; directly, right
immense: huge, enormous, vast, tremendous
immensely: enormously, hugely, extremely, greatly
immerse: submerge, dip, soak; absorb, engross
immersion: submersion, dipping; absorption, involvement
immigrant: migrant, newcomer, settler
immigration: migration; passport control, border control
imminent: impending, approaching, looming, near
immobile: motionless, still, stationary; fixed, immovable
immobilize: paralyze, disable, restrain, hold still
immoral: unethical, wrong, wicked, corrupt
immortal: eternal, undying, everlasting; timeless, enduring
immortality: eternal life; lasting fame
immune: resistant; exempt, protected, impervious
immunity: resistance, protection; exemption
immunization: vaccination, inoculation
immunize: vaccinate, inoculate
immutable: unchangeable, fixed, unchanging, permanent
imp: goblin, sprite; rascal, scamp
impact: effect, influence, consequence; affect; collision, crash, blow, force
impair: damage, weaken, harm, hinder
impaired: weakened, damaged, reduced, diminished
impairment: disability, deficiency, damage, loss
impart: convey, pass on, communicate; give, lend
impartial: unbiased, neutral, objective, fair
impartiality: neutrality, objectivity, fairness, even-handedness
impassable: blocked, impenetrable, closed
impassioned: passionate, fervent, heartfelt, emotional
impassive: expressionless, emotionless, blank, unmoved
impatient: restless, irritable; eager, anxious
impeccable: flawless, perfect, faultless, spotless
impede: hinder, hamper, obstruct, slow
impediment: obstacle, barrier, hindrance
impend: loom, approach
impending: imminent, approaching, looming, upcoming
imperative: essential, vital, crucial; necessity, priority
imperceptible: unnoticeable, undetectable, invisible, indiscernible
imperfect: flawed, faulty, defective; incomplete
imperfection: flaw, defect, fault, blemish
imperial: royal, regal; colonial
imperialism: empire-building, colonialism, expansionism
imperil: endanger, jeopardize, threaten
impersonal: cold, detached, distant, faceless; objective, neutral
impersonate: pose as, imitate, mimic, pretend to be
impersonation: imitation, impression, mimicry
impervious: immune, resistant; impermeable, impenetrable
implant: insert, embed; instill
implausible: unlikely, improbable, far-fetched, unconvincing
implement: carry out, apply, execute, introduce, put in place; tool, instrument, utensil
implementation: execution, application, introduction, rollout
implemented: introduced, applied, carried out
implicate: incriminate, involve, link
implication: consequence, effect, ramification; suggestion, inference, insinuation
implicit: implied, unspoken, tacit; inherent; absolute
implore: beg, urge, plead with, entreat
imply: suggest, indicate, hint, insinuate; mean, entail
impolite: rude, discourteous, bad-mannered
import: bring in, ship in; load, transfer; importation; significance, importance
importance: significance, value, relevance, weight; prominence, status, standing
important: significant, crucial, essential, vital, key; prominent, influential, powerful
importantly: significantly, crucially, notably
imported: foreign, foreign-made
impose: enforce, introduce, levy, place; force, inflict; intrude
imposed: enforced, forced
imposing: impressive, grand, striking, commanding
imposition: enforcement, introduction, levying; burden, inconvenience, intrusion
impossible: unachievable, unattainable, unworkable, out of the question; inconceivable, unthinkable; unbearable, intolerable, hopeless
impound: seize, confiscate
impoverish: make poor, ruin; deplete, weaken
impoverished: poor, destitute, poverty-stricken
impractical: unrealistic, unworkable, unfeasible; unsuitable
imprecise: inexact, vague, inaccurate, approximate
impress: wow, amaze, dazzle, strike; imprint, stamp
impressed: struck, awed, amazed
impression: feeling, sense, idea; impact, effect; imitation; imprint, mark
impressive: remarkable, striking, outstanding, admirable, imposing
impressively: remarkably, admirably, strikingly
imprint: mark, impression, print; stamp, etch, engrave
imprison: jail, lock up, incarcerate, confine
imprisoned: jailed, incarcerated, captive
imprisonment: incarceration, detention, confinement, prison
improbable: unlikely, implausible, far-fetched
improper: inappropriate, unsuitable; incorrect, wrong; unethical; indecent
improve: enhance, better, boost, upgrade, refine; get better, recover, pick up, progress
improved: better, enhanced, upgraded
improvement: enhancement, upgrade, refinement; progress, advance, gain; recovery, upturn
improving: recovering, getting better
improvise: ad-lib, make up, wing it; make do, rig up
impulse: urge, instinct, whim; impetus; signal, pulse
impulsive: rash, impetuous, spontaneous, hasty
in a hurry: in a rush, hastily, quickly
in a nutshell: in short, in brief, simply put
in a row: consecutively, in succession, straight
in a way: in a sense, in some respects, to some extent
in accordance with: in line with, according to, in keeping with
in addition: also, additionally, furthermore, moreover
in addition to: besides, as well as, on top of, along with
in advance: beforehand, ahead of time, ahead
in any case: anyway, in any event, regardless
in between: between, in the middle
in brief: in short, briefly, in summary
in case of: in the event of
in charge: in control, in command, responsible
in charge of: responsible for, in control of, overseeing
in comparison: by comparison, in contrast, comparatively
in conclusion: to conclude, to sum up, in closing
in contrast: by contrast, on the other hand, conversely
in depth: in detail, thoroughly, at length
in detail: in depth, thoroughly, at length
in effect: effectively, essentially, in practice; in force, in operation
in essence: essentially, basically, fundamentally
in fact: actually, indeed, in reality
in favor of: in support of, for, supportive of
in front of: before, ahead of; in the presence of
in full: fully, completely, entirely
in general: generally, overall, on the whole, usually
in light of: given, considering, in view of
in line with: consistent with, in keeping with, in accordance with
in no time: very quickly, very soon, in a flash
in order that: so that, so
in order to: to, so as to
in other words: put differently, that is, to put it another way
in part: partly, partially, to some extent
in particular: especially, particularly, specifically
in person: face to face, personally
in place of: instead of, rather than, in lieu of
in practice: in reality, in effect, practically
in principle: in theory, theoretically
in private: privately, behind closed doors, in confidence
in public: publicly, openly
in reality: in fact, actually, in truth
in relation to: regarding, concerning, with respect to; compared with, relative to
in response to: in reply to, in answer to, in reaction to
in return: in exchange
in short: in brief, in a nutshell, in summary
in spite of: despite, regardless of, notwithstanding
in summary: in short, to sum up, in brief
in terms of: regarding, with regard to, when it comes to
in that case: if so, then
in the end: ultimately, eventually, finally
in the future: later, going forward, someday
in the meantime: meanwhile, in the interim, for now
in the past: previously, formerly, before
in theory: theoretically, in principle, on paper
in time: eventually, in due course; soon enough, early enough
in total: altogether, in all, overall
in turn: one after another, successively; consequently
in vain: unsuccessfully, to no avail, for nothing
in view of: given, considering, in light of
in-law: relative by marriage
inability: incapacity, failure, powerlessness
inaccessible: unreachable, out of reach, remote; unavailable; impenetrable
inaccuracy: error, mistake; imprecision
inaccurate: incorrect, wrong, imprecise, false
inaction: inactivity, passivity, inertia, failure to act
inactive: idle, dormant; sedentary
inactivity: idleness, inaction, inertia
inadequacy: shortcoming, deficiency, insufficiency; incompetence
inadequate: insufficient, deficient, lacking, poor; incapable
inadequately: insufficiently, poorly, badly
inadvertently: accidentally, unintentionally, unwittingly, by mistake
inappropriate: unsuitable, improper, unfitting, out of place
inaugural: first, opening, initial, maiden
inaugurate: open, launch, initiate; swear in, install
inauguration: swearing-in, installation; opening, launch
inborn: innate, natural, inherent, congenital
inbound: incoming, arriving
incandescent: glowing, white-hot, radiant; furious, enraged
incantation: spell, chant, charm
incapable: unable, incompetent, unfit, helpless
incapacitate: disable, immobilize, debilitate, paralyze
incarcerate: imprison, jail, lock up, confine
incarceration: imprisonment, detention, confinement
incarnation: version, form; embodiment, personification
incense: enrage, anger, infuriate, outrage
incentive: motivation, encouragement, inducement, reward
inception: beginning, start, founding, outset
incessant: constant, nonstop, endless, relentless
inch: edge, creep, crawl
incidence: rate, frequency, occurrence
incident: event, occurrence, episode; disturbance, clash
incite: provoke, stir up, encourage, urge
inclination: tendency, desire, leaning; slope, tilt
incline: slope, gradient; tilt, lean; dispose, tend
inclined: disposed, likely, prone, apt; sloping, tilted
include: contain, cover, comprise, involve, feature; add, incorporate, insert
included: covered, incorporated
inclusion: addition, incorporation; integration, inclusiveness
inclusive: welcoming, open, accessible; comprehensive, all-in, all-embracing
incoherent: unintelligible, confused, muddled, disjointed; inconsistent
income: earnings, revenue, pay, salary, wages
incoming: arriving, inbound, approaching; new
incomplete: unfinished, partial, lacking, patchy
incomprehensible: unintelligible, baffling, unfathomable, inexplicable
inconsistency: discrepancy, contradiction, mismatch; variability, unevenness
inconsistent: erratic, uneven, variable; contradictory, incompatible, at odds
inconvenience: trouble, bother, nuisance, disruption; put out, disturb
incorporate: include, integrate, build in, absorb; mix in, blend
incorporation: inclusion, integration, addition; registration, formation
incorrect: wrong, inaccurate, false, mistaken, erroneous
incorrectly: wrongly, mistakenly, improperly, inaccurately
increase: raise, boost, expand, enhance, heighten; rise, grow, go up, climb; growth, gain, jump, hike
increased: greater, higher, heightened, added
increasing: growing, rising, mounting
increasingly: more and more, ever more, progressively
incredible: amazing, extraordinary, remarkable; unbelievable, implausible
incredibly: extremely, remarkably, exceptionally, unbelievably; amazingly
increment: increase, step, addition; raise
incremental: gradual, step-by-step, progressive; additional
incriminate: implicate, inculpate
incubator: breeding ground, nursery
incumbent: officeholder; current, sitting; obligatory
incur: run up, sustain, suffer; provoke, attract
incurring: sustaining, suffering, running up
indebted: grateful, obliged, beholden; in debt
indeed: in fact, certainly, really, truly
indefinite: unlimited, open-ended, unspecified; vague, unclear
indefinitely: until further notice; forever, endlessly
indelible: lasting, permanent, enduring, unforgettable
indemnity: protection, insurance; compensation, reimbursement; immunity
indent: set in; notch, dent
indentation: dent, hollow, notch, depression
indenture: contract, agreement, deed; bind, apprentice
independence: freedom, autonomy, self-rule, sovereignty; self-reliance, self-sufficiency
independent: autonomous, self-governing, sovereign, free; self-reliant, self-sufficient; impartial, neutral, outside; separate, unrelated
independently: separately, alone, on one's own, autonomously
indestructible: unbreakable, imperishable, everlasting
index: list, catalogue; indicator, measure
indicate: show, suggest, signal, reveal; point to, point out, mark; state, say, specify
indication: sign, signal, hint, suggestion, evidence
indicative: suggestive, symptomatic, characteristic, representative
indicator: sign, measure, signal, marker; gauge
indict: charge, accuse
indictment: charge, accusation; condemnation, criticism
indifference: apathy, unconcern, lack of interest, disregard
indifferent: unconcerned, uninterested, apathetic; mediocre, average
indigenous: native, aboriginal, local
indignation: outrage, anger, resentment
indigo: deep blue, dark blue
indirect: roundabout, circuitous, oblique; secondary, incidental
indirectly: obliquely, implicitly; secondhand
indispensable: essential, vital, crucial, necessary
indissoluble: unbreakable, permanent, lasting, binding
indistinct: unclear, vague, faint, blurred
indistinguishable: identical, alike; indiscernible
individual: person, human being; single, separate, distinct; personal, private; unique, distinctive, original
individualism: independence, self-reliance, individuality
individuality: uniqueness, originality, distinctiveness, identity
individualize: personalize, customize, tailor
individually: separately, one by one, independently, singly
indomitable: unconquerable, invincible, unyielding, determined
indoor: inside, interior
indoors: inside
induce: cause, bring on, trigger, produce; persuade, prompt
induction: initiation, admission, installation; orientation, introduction; inference
indulge: treat, pamper, spoil; satisfy, gratify; humor; partake
indulgence: luxury, treat, extravagance; gratification; tolerance, leniency
industrial: manufacturing, factory; heavy-duty
industrialist: manufacturer, magnate, tycoon
industrialization: industrial development, industrial growth
industry: sector, business, trade, field; manufacturing, production; diligence, hard work
inebriate: intoxicate, make drunk; drunk, drunkard
ineffective: unsuccessful, useless, ineffectual, unproductive
inefficiency: waste, wastefulness; ineffectiveness
inefficient: wasteful, uneconomical, unproductive; ineffective, disorganized
inequality: disparity, imbalance, inequity, unfairness
inequity: unfairness, injustice, inequality
inevitability: certainty, unavoidability, inescapability
inevitable: unavoidable, inescapable, certain
inevitably: unavoidably, necessarily, naturally, predictably
inexpensive: cheap, affordable, low-cost, economical
inexperienced: untrained, novice, green, new
inexplicable: unexplainable, baffling, mysterious, incomprehensible
inextricably: inseparably, intimately, closely
infamous: notorious, disreputable; disgraceful, scandalous
infant: baby, newborn, young child
infantry: foot soldiers, ground troops
infect: contaminate, spread to; corrupt, taint
infected: contaminated, diseased, septic
infection: illness, disease, bug; contagion, contamination
infectious: contagious, communicable, transmissible, catching
infer: deduce, conclude, gather, work out
inference: conclusion, deduction; reasoning
inferior: worse, poorer, substandard, second-rate; lower, subordinate
infernal: hellish, diabolical; damned, cursed
inferno: blaze, fire, conflagration; hell
infertile: sterile; barren, unproductive
infertility: sterility, barrenness
infest: overrun, plague, invade
infiltrate: penetrate, sneak into; permeate, seep into
infinite: endless, limitless, unlimited, boundless; countless
infirmary: hospital, clinic, sick bay
inflame: aggravate, intensify, fuel; anger, enrage; irritate
inflammation: swelling, irritation
inflatable: blow-up
inflate: blow up, pump up, swell; exaggerate, overstate; raise, drive up
inflation: rising prices, price growth; expansion
inflexible: rigid, unyielding, stubborn, uncompromising; fixed; stiff
inflict: cause, impose, deal, wreak
infliction: imposition
influence: affect, shape, sway, impact; effect; power, clout, leverage, authority; inspiration
influential: powerful, important, prominent, leading
influenza: flu
influx: inflow, flood, rush, arrival
info: information, details, data, facts
inform: tell, notify, advise, let know; shape, guide, influence
informal: casual, relaxed; unofficial; colloquial
informally: casually, unofficially; colloquially
informant: informer, source
information: details, data, facts, knowledge, info
informative: instructive, educational, enlightening, helpful
informed: knowledgeable, educated, aware, up to date
infraction: violation, offense, breach, infringement
infrastructure: facilities, framework, systems
infrequent: rare, occasional, uncommon, sporadic
infringe: violate, breach, break; encroach, intrude
infringement: violation, breach; encroachment
infuriate: enrage, anger, madden, incense
infuse: fill, imbue, inject; steep, brew
infusion: injection, influx; brew, tea
ingenious: clever, inventive, brilliant, creative
ingenuity: inventiveness, creativity, cleverness, resourcefulness
ingrain: instill, embed, entrench
ingrained: deep-rooted, entrenched, deep-seated
ingredient: component, element, constituent
inhabit: live in, occupy, populate, dwell in
inhabitant: resident, dweller, occupant, citizen, local
inhabited: populated, occupied, settled
inhale: breathe in, draw in
inhaler: puffer
inherent: intrinsic, innate, built-in, natural
inherently: intrinsically, fundamentally, naturally, essentially
inherit: come into, be left, receive; take over
inheritance: legacy, bequest, estate; heritage
inherited: hereditary, genetic; handed down
inhibit: hinder, restrain, impede, suppress, prevent
inhibition: reserve, self-consciousness, shyness; suppression, restraint, blocking
inhibitor: blocker, suppressor; obstacle, barrier
inhuman: cruel, brutal, barbaric; unearthly, nonhuman
inhumane: cruel, brutal, barbaric, heartless
iniquity: wickedness, evil, sin, injustice
initial: first, original, early, opening, preliminary; first letter; sign
initialization: setup, startup
initially: at first, originally, at the start, to begin with
initiate: start, begin, launch, set in motion; induct
initiation: start, beginning, launch; induction, admission, introduction
initiative: plan, scheme, programme, project; drive, enterprise, resourcefulness; lead, upper hand
inject: administer, shoot; add, introduce, infuse, pump
injection: shot, jab; infusion
injunction: court order, order; command, instruction
injure: hurt, wound, harm; damage, impair
injured: hurt, wounded; wronged
injury: wound, harm, damage, trauma, hurt
injustice: unfairness, inequity, wrong
ink: sign
inky: black, pitch-black, dark; ink-stained
inland: interior; away from shore
inlet: cove, bay, creek; intake, opening
inmate: prisoner, convict, detainee
inn: hotel, guesthouse, lodge; tavern, pub
innate: inborn, natural, inherent, instinctive
inner: internal, interior, inside; private, hidden; central
innings: turn, spell, stint
innkeeper: landlord, host, hotelier
innocence: blamelessness, guiltlessness; naivety, purity
innocent: blameless, not guilty, guiltless; naive; harmless
innocuous: harmless, inoffensive, innocent, safe
innovate: break new ground, invent, pioneer
innovation: invention, advance, development, new idea; creativity, originality, inventiveness
innovative: inventive, original, creative, groundbreaking, novel
innovator: pioneer, trailblazer, inventor
innumerable: countless, numerous, untold, myriad
inoculate: vaccinate, immunize
inoculation: vaccination, immunization, shot
inpatient: hospital patient; in-hospital, residential
input: contribution, feedback, advice; data; enter, key in
inquest: inquiry, investigation, hearing
inquire: ask, query; investigate, look
inquiry: investigation, probe, examination, review; question, query, request
inquisitive: curious, inquiring, questioning; nosy, prying
inquisitiveness: curiosity, interest; nosiness
insane: crazy, mad, deranged; absurd, ridiculous
insanity: madness, lunacy; folly, stupidity
insatiable: unquenchable, voracious, limitless
inscribe: engrave, carve, etch, write; dedicate
inscription: engraving, writing, lettering; dedication
insect: bug
insecure: unsure, unconfident, anxious; unsafe, vulnerable; unstable, precarious
insecurity: self-doubt, anxiety; uncertainty, instability, vulnerability
insensitive: tactless, thoughtless, inconsiderate, callous; unresponsive
inseparable: indivisible, inextricable; very close
insert: put, add, place, slot; inset, supplement
insertion: addition, inclusion, introduction, placement
inside: within, in; indoors; interior; middle; inner, internal; confidential, private
insider: inside source; inside
insidious: stealthy, subtle, creeping, treacherous
insight: understanding, perception, awareness, discernment; observation, finding
insightful: perceptive, astute, illuminating, discerning
insignificant: unimportant, trivial, minor, negligible
insincere: fake, false, disingenuous, hollow
insinuate: imply, suggest, hint
insinuation: suggestion, implication, hint, innuendo
insist: maintain, assert, claim, stress; demand, require, urge
insistence: demand, urging; assertion; emphasis
insistent: adamant, determined, emphatic; persistent, urgent
insolvency: bankruptcy, financial ruin
insolvent: bankrupt, broke, ruined
insomnia: sleeplessness, trouble sleeping
inspect: examine, check, look over, scrutinize
inspection: examination, check, review, scrutiny
inspector: examiner, assessor, auditor, checker; detective, investigator
inspectorate: inspection body, watchdog, regulator
inspiration: stimulus, motivation, influence; idea, creativity
inspirational: inspiring, uplifting, motivational, encouraging
inspire: motivate, encourage, stimulate, move; prompt, spark, influence; instill, arouse, evoke
inspired: brilliant, creative, imaginative; motivated, encouraged
inspiring: uplifting, inspirational, stirring, motivating
instability: volatility, uncertainty, unrest; unsteadiness
instal: fit, set up, put in; appoint
install: put in, fit, set up, mount; load, add; appoint, instate, place
installation: setup, fitting; facility, base; exhibit
installment: payment, repayment; part, episode, chapter
instalment: payment, repayment; episode, part, chapter
instance: case, example, occurrence, occasion
instant: immediate, instantaneous, prompt; moment, second, flash
instantly: immediately, at once, right away, straight away
instead: rather, alternatively; as an alternative
instead of: rather than, in place of, as opposed to
instigate: start, initiate, launch; provoke, incite, stir up
instill: implant, inspire, foster, inculcate
instinct: intuition, gut feeling; impulse, urge, drive
instinctive: intuitive, natural, automatic, innate
instinctively: intuitively, automatically, naturally
institute: organization, institution, academy; introduce, establish, start
institution: organization, establishment, body, institute; custom, tradition, practice; introduction, creation
institutional: organizational, systemic; impersonal
instruct: tell, order, direct; teach, train
instruction: direction, guideline, guidance; order, command, directive; teaching, training, education
instructional: educational, teaching, training
instructions: directions, guidelines, guidance; orders
instructor: teacher, trainer, coach, tutor
instrument: tool, device, implement, apparatus; means, mechanism, vehicle; gauge, meter
instrumental: key, crucial, influential, helpful
instrumentalist: musician, player
insufferable: unbearable, intolerable, obnoxious
insufficiency: lack, shortage, deficiency, inadequacy
insufficient: inadequate, not enough, lacking, too little
insulate: lag, wrap; protect, shield, isolate
insulation: lagging, padding; protection, isolation
insulator: nonconductor, insulating material
insult: offend, abuse, disrespect; affront, slight, put-down
insulting: offensive, rude, disrespectful, demeaning
insurance: cover, coverage; protection, safeguard, security
insure: cover, protect, underwrite, indemnify
insured: covered, protected; policyholder
insurer: insurance company, insurance provider, underwriter
insurgent: rebel, guerrilla, militant; rebellious
insurmountable: insuperable, overwhelming, impossible
insurrection: uprising, rebellion, revolt, insurgency
intact: undamaged, whole, unbroken, in one piece
intake: consumption, ingestion; admission, enrollment; inlet
integer: whole number
integral: essential, fundamental, vital, central; built-in
integrate: combine, incorporate, merge, blend; assimilate, fit in
integrated: combined, unified, built-in; desegregated, mixed
integration: incorporation, combination, merging, unification; inclusion, assimilation
integrity: honesty, principle, honour; soundness, wholeness, unity
intellect: intelligence, mind, reason; thinker
intellectual: mental, cognitive; academic, scholarly, cerebral; thinker, scholar
intelligence: intellect, cleverness, brainpower; information, intel
intelligent: smart, clever, bright, sharp
intend: plan, mean, aim, propose; design, destine
intended: planned, desired; meant, designed; deliberate
intense: extreme, strong, fierce, severe; passionate
intensely: extremely, deeply, strongly, fiercely
intensify: increase, escalate, heighten, strengthen, step up, deepen
intensity: strength, force, severity; passion, fervour
intensive: concentrated, thorough, rigorous, in-depth
intent: intention, purpose, aim; determined, set, bent; focused
intention: aim, plan, purpose, goal
intentional: deliberate, purposeful, conscious, intended
intentionally: deliberately, on purpose, purposely, knowingly
intently: closely, attentively, carefully, keenly
inter: bury, lay to rest, entomb
interact: communicate, engage, socialize, mix
interaction: communication, contact, exchange, engagement; interplay, relationship
interactive: hands-on, participatory, two-way
intercept: stop, catch, cut off, seize; tap
interchange: exchange, swap, switch; junction, intersection
interchangeably: synonymously
interconnect: link, connect, interlink
interconnected: linked, connected, interrelated, intertwined
interconnectedness: interdependence, interconnection, connectedness
interdependence: mutual dependence, mutual reliance, interconnectedness
interdependent: mutually dependent, interconnected, interrelated
interdisciplinary: cross-disciplinary, multidisciplinary
interest: curiosity, attention, enthusiasm; hobby, pastime, pursuit; benefit, advantage, good; appeal, attraction; stake, share, holding; intrigue, attract, appeal to, engage
interested: curious, keen, intrigued; concerned, involved
interesting: fascinating, intriguing, engaging, absorbing
interface: front end, controls; connection, boundary; connect, interact
interfaith: interreligious, multifaith
interfere: meddle, intervene, intrude; conflict, get in the way
interference: meddling, intrusion, intervention; disruption, static
interim: temporary, provisional, acting; meantime
interior: inside; inner, internal, indoor; inland, heartland
interlock: mesh, link, connect, fit together
intermediary: go-between, mediator, middleman, broker
intermediate: middle, in-between, mid-level, transitional
interment: burial
intermission: interval, break, pause
intermittent: sporadic, occasional, irregular, periodic
intern: trainee, apprentice; detain, confine
internal: inner, interior, inside; in-house, domestic
internally: inside, within; in-house; inwardly, privately; domestically
international: global, worldwide, multinational; foreign, overseas, cross-border
internationally: globally, worldwide, abroad
internet: web, net; online
internship: work placement, placement, traineeship
interoperability: compatibility
interpersonal: social, person-to-person
interplay: interaction, relationship, exchange
interpret: understand, read, construe; explain; translate
interpretation: explanation, reading, understanding, analysis; rendition, version
interpreter: translator
interred: buried, laid to rest, entombed
interrogate: question, grill, cross-examine; examine
interrogation: questioning, cross-examination, grilling
interrupt: cut in, break in, cut off; disrupt, disturb, halt, suspend
interrupted: disrupted, broken, disturbed
interruption: disruption, disturbance; break, pause
intersect: cross, meet, overlap
intersection: junction, crossroads, crossing; overlap
intersperse: scatter, sprinkle, mix, punctuate
interstate: highway, freeway
intertwine: interweave, entwine, interlink
interval: gap, period, pause; break, intermission
intervene: step in, intercede, get involved, interfere
intervention: involvement, action, mediation; interference, intrusion; treatment, measure
interview: meeting, conversation, discussion, consultation; question, talk to, speak with
interviewer: questioner
interweave: intertwine, interlace, blend, weave together
interwoven: intertwined, interlinked, entwined
intestinal: gut, bowel, enteric
intestine: gut, bowel
intimacy: closeness, familiarity, affection
intimate: close; personal, private; cozy; detailed, thorough; hint, imply
intimately: closely, deeply, thoroughly, personally
intimidate: frighten, scare, threaten, bully, daunt
intimidating: daunting, frightening, threatening, menacing
intimidation: bullying, threats, coercion
intolerable: unbearable, unacceptable, insufferable
intolerant: narrow-minded, bigoted, prejudiced; sensitive
intoxicate: make drunk, inebriate; exhilarate, thrill
intoxicated: drunk, inebriated; elated, exhilarated
intranet: internal network, private network
intricacy: complexity, detail, subtlety, nuance
intricate: complex, elaborate, detailed, complicated
intricately: elaborately, delicately, finely; closely
intrigue: fascinate, interest; plotting, scheming, conspiracy
intriguing: fascinating, interesting, curious, compelling
intrinsic: inherent, innate, essential, built-in
intrinsically: inherently, fundamentally, essentially
intro: introduction, opening, lead-in
introduce: launch, bring in, implement, establish, unveil; present; acquaint, familiarize, expose; insert, add; open, preface
introduction: launch, arrival, adoption; preface, opening, foreword; overview, primer
introductory: opening, initial, preliminary; basic, elementary, beginner
introspection: self-examination, self-reflection, soul-searching
introspective: reflective, contemplative, inward-looking, thoughtful
introvert: reserved person, quiet person
intrude: interfere, encroach, trespass, butt in
intruder: trespasser, invader, interloper, burglar
intrusion: invasion, encroachment, interference, interruption; break-in
intrusive: invasive, obtrusive, prying; unwanted
intuition: instinct, gut feeling, hunch, sixth sense
intuitive: user-friendly, easy to use; instinctive, natural
inundate: flood, swamp, overwhelm, deluge
inundated: overwhelmed, swamped, flooded
invade: attack, occupy, overrun; intrude on, violate
invader: attacker, intruder, aggressor
invalid: void, null; incorrect, unsound, unfounded
invalidate: void, nullify, cancel; disprove, discredit
invaluable: indispensable, priceless, extremely useful, vital
invariably: always, consistently, without fail
invariance: constancy
invariant: constant, unchanging, fixed
invasion: attack, incursion, assault; intrusion, violation; influx
invasive: intrusive; spreading, encroaching
invent: create, devise, design, develop; make up, fabricate
invention: creation, innovation, device; fabrication, fiction; creativity
inventive: creative, imaginative, innovative, ingenious
inventiveness: creativity, ingenuity, originality, imagination
inventor: creator, originator, designer
inventory: stock, supplies; list, catalog, record
inverse: opposite, reverse, converse
invert: reverse, flip, turn upside down, upend
inverted: upside-down, reversed, upturned
invest: put money, put in, spend; devote, commit, dedicate; endow, imbue
investigate: examine, look into, explore, study, probe
investigation: inquiry, probe, examination, review; study, research, analysis
investigative: fact-finding, investigatory, exploratory
investigator: detective, examiner, inspector; researcher
investing: investment
investment: funding, financing, spending, outlay; stake, holding, asset; commitment
investor: backer, shareholder, financier
invigorate: energize, refresh, revitalize, stimulate
invincible: unbeatable, unconquerable, indestructible, invulnerable
invisible: unseen, hidden, imperceptible, undetectable
invitation: invite, request, offer, call
invite: ask; request, call for, welcome, encourage; attract, provoke, court; invitation
inviting: welcoming, appealing, attractive, tempting
invoice: bill, statement; charge
invoke: cite, appeal to, call on; apply, use; summon, evoke
involuntary: automatic, reflexive, unintentional; forced, compulsory
involve: entail, require, mean, include; engage, bring in, draw in; concern, affect; implicate
involved: engaged, included, concerned; implicated; complicated, complex
involvement: participation, role, engagement, part
invulnerable: invincible, impregnable, immune, impervious
inwardly: privately, secretly, inside, internally
ion: charged particle
irate: angry, furious, enraged, incensed
iron: press, smooth; firm, unbending, steely
iron out: resolve, sort out, settle; smooth out
ironing: pressing
irony: paradox, incongruity; sarcasm
irrational: illogical, unreasonable, senseless, groundless
irregular: uneven, erratic, sporadic; unusual, abnormal; improper
irregularity: anomaly, inconsistency, abnormality; impropriety; unevenness
irrelevant: unrelated, immaterial, beside the point, unimportant
irreplaceable: unique, priceless, invaluable, indispensable
irresistible: tempting, enticing, alluring; overwhelming, overpowering, unstoppable
irrespective: regardless
irresponsible: reckless, careless, negligent, thoughtless
irreversible: permanent, irreparable, irrevocable
irrevocably: irreversibly, permanently, forever
irrigate: water; flush, rinse
irrigation: watering
irritability: grumpiness, bad temper, crankiness, touchiness
irritate: annoy, bother, irk, exasperate; inflame, aggravate
irritated: annoyed, exasperated, cross; inflamed, sore
irritating: annoying, exasperating, bothersome, infuriating
irritation: annoyance, exasperation; nuisance; inflammation, soreness
island: isle, islet
islander: island resident, island dweller
isle: island
islet: small island, isle
isolate: separate, cut off, segregate, quarantine; identify, single out
isolated: remote, secluded; lonely, alone, cut off; single, one-off
isolation: seclusion, solitude, loneliness; separation, quarantine; remoteness
issue: problem, difficulty, concern; matter, topic, question, subject; release, publish, put out; give, provide, supply, grant; edition, number, copy
itch: tickle, prickle, irritation; urge, desire; long, yearn
itching: itchiness, irritation; eager, longing
itchy: scratchy, prickly, irritated
item: thing, object, article, piece, product; point, topic, matter, entry; story, report
itemise: list, detail, enumerate
itemize: list, detail, break down, enumerate
iteration: version; repetition, cycle, round
iterative: repeated, repetitive, cyclical
itinerary: schedule, travel plan, route
ivory: cream, off-white
jab: poke, prod, stab; injection, shot; punch; dig
jack: socket, port; lift, raise
jacket: coat, blazer; cover, sleeve, casing
jackpot: top prize, grand prize, windfall
jagged: rough, uneven, ragged, serrated
jail: prison, custody; imprison, lock up, incarcerate
jam: preserve, jelly; cram, stuff; stick, block; congestion; predicament
jammed: stuck, wedged; packed, crowded, blocked
jamming: interference, blocking; sticking
janitor: caretaker, custodian, cleaner
jar: pot, container; jolt, shake; clash, grate
jargon: terminology, technical language, lingo
javelin: spear
jaw: jawbone, mandible
jealous: envious, resentful; possessive, protective
jealously: enviously; possessively, protectively
jealousy: envy, resentment, possessiveness
jeer: mock, taunt, boo, heckle, scoff
jelly: jam, preserve; gel, gelatin
jeopardize: endanger, threaten, risk, put at risk
jeopardy: danger, peril, risk
jerk: yank, tug, pull; jolt, twitch, lurch; idiot, creep
jersey: shirt, top; sweater, pullover, jumper
jet: plane, aircraft; stream, spray, spurt; fly
jetliner: jet, airliner, plane
jetty: pier, dock, wharf, quay
jewel: gem, gemstone, precious stone; treasure
jewellery: jewels, ornaments
jewelry: jewels, ornaments
jiffy: moment, second, instant, flash
jiggle: shake, wiggle, wobble, joggle
jigsaw: puzzle
jittery: nervous, jumpy, anxious, edgy
job: position, post, role, work, occupation; task, assignment, project, chore; duty, responsibility, function
jobless: unemployed, out of work
jockey: rider; compete, vie, maneuver
jog: run, trot; prompt, stir; nudge
jogger: runner
jogging: running
join: enter, enroll in, sign up for, enlist in; take part in, participate in; connect, link, attach, unite, combine; accompany, meet; joint, seam
join in: take part, participate, get involved
joined: connected, linked, attached, united
joiner: carpenter, woodworker
joint: shared, combined, collective, mutual, common; connection, junction, seam; place, spot
jointly: together, collectively, in partnership
joist: beam, support
joke: gag, quip, wisecrack; prank, trick; kid, jest; farce, laughingstock
joking: humorous, playful; banter, jokes
jolt: jerk, bump, jar; shock, surprise; startle
jostle: push, shove, elbow; compete, vie
jot: note, write, scribble; bit
jot down: note, write down, scribble
journal: diary, log, notebook; periodical, magazine, publication
journalism: reporting, news media, press
journalist: reporter, correspondent, writer
journey: trip, voyage, expedition, trek; travel, go; path, progress
joy: happiness, delight, pleasure, elation; treat
joyful: happy, joyous, cheerful, delighted
jubilant: overjoyed, elated, triumphant, exultant
judge: assess, evaluate, gauge, rate; justice, magistrate; consider, deem, conclude; adjudicator, referee, umpire; estimate, guess; criticize, condemn; try, decide
judgement: opinion, assessment, view; ruling, verdict, decision; sense, discernment
judgment: opinion, assessment, view, evaluation; sense, discernment, wisdom, discretion; ruling, verdict, decision
judicial: legal, court
judiciary: courts, judges, judicial branch, court system
judicious: sensible, wise, careful, prudent
judiciously: wisely, carefully, sensibly, prudently
jug: pitcher, carafe
juggle: balance, manage, handle; rearrange
juice: liquid, extract, fluid; power, energy; squeeze, press
juicy: succulent, moist; scandalous, sensational; lucrative
jumble: muddle, mess, mishmash, clutter; mix up, scramble
jump: leap, hop, spring, bound; rise, surge, soar, increase; spike; start, flinch; skip; clear, vault
jump at: seize, grab, leap at
jump in: interrupt, cut in; join in, step in
jumper: sweater, pullover, jersey
junction: intersection, crossroads, interchange; connection, joint
juncture: point, stage, moment, time
jungle: rainforest, tropical forest; tangle, maze
junior: lower-ranking, subordinate, entry-level; younger
junk: rubbish, trash, clutter, garbage; scrap, discard
juridic: legal, judicial
jurisdiction: authority, control, power; territory, region
juror: jury member
jury: jurors; panel, judges
just: only, simply, merely; recently, a moment ago; exactly, precisely; barely, narrowly; absolutely, really; fair, equitable, right
just about: almost, nearly, practically
just in case: as a precaution, to be safe
justice: fairness, equity, fair play; judge, magistrate
justifiable: reasonable, legitimate, defensible, warranted, valid
justifiably: rightly, understandably, reasonably, legitimately
justification: reason, grounds, rationale, explanation, excuse
justified: warranted, reasonable, legitimate, valid
justify: explain, defend; warrant, merit
justly: fairly, equitably; rightly, deservedly
juvenile: young, youth; childish, immature; minor, youngster
juxtapose: contrast, set side by side
kaleidoscope: medley, mosaic, array
kayak: canoe; paddle
kebab: skewer
keel: topple, tip, fall
keen: eager, enthusiastic, avid; sharp, acute; intense, fierce
keenly: acutely, intensely, deeply; eagerly, enthusiastically
keep: retain, hold on to, hold, save; stay, remain; continue, carry on, go on; maintain, preserve, sustain; store, stow; honor, fulfill, stick to; prevent, stop; detain, delay; raise, rear
keep an eye on: watch, monitor, look after
keep away: stay away, stay back; ward off, repel
keep in mind: remember, bear in mind, consider
keep on: continue, carry on, go on; keep; retain
keep track of: monitor, track, follow, record
keep up: maintain, continue, sustain; keep pace
keeper: guardian, custodian, caretaker; goalkeeper, goalie
keepsake: memento, souvenir, reminder, token
kelp: seaweed
kerb: roadside, pavement edge
kernel: seed, grain; core, heart, essence
kerosene: paraffin
kettle: pot
key: crucial, essential, important, main, central; secret, answer, solution; button; legend, guide; enter, type
keyboard: keypad, keys
keynote: main, principal; theme; main speech
khaki: tan, olive drab
kick: boot, strike; thrill, buzz; quit, give up
kick off: start, begin, launch, open
kick out: expel, eject, throw out, evict
kickoff: start, launch, opening
kid: child, youngster, little one; joke, tease, jest; fool, deceive
kidnap: abduct, snatch, seize
kidnapper: abductor, captor, hostage-taker
kidnapping: abduction, capture
kill: murder, slay, put to death, slaughter; destroy, end, wipe out, eliminate; pass, spend; turn off, shut off
killer: murderer, assassin; deadly, lethal
killing: murder, homicide, slaying, slaughter; fortune
kiln: oven, furnace
kilo: kilogram
kilogram: kilo
kin: family, relatives, relations
kind: type, sort, variety, form; caring, considerate, nice, thoughtful, generous
kinda: sort of, somewhat, rather
kindergarten: preschool, nursery school
kindle: spark, arouse, stir; light, ignite
kindly: please; generously, graciously, warmly; kind, gentle
kindness: compassion, generosity, goodwill, warmth; favour, good deed
kindred: like-minded, similar, related; family, relatives, kin
kinetic: dynamic, moving, energetic
king: monarch, ruler, sovereign
kingdom: realm, monarchy, country; domain
kink: twist, bend, curl; glitch, flaw, snag; quirk; cramp
kinship: affinity, connection, bond; family ties, blood relationship
kiosk: booth, stand, stall
kiss: peck, smooch
kit: equipment, gear; set, pack; uniform
kitchen: cooking area, kitchenette, galley
kitten: young cat, kitty
kitty: cat, kitten; fund, pool, pot
knack: talent, gift, flair, skill
knead: work, massage, press
kneel: go down on one knee, genuflect
knife: blade; stab
knight: warrior, champion
knit: weave; join, unite, bind; heal; furrow
knob: handle, dial; lump, pat
knock: tap, rap, bang, pound; hit, strike, bump; blow; criticize, put down; setback
knock down: demolish, tear down; knock over, floor; reduce
knock out: eliminate, defeat; knock unconscious; disable; stun
knockout: elimination; sensation, hit; stunning
knot: tie, fasten; tangle; cluster; lump
knotted: tangled, tied; gnarled; tense
know: be aware, realize, understand, recognize; be familiar with, be acquainted with; be sure, be certain; experience
know-how: expertise, knowledge, skill
knowing: meaningful, shrewd; deliberate, conscious
knowingly: deliberately, intentionally, consciously; meaningfully
knowledge: understanding, expertise, know-how, learning; awareness, familiarity; information
knowledgeable: well-informed, informed, well-versed, expert
known: recognized, established, acknowledged, identified; famous, noted, renowned; familiar
knuckle: finger joint, joint
lab: laboratory, research facility
label: tag, sticker, marker; mark; call, brand, term, dub; name, designation; record company
labelled: marked, tagged, identified
labor: work, toil, effort; workers, workforce, manpower; strive, struggle; childbirth, delivery
laboratory: lab, research facility
labored: strained, difficult; forced, contrived
laborer: worker, manual worker, hand
labour: work, toil, effort; workers, workforce; childbirth; struggle
labourer: worker, manual worker, workman, hand
labyrinth: maze, warren, tangle
labyrinthine: mazelike, winding; convoluted, intricate, complex
lace: shoelace, cord; tie, fasten; spike
lack: absence, shortage, scarcity, deficiency, want; be without, be short of, be missing, not have
lacking: missing, absent; deficient, inadequate; without
lacklustre: dull, uninspired, mediocre, unimpressive
lacquer: varnish, glaze, finish
lad: boy, youth, young man, guy
ladder: stepladder, steps; hierarchy, ranks
laden: loaded, weighed down, burdened, filled
ladle: scoop, spoon, dish out
lady: woman; noblewoman
lag: trail, fall behind; delay, gap, latency
lagging: trailing, falling behind; sluggish; insulation
lagoon: pool, inlet
laid-back: relaxed, easygoing, casual
lair: den, hideout, hideaway
lake: body of water, loch, reservoir
lame: weak, feeble, unconvincing; limping
lament: mourn, regret, bemoan; elegy, dirge
laminate: coat, cover; veneer
lamp: light, lantern
lampshade: shade
land: ground, terrain, soil; property, territory, acreage; country, nation; touch down, come down, arrive; get, secure, obtain, win; shore
landed: landowning, propertied
landfall: landing, arrival
landfill: dump, tip
landing: touchdown; dock, jetty
landlady: owner, proprietor, innkeeper
landline: home phone, fixed line
landlord: owner, property owner, lessor; innkeeper, publican, proprietor
landmark: monument, sight; milestone, turning point; historic, groundbreaking
landowner: landholder, property owner, proprietor
landscape: scenery, terrain, countryside; scene, view; environment, situation, climate
landslide: landslip, rockslide, mudslide; rout, overwhelming victory
landslip: landslide
lane: road, path, alley, track; route, channel
language: tongue; wording, phrasing, words, terminology; speech
lantern: lamp, light
lap: circuit, round, loop; knees; lick; splash, wash
lapse: slip, error, failure; expire, run out; interval, gap; slide
lapsed: expired; former, non-practicing
laptop: computer, notebook, portable computer
larder: pantry, storeroom
large: big, huge, sizable, great; substantial, considerable, significant; extensive, broad; spacious
large-scale: major, extensive, massive, widespread
largely: mostly, mainly, primarily, chiefly, for the most part
larger: bigger, greater, more sizable; wider, broader, more extensive
lark: joke, prank, bit of fun
lash: whip, beat, batter; tie, bind; eyelash
lash out: strike out, hit out, attack
last: final, closing, concluding; previous, past, most recent, latest; continue, go on, run; endure, survive, hold out; finally, lastly
last-minute: late, eleventh-hour, final
lasting: enduring, long-term, permanent, durable
latch: catch, fastening; fasten, secure
late: delayed, overdue, behind schedule, tardy, belated; deceased, departed; belatedly
lately: recently, of late, these days
lateness: tardiness, delay, unpunctuality
latent: dormant, hidden, underlying, untapped
later: afterwards, subsequently, after that, in due course; subsequent, following, future; more recent
lateral: sideways, side, sideward
latest: newest, most recent, current, up-to-date
latex: rubber
lather: foam, suds, froth; soap
latitude: freedom, leeway, scope, flexibility
latte: milky coffee, coffee
latter: second, last-mentioned; later, final, closing
lattice: grid, mesh, framework, trellis
laud: praise, commend, applaud, hail
laugh: chuckle, giggle, crack up; joke, hoot
laughing: chuckling, giggling
laughter: laughing, giggling, mirth
launch: start, begin, initiate, set up, open; introduce, release, unveil, roll out; fire, send up, propel, hurl; introduction, debut, opening; liftoff, takeoff
launder: wash, clean
launderette: laundromat, coin laundry
laundromat: launderette, coin laundry
laundry: washing, wash, dirty clothes; laundromat, launderette
laurel: bay; honor, accolade
lava: molten rock
lavatory: toilet, bathroom, restroom
lavender: lilac, pale purple
lavish: extravagant, luxurious, sumptuous; generous; shower, heap
law: legislation, statute, act, regulation; rule, principle; legal system; police
law-abiding: honest, upstanding, upright
lawful: legal, legitimate, permitted
lawfully: legally, legitimately
lawmaker: legislator, representative, politician
lawn: grass, turf, yard
lawsuit: suit, legal action, case
lawyer: attorney, counsel, legal adviser, solicitor
lay: put, place, set, rest; spread, arrange; install, fit; produce, deposit; non-expert, amateur
lay down: establish, set, stipulate; put down, surrender
lay off: dismiss, let go, make redundant; stop, quit
lay out: set out, explain, present; arrange, design; spend; outline; spread out
layer: coat, coating, film, sheet; level, tier, stratum; stack
layoff: job cut, redundancy, dismissal; break, absence
layout: arrangement, design, format, plan
layover: stopover, stop
laziness: idleness, sloth, indolence
lazy: idle, indolent, work-shy; leisurely, relaxed; sloppy
lead: head, direct, run, manage, command; guide, take, escort, conduct; prompt, cause, drive; be ahead, be in front; live, have; advantage, edge, first place; main, chief, principal; clue, tip; example; starring role; leash; cable, cord
lead to: cause, result in, bring about, produce
lead up to: precede, build up to
leader: head, chief, boss, commander; front-runner, pioneer, trailblazer
leadership: guidance, direction, command, control; management, leaders, executives
leading: top, main, foremost, major, prominent
leaf: frond, blade; page, sheet; flip, thumb
leaflet: pamphlet, flyer, brochure, handout
leafy: green, tree-lined, lush, verdant
league: association, alliance, federation; division, competition; class, level
leak: drip, seep, escape, ooze; disclose, reveal, divulge, release; hole, crack, puncture; leakage, spill, seepage; disclosure, breach
leakage: leak, seepage, escape
leaky: leaking, dripping, porous
lean: tilt, bend, slant, incline; rest, prop; tend, gravitate; rely, depend; slim, thin, slender; efficient, streamlined; low-fat; meager, hard
lean on: rely on, depend on; pressure
leaning: inclination, tendency, preference; tilted
leap: jump, spring, bound; surge, soar; advance
learn: master, pick up, study, acquire; find out, discover, hear, realize; memorize
learned: scholarly, knowledgeable, erudite; acquired
learner: student, pupil; beginner, novice
learning: education, study; knowledge, scholarship
lease: rent, hire, let, rent out; rental agreement, tenancy, contract
leash: lead, tether; restrain
least: smallest, slightest, lowest; minimum
leather: hide, skin
leathery: tough, weathered
leave: depart, go, exit, go away; quit, abandon, desert, walk out on; forget, leave behind; bequeath, hand down; time off, vacation, holiday; permission, consent
leave behind: abandon, forget; outpace, outstrip; leave
leave off: stop, finish; omit
leave out: omit, exclude, skip, drop
lecture: talk, speech, presentation, address, class; teach, speak; scold, reprimand, preach to; scolding, sermon
lecturer: instructor, teacher, professor; speaker
ledge: shelf, sill, ridge
ledger: account book, register, record
leeway: freedom, latitude, flexibility, room
left: remaining, left over, spare; left-hand; left-wing
left-handed: southpaw; backhanded
leftover: remaining, surplus, unused, uneaten; remnant, holdover
leftovers: remains, scraps, remnants
leg: limb; stage, stretch, section, segment; support
legacy: heritage, inheritance; bequest, endowment; aftermath, consequence; old, outdated
legal: lawful, legitimate, permitted, allowed; judicial, statutory
legality: lawfulness, legitimacy, validity
legalize: make legal, permit, allow, authorize
legally: lawfully, legitimately; by law
legend: myth, tale, story; icon, star; key, caption
legendary: famous, renowned, celebrated; mythical, fabled
legible: readable, clear, decipherable
legibly: clearly, readably, neatly
legion: army, horde, multitude; numerous, countless
legislation: law, statute, regulation, bill
legislative: lawmaking, parliamentary, statutory
legislator: lawmaker, representative
legislature: parliament, assembly, congress, lawmakers
legitimacy: validity, legality, lawfulness, credibility
legitimate: valid, reasonable, justified, genuine; legal, lawful, rightful
legitimately: legally, lawfully; reasonably, justifiably, rightly; genuinely
legume: pulse
lei: garland
leisure: free time, spare time, recreation, relaxation
leisurely: relaxed, unhurried, slow, gentle
lemonade: lemon drink
lend: loan, advance; give, add, provide, impart
lender: creditor, bank, loan provider
lending: loans, credit
length: duration, span; extent, distance, size; piece, section, stretch
lengthen: extend, prolong, stretch, elongate
lengthwise: lengthways, longitudinally
lengthy: long, extended, prolonged, drawn-out
leniency: mercy, clemency, tolerance
lenient: tolerant, soft, forgiving, mild, permissive
lens: perspective, viewpoint, prism
less: not as much, not so much; a smaller amount; minus
less than: under, below, fewer than
lessen: reduce, decrease, diminish, ease
lesser: smaller, lower, minor, secondary, inferior
lesson: class, session, tutorial; moral, message, takeaway, warning
lest: in case, for fear that
let: allow, permit, enable; rent, lease, rent out
let alone: much less, never mind
let down: disappoint, fail; lower
let go: release, free; dismiss, fire, lay off
let in: admit, allow in
let out: release, free; utter, emit; rent out
let up: ease, subside, relent, stop
letdown: disappointment, anticlimax
lethal: deadly, fatal
letter: message, note, correspondence; character, symbol
letting: rental, leasing
level: degree, amount, extent; standard, grade, rank, stage; floor, story, tier; height; flat, even, horizontal; equal, tied; flatten, demolish, raze
lever: handle, bar; pry, prise; tool
leverage: use, exploit, harness, take advantage of; influence, bargaining power; debt
levy: tax, duty, fee; impose, charge
lexicon: vocabulary, terminology; dictionary, glossary
liability: responsibility, accountability; debt, obligation; burden, drawback, handicap
liable: responsible, accountable; likely, prone, apt; subject
liaison: contact, intermediary, go-between; cooperation, communication; affair
liar: fibber, deceiver
libel: defamation; defame, smear
liberal: progressive, tolerant, open-minded; generous, ample; loose
liberally: generously, freely, abundantly; broadly, loosely
liberate: free, release, set free, emancipate
liberated: free, emancipated
liberation: freedom, release, emancipation
liberty: freedom, independence; right
library: collection, archive, repository; reading room
licence: permit, authorization, certificate; permission, freedom
license: permit, certificate, authorization; authorize, certify, allow; freedom, liberty
licensed: certified, authorized, registered, accredited
lick: lap; beat, defeat
lid: cover, top, cap; limit, curb
lido: outdoor pool
lie: falsehood, untruth, fib, fabrication; tell a lie, be dishonest; rest, recline, stretch out; sit, be located, be situated; exist, reside
lien: legal claim, charge
lieu: place
life: existence, being; lifetime, lifespan; lifestyle, way of living; living things, organisms; energy, vitality, spirit; biography, life story
life-style: way of life, way of living
life-threatening: potentially fatal, critical, dangerous
lifeblood: essence, driving force, backbone, heart
lifeboat: rescue boat
lifeguard: lifesaver, rescuer
lifeless: dead, inanimate; dull, flat; barren
lifelike: realistic, true to life, natural
lifeline: lifesaver, vital link, salvation
lifelong: lasting, enduring, permanent, long-standing
lifesaver: godsend, savior; lifeguard
lifespan: lifetime, life, life expectancy
lifestyle: way of life, way of living
lifetime: life, life span; lifelong
lift: raise, pick up, hoist, elevate; remove, end, revoke; boost, improve, increase; clear, disperse; elevator; ride; steal, copy
lifted: raised, elevated
light: illumination, brightness, glow; lamp, bulb; daylight, sunlight; ignite, kindle, set fire to; illuminate, brighten; lightweight; gentle, soft, slight, mild; pale, pastel; bright, sunny; easy, undemanding; perspective, aspect
light up: illuminate, brighten; glow, beam; shine
light-headed: dizzy, faint, woozy, giddy
lightbulb: bulb
lighten: ease, reduce, relieve; brighten; bleach
lighter: less heavy; paler, brighter; gentler, milder
lightheaded: dizzy, faint, woozy, giddy
lighthearted: cheerful, playful, carefree, humorous
lighthouse: beacon
lighting: illumination, lights, light
lightly: gently, softly; slightly, sparingly; casually, carelessly
lightning: thunderbolt; rapid, swift
lightweight: light; superficial, insubstantial
like: such as, for example; similar to, resembling, akin to; enjoy, love, appreciate, be fond of; want, wish, prefer; as if, as though
like-minded: similarly minded, kindred, sympathetic
liked: popular, appreciated
likelihood: probability, chance, odds, possibility
likely: probable, expected; probably, presumably; apt, liable, inclined; plausible, believable
liken: compare, equate
likeness: resemblance, similarity; image, portrait
likewise: similarly, in the same way, also; the same
liking: fondness, taste, preference, affection
limb: arm or leg, appendage; branch, bough
limbo: uncertainty, suspension, abeyance
limelight: spotlight, public eye
limit: restrict, cap, curb, constrain, confine; maximum, ceiling, threshold; restriction, constraint, limitation; boundary, edge, border
limitation: restriction, constraint, limit; weakness, shortcoming, drawback
limited: restricted, finite; small, scarce, minimal
limiting: restrictive, constraining
limitless: unlimited, boundless, endless, infinite
limp: hobble, shuffle; floppy, slack, drooping, weak
line: row, queue, column; stripe, stroke, streak, mark; boundary, border, limit; sentence, phrase, remark; route, track; rope, cord, cable; range, collection; stance, position, approach; wrinkle, crease; connection; edge, fringe; cover
line up: queue, get in line; arrange, organize, schedule; align; form a line
lineage: ancestry, descent, bloodline, pedigree
linear: straight; sequential
linearly: proportionally; sequentially, in a line
lined: wrinkled, creased; bordered, edged; ruled
linen: bedding, sheets
lineup: roster, team, cast; program, range, selection
linger: remain, stay, hang around; persist, last
lingering: persistent, lasting, remaining, prolonged
linguist: language expert; polyglot
linguistic: language, verbal
lining: liner, inner layer
link: connection, relationship, association, tie, bond; connect, join, attach; associate, relate; hyperlink; ring, loop
link up: connect, join, meet up, team up
linked: connected, related, associated, tied
lint: fluff, fuzz
lioness: female lion
lip: rim, edge, brim; cheek, backtalk
liqueur: cordial
liquid: fluid, solution; runny, flowing, molten; accessible, convertible
liquidity: available cash, liquid assets
liquor: alcohol, spirits, drink
list: record, inventory, catalog, register, checklist; name, itemize, enumerate, specify; include, enter; advertise, post; tilt, lean
listed: registered, recorded; protected; publicly traded
listen: pay attention, hear; take notice, pay heed
listen to: hear; heed, follow, pay attention to
listener: hearer, audience member
listing: list, directory; entry, advertisement
lit: illuminated; burning, alight
literacy: reading and writing; competence, proficiency
literal: exact, word-for-word, strict; actual
literally: actually, really, truly; word for word, verbatim
literary: written; bookish, poetic
literature: writing, books; publications, research; brochures, leaflets
litigation: legal action, lawsuits, legal proceedings
litter: trash, rubbish, garbage; strew, clutter; brood
little: small, tiny, miniature; not much, hardly any, minimal, scant; young; slight, minor, trivial; short, brief; bit; hardly, barely, scarcely
little by little: gradually, bit by bit, slowly
little-known: obscure, unfamiliar, lesser-known
live: reside, stay, dwell; survive, exist, stay alive; lead, experience; living, alive; real-time, in-person; active, operational, online
live up to: meet, fulfill, match, satisfy
live with: accept, tolerate, put up with
livelihood: living, income, means of support
liveliness: energy, vitality, animation, vivacity
lively: energetic, vibrant, animated, spirited, bustling
liven: brighten, enliven, perk, spice
livestock: farm animals, animals, stock
livid: furious, enraged, irate; discolored, purplish
living: alive, live, surviving; livelihood, income; life, lifestyle
lizard: reptile
load: fill, pack, stack, stock; cargo, shipment, freight; burden, weight; workload; lot, heap, ton; open, start up; insert
loaded: full, packed, laden; rich, wealthy; biased, charged
loads: lots, plenty, tons
loaf: laze, lounge, idle
loan: credit, advance, borrowing; lend
loaner: temporary replacement; lender
loath: reluctant, unwilling, disinclined
loathe: hate, detest, despise, abhor
lobby: foyer, entrance hall; pressure group; campaign, press, petition
lobbyist: advocate, campaigner
local: nearby, neighbourhood, regional, community; resident, inhabitant, native
locale: location, place, setting, area
locality: area, neighborhood, district, vicinity, location
localization: adaptation, translation; location, positioning
localize: confine, restrict, contain; locate, pinpoint; adapt, translate
locally: nearby, in the area
locate: find, track down, pinpoint, discover; situate, place, position, base
located: situated, based, positioned, sited
location: place, site, spot, position, setting; whereabouts; venue, branch
lock: secure, fasten, bolt, latch; padlock, catch; jam, freeze, seize up; confine, shut; strand, curl
lock in: secure, fix, guarantee
lock up: imprison, jail, incarcerate; secure, close up
lockdown: shutdown, confinement
locker: cabinet, cupboard, compartment
lockup: jail, cell, prison; storage unit, garage
locomotive: engine, train engine
lodge: cabin, chalet, inn; file, submit, register; stick; stay
lodger: boarder, tenant, roomer
lodging: accommodation, housing, quarters
loft: attic, garret
lofty: high, tall, towering; noble, grand, ambitious; haughty
log: record, journal, register; note, enter, document; timber, wood; clock up
log in: sign in, log on
log out: sign out, log off
logger: lumberjack, woodcutter; recorder
logging: tree felling, timber harvesting; recording
logic: reasoning, rationale, thinking, argument; sense, reason, rationality
logical: rational, reasonable, sensible, coherent
logically: rationally, reasonably, sensibly; naturally
logistic: organizational, operational
logistical: organizational, operational, practical
logistics: arrangements, organization; distribution, shipping
logo: emblem, symbol, trademark
loiter: linger, hang around, dawdle
lone: solitary, single, sole, only
loneliness: isolation, solitude, lonesomeness
lonely: alone, isolated, lonesome; remote, deserted
long: lengthy, extended, prolonged, protracted; yearn, ache, pine
long for: crave, yearn for, desire
long-distance: long-range, long-haul
long-haired: shaggy
long-lasting: durable, enduring, lasting, long-lived
long-term: lasting, long-lasting, enduring, extended, long-range
longer: lengthier, more extended, more prolonged
longest: lengthiest
longevity: long life, life span; durability, endurance
longing: yearning, desire, craving; wistful
longitudinal: lengthwise; long-term
longtime: long-standing, long-term, old
loo: toilet, bathroom, lavatory, restroom
look: glance, gaze, stare, peer; seem, appear; search, hunt, check; glimpse, peek, view; appearance, style, image; expression
look after: take care of, care for, tend, mind
look at: examine, consider, study; watch, view; observe
look down on: despise, scorn, disdain
look for: search for, seek, hunt for
look forward to: await, anticipate, be excited about
look into: investigate, examine, explore, research
look like: resemble; seem like
look out: watch out, beware, be careful
look over: check, review, inspect; examine
look up: search for, find, check; improve, get better
look up to: admire, respect; revere
lookout: watch, alert; sentry, guard; viewpoint, observation post
lookup: search, query, retrieval
loom: approach, threaten; tower, rise; emerge, appear
loop: circle, ring, coil; circuit, cycle; wind, wrap
loose: slack, wobbly, unfastened, untied; baggy, roomy; free, at large; rough, vague, broad, approximate; informal, relaxed, lax
loosely: roughly, broadly, vaguely; slackly, lightly
loosen: slacken, undo, untie; relax, ease
looseness: slackness, laxity; vagueness, imprecision
loot: plunder, ransack, pillage; spoils, haul
looter: plunderer, pillager, thief, raider
lord: noble, nobleman, peer; master, ruler
lore: tradition, folklore, legend, knowledge
lorry: truck
lose: misplace, mislay; be defeated, be beaten; forfeit, give up, surrender; shed, drop; waste, squander; shake off, elude
lose out: miss out, be disadvantaged
lose track of: forget, lose sight of
loser: defeated side; failure
loss: reduction, decline, decrease; defeat; deficit, shortfall; death, passing, bereavement; disappearance, forfeiture; damage, casualty
lost: missing, misplaced, mislaid; off course, astray, disoriented; confused, bewildered; wasted, missed, squandered; vanished, gone; absorbed, engrossed
lot: great deal, good deal, ton, bunch, load; plot, parcel, site; batch, group, set; fate, destiny
lotion: cream, moisturizer, balm
lots: plenty, loads, a lot
lottery: raffle, draw, sweepstakes; gamble
loud: noisy, deafening, booming, blaring; vocal, vociferous; garish, gaudy, flashy
loudly: noisily, at full volume; vociferously
loudspeaker: speaker
lounge: living room, sitting room; waiting room; relax, laze, sprawl
lovable: adorable, endearing, charming, sweet
love: adore, cherish, treasure, care for; enjoy, like, relish; affection, fondness, devotion; passion, enthusiasm; romance; darling, sweetheart, dear
loved: beloved, cherished, adored
loveliness: beauty, charm, attractiveness
lovely: beautiful, pretty, gorgeous, attractive; delightful, wonderful, pleasant, nice; kind, sweet, charming
lover: partner, sweetheart; fan, enthusiast, devotee
loving: affectionate, caring, devoted, tender
low: small, modest, limited, reduced; cheap, inexpensive; poor, inferior; quiet, soft, hushed; deep; short, squat; scarce, depleted; down, depressed, sad; low point, minimum, bottom
low-cost: cheap, inexpensive, affordable, budget
low-level: junior, low-ranking; minor, mild; basic
low-lying: low, lowland
low-priced: cheap, inexpensive, affordable, low-cost
lower: reduce, decrease, cut, bring down; drop, let down; smaller, lesser, reduced; bottom, under; junior, inferior, subordinate; soften, quiet
lowered: reduced, decreased, diminished
lowest: smallest, minimum, least; bottom
lowland: plain, flatland; low-lying
loyal: faithful, devoted, dedicated, true, steadfast
loyalty: allegiance, faithfulness, devotion, fidelity
lubricant: oil, grease, lube
lubricate: oil, grease
lucid: clear, coherent, intelligible; clearheaded, rational
luck: fortune, good fortune; chance, fate
luckily: fortunately, thankfully, happily
lucky: fortunate, blessed; fortuitous
lucrative: profitable, well-paid, moneymaking
ludicrous: ridiculous, absurd, preposterous, laughable
lug: haul, carry, drag
luggage: baggage, bags, suitcases
lukewarm: tepid; unenthusiastic, half-hearted, indifferent
lullaby: cradle song, bedtime song
lumber: timber, wood; plod, trudge
luminosity: brightness, radiance, brilliance
luminous: glowing, bright, radiant, shining
lump: chunk, piece, clump; bump, swelling; group
lumpy: bumpy, uneven, clumpy
lunar: moon
lunatic: maniac, madman; crazy, insane, absurd
lunch: midday meal, luncheon, meal
lunchtime: lunch hour, midday
lunge: dive, spring, thrust, pounce
lurch: stagger, stumble, sway; jolt, jerk
lure: attract, tempt, entice, draw; appeal, attraction; bait
lurk: hide, lie in wait, skulk, loiter
lush: luxuriant, verdant, rich; luxurious
lust: desire, passion; craving, hunger, thirst; yearn
luxurious: lavish, opulent, sumptuous, plush, deluxe
luxury: comfort, opulence; indulgence, extravagance, treat; high-end, deluxe
lying: dishonesty, deceit, deception; dishonest, untruthful, deceitful
lyric: words, line, verse
lyrical: poetic, expressive, melodic
mac: raincoat
macabre: gruesome, grisly, morbid, ghoulish
machine: device, appliance, apparatus, mechanism; computer; organization, system
machinery: equipment, machines, apparatus; system, workings
macro: large-scale, overall, broad
mad: angry, furious, annoyed; crazy, insane; frantic, wild
madam: ma'am, lady
made: produced, created, built, manufactured
made-up: invented, fictional, fabricated, imaginary
madness: insanity, lunacy; folly; chaos, frenzy
maestro: master, virtuoso; conductor
mag: magazine
magazine: periodical, journal, publication; clip
magic: sorcery, witchcraft, wizardry; charm, enchantment; magical
magical: enchanting, wonderful, spellbinding; supernatural, enchanted
magician: illusionist, conjurer; wizard, sorcerer
magistrate: judge, justice
magma: molten rock
magnate: tycoon, mogul, baron
magnet: draw, attraction, lure
magnetic: magnetized; charismatic, captivating, irresistible
magnetism: charisma, charm, appeal, allure; magnetic force
magnificence: splendor, grandeur, glory, majesty
magnificent: splendid, superb, glorious, impressive, grand
magnify: enlarge, blow up; amplify, intensify, increase; exaggerate
magnitude: size, scale, extent; importance, significance; strength
maid: housemaid, housekeeper, servant, cleaner
maiden: first, inaugural; girl, young woman
mail: post, letters, correspondence; send, ship, dispatch
mailbox: letterbox, postbox; inbox
main: primary, principal, chief, key, major, central; pipe, conduit
mainland: continent
mainly: mostly, primarily, largely, chiefly, principally
mainstay: backbone, pillar, cornerstone, staple
mainstream: conventional, popular, established, orthodox
maintain: keep, preserve, sustain, keep up; look after, service, care for; claim, insist, assert, argue; support, provide for
maintained: kept, preserved, sustained, looked after
maintenance: upkeep, servicing, repair, care; preservation; alimony, support
maize: corn
majestic: magnificent, grand, stately, imposing
majesty: grandeur, splendor, magnificence, dignity
major: significant, important, big, serious; main, leading, chief, key; specialize; specialty, subject
majority: bulk, most, greater part; lead, margin; adulthood
make: create, produce, build, manufacture, form; cause, bring about, generate; force, compel, oblige; render; earn, bring in, gain; prepare, cook, fix; perform, carry out; reach, get to; appoint, name; equal, add up to; brand
make do: manage, get by, cope
make out: discern, distinguish, see; understand; claim, pretend; decipher
make sense of: understand, comprehend, figure out
make sure: ensure, check, confirm, make certain; see to it
make up: form, constitute, account for; invent, fabricate; reconcile
make up for: compensate for, offset, atone for
make use of: use, employ, utilize, take advantage of
make-up: cosmetics; composition, structure; character, nature
maker: manufacturer, producer, creator, builder
makeshift: improvised, temporary, stopgap
makeup: cosmetics; composition, structure; character, nature
making: creation, production, manufacture
malaise: unease, discontent; discomfort, lethargy
male: man, boy; masculine
malevolent: malicious, evil, spiteful, hostile
malfunction: fault, failure, breakdown, glitch; fail, break down, go wrong
malice: spite, ill will, malevolence
malicious: spiteful, malevolent, vindictive; harmful, hostile
malignancy: cancer, cancerous tumor; malice
mall: shopping centre, plaza
malleable: pliable, flexible, workable; impressionable, adaptable
malnutrition: undernourishment, poor nutrition, malnourishment
mama: mother, mom, mommy
mammoth: huge, enormous, massive, gigantic
man: guy, gentleman, male, fellow; person, individual; humanity, mankind, humankind; staff, operate, crew
man-made: artificial, synthetic, human-made
manage: run, direct, oversee, supervise; handle, control, deal with; cope, get by; succeed, be able; achieve, accomplish
manageable: feasible, doable, achievable; controllable
management: administration, handling, control, running, supervision; leadership, managers, executives, bosses
manager: supervisor, boss, director, head, administrator; coach
managerial: management, administrative, executive, supervisory
mandate: authority, authorization; order, directive, requirement; require
mandatory: compulsory, required, obligatory
mane: hair, head of hair
maneuver: move, tactic, ploy; steer, guide, navigate
manger: trough, feeding trough
mangle: crush, mutilate, maim; garble, butcher, ruin
manicure: nail treatment; trim, groom
manifest: show, display, reveal; appear; obvious, evident
manifestation: sign, expression, display, symptom
manifold: many, numerous, various
manipulate: control, influence, exploit; rig, alter; handle, operate
manipulation: control, exploitation; tampering, falsification; handling
manipulative: scheming, calculating, controlling, devious
mankind: humanity, humankind, human race
manner: way, fashion, style, method; attitude, demeanor, bearing, behavior; kind, sort, type
manners: etiquette, politeness, courtesy, behavior
manor: mansion, estate, country house
manpower: workforce, staff, personnel, labor
manque: would-be, failed, frustrated
mansion: manor, stately home, villa
manslaughter: unlawful killing, homicide
mantelpiece: mantel
mantle: role, responsibility; cloak, blanket, layer
manual: handbook, guide, instructions; physical, hand-operated
manually: by hand
manufacture: make, produce, build; production, making; invent, fabricate
manufactured: factory-made, man-made; fabricated, contrived
manufacturer: maker, producer, builder
manufacturing: production, manufacture, fabrication
manure: dung, fertilizer, muck
manuscript: draft, text, document, paper
many: numerous, a lot of, lots of, plenty of; countless
many times: often, repeatedly, frequently
many-sided: multifaceted, complex; versatile
map: chart, plan, diagram; plot, survey, outline; match, link
map out: plan, outline, lay out
mapping: charting, surveying, cartography; correspondence
mar: spoil, ruin, tarnish, damage
marathon: long-distance race; lengthy, prolonged
marble: stone; glass ball
march: walk, stride, parade; protest, demonstration, procession; advance
mare: female horse, horse
margarine: spread
margin: edge, border, fringe, periphery; gap, difference, lead; profit, markup; leeway, allowance
marginal: slight, minor, small, negligible; peripheral, borderline
marginalise: sideline, exclude, push aside, isolate
marginalization: exclusion, sidelining, alienation
marginalize: sideline, exclude, push aside
marginally: slightly, a little, barely
marijuana: cannabis, weed, pot
marina: harbor, dock
marinade: sauce; steep, soak
marinate: soak, steep
marine: sea, ocean, maritime, nautical
mariner: sailor, seaman, seafarer
marital: matrimonial, conjugal, married
maritime: marine, nautical, seafaring; coastal
mark: sign, symbol, indication; spot, stain, blemish; label, tag, flag; signal, indicate, represent; celebrate, commemorate, observe; grade, score; impression, imprint; characterize, distinguish; point, level
mark down: reduce, discount; note, record
marked: noticeable, clear, distinct, pronounced, significant
markedly: noticeably, significantly, considerably, distinctly
marker: sign, indicator, mark; pen, felt-tip
market: marketplace, bazaar, fair; sector, industry, trade; demand; exchange; promote, advertise, sell
marketer: advertiser, promoter
marketing: promotion, advertising, publicity
marketplace: market; bazaar
marking: mark, pattern; grading
marmalade: preserve, jam
maroon: strand, abandon; dark red, burgundy
marque: brand, make
marquee: tent, pavilion; canopy, sign; headline, star
marred: spoiled, tarnished, blemished
marriage: matrimony, wedlock, union; wedding; combination, blend, fusion
married: wed, wedded; marital
marry: wed, get married, get married to, tie the knot; combine, unite, join
marsh: swamp, wetland, bog
marshal: gather, organize, assemble, muster; official, steward
marshland: marsh, wetland, swamp
marshy: swampy, boggy, waterlogged
martial: military, warlike
martyr: victim, sufferer; put to death
marvel: wonder, miracle; be amazed
marvellous: wonderful, fantastic, splendid, superb
marvelous: wonderful, fantastic, splendid, superb
marzipan: almond paste
masculine: manly, male, virile
masculinity: manliness, manhood, maleness
mash: crush, pulp, puree, squash
mask: hide, conceal, disguise, cover up; face covering, facade
masked: disguised, hidden, concealed
mason: stonemason, stoneworker, bricklayer
masonry: stonework, brickwork
mass: large-scale, widespread, extensive; lump, clump, chunk, heap; crowd, multitude; weight, bulk; gather, assemble; service
mass-produce: manufacture, churn out
massacre: slaughter, mass killing, bloodbath; butcher, kill; rout
massage: rub, knead; rubdown; manipulate
masses: public, ordinary people, populace; lots, loads
massive: huge, enormous, vast, immense
mast: pole, spar; tower, antenna
master: learn, grasp, perfect; expert, virtuoso, maestro; owner, lord, ruler; overcome, conquer, control; main, principal; skilled, accomplished
masterful: masterly, skillful, expert; commanding, authoritative
masterfully: skillfully, expertly, brilliantly, deftly
mastermind: architect, brains, ringleader; plan, orchestrate, engineer
masterpiece: masterwork, work of art, classic, triumph
mastery: command, proficiency, expertise, skill; control, dominance
mat: rug, pad
match: game, contest, bout, fixture; fit, suit, go with, complement; correspond to, agree with; equal, rival; pair, link; counterpart, equivalent; pairing, combination
matched: paired, suited; equalled
matching: corresponding, identical, coordinated, equivalent
matchmaking: pairing, matching
mate: friend, buddy, pal; partner, spouse; breed, pair
material: substance, matter, stuff; fabric, cloth, textile; content, information; physical, tangible; significant, relevant
materialize: happen, occur, come about; appear, emerge
maternal: motherly, nurturing
maternity: motherhood; maternal
math: arithmetic, calculations
mathematical: numerical, quantitative; precise
mathematics: math, maths
maths: mathematics, arithmetic
matinee: afternoon show, afternoon performance
matriarch: female head, family head
matrix: grid, array, table; framework
matte: dull, flat, non-glossy
matter: issue, question, subject, affair, topic; count, be important, make a difference; material, substance; problem, trouble
mattress: bed, pad
mature: adult, grown-up, fully grown; ripe; develop, grow up, ripen
maturity: adulthood; wisdom, responsibility; ripeness
max: maximum, limit; at most
maxim: saying, motto, adage, principle
maximal: maximum, greatest, highest
maximize: make the most of, optimize, boost, increase
maximum: highest, greatest, top, utmost, largest; limit, upper limit, ceiling, peak
may: might, could; can, be allowed to
maybe: perhaps, possibly
mayhem: chaos, havoc, disorder, pandemonium
mayonnaise: mayo
maze: labyrinth, warren, tangle
meadow: field, pasture, grassland
meager: scanty, paltry, sparse, slim, inadequate
meagre: scant, paltry, sparse, inadequate
meal: food, dish, something to eat
mean: signify, indicate, denote, imply; intend, plan, aim; involve, entail, result in; unkind, nasty, cruel, spiteful; stingy, miserly; average
meander: wind, snake, twist; wander, ramble, stroll
meaning: sense, definition; significance, purpose, point
meaningful: significant, worthwhile, important, purposeful; expressive
meaningless: pointless, senseless, empty, futile; nonsensical
meanness: unkindness, nastiness, spite; stinginess
means: way, method; wealth, resources, money
meantime: interim, meanwhile
meanwhile: in the meantime, at the same time; for now
measurable: quantifiable; noticeable, appreciable, significant
measure: gauge, assess, calculate, quantify, evaluate; step, action, move, policy; indicator, standard, yardstick, metric; amount, degree, quantity; bill, law, act
measure up: compare, be good enough
measured: careful, considered, restrained; steady, even
measurement: dimension, size; reading, figure; assessment, calculation
meat: flesh; substance, essence, heart
mechanic: technician, repairer
mechanical: automated, machine-driven; automatic, robotic
mechanics: workings, technicalities, practicalities
mechanism: process, system, means, method; device, machinery, apparatus
mechanize: automate, motorize, industrialize
medal: award, decoration, medallion
medallist: medal winner, prizewinner
meddle: interfere, intrude, pry; tamper
median: middle, midpoint; central reservation
mediate: arbitrate, intercede, intervene; broker, negotiate
mediation: conciliation, negotiation, intervention
mediator: intermediary, go-between, negotiator, peacemaker
medic: doctor, paramedic, medical worker
medical: clinical, health, healthcare; medicinal, therapeutic; checkup, physical, examination
medication: medicine, drug, treatment, remedy
medicinal: healing, therapeutic, curative
medicine: medication, drug, remedy, treatment; medical science, health care
medieval: middle-ages; archaic, primitive
mediocre: average, ordinary, second-rate, unremarkable
meditate: reflect, contemplate, ponder, think
meditation: contemplation, reflection, mindfulness
medium: average, moderate, intermediate, mid-sized; means, channel, vehicle; psychic
medium-sized: midsize, average-sized, moderate-sized
medley: mix, mixture, assortment, variety
meek: timid, submissive, mild, humble
meet: encounter, see, run into, come across; satisfy, fulfill, match; gather, assemble, convene, get together; greet, welcome; join, converge, intersect; competition, event
meeting: gathering, conference, session; encounter, appointment
melancholy: sadness, sorrow, gloom; sad, gloomy, mournful, wistful
melanoma: skin cancer
meld: blend, merge, combine, fuse
mellow: relaxed, easygoing, calm; smooth, soft, rich; soften, relax
melodious: tuneful, melodic, musical, sweet-sounding
melody: tune, air, theme
melt: thaw, liquefy, dissolve; soften; fade, vanish, disappear
meltdown: collapse, crash, breakdown; tantrum, outburst
melted: molten, liquefied, thawed
melting: thawing
member: participant, associate, affiliate; subscriber; representative; part, element
membership: members; enrollment, affiliation, subscription
membrane: film, layer, lining, skin
memento: souvenir, keepsake, reminder
memo: memorandum, note, message
memoir: autobiography, life story, account
memorable: unforgettable, notable, striking
memorial: monument, tribute; commemorative
memorise: learn by heart, learn, commit to memory
memorize: learn by heart, learn, commit to memory
memory: recollection, reminiscence; recall, retention; remembrance, honor; storage
menace: threat, danger, hazard; nuisance, pest; threaten
menacing: threatening, ominous, sinister, intimidating
mend: repair, fix, patch; heal, recover
menopause: change of life
mental: psychological, psychiatric; cognitive, intellectual
mentality: mindset, attitude, outlook, way of thinking
mentally: psychologically, intellectually, cognitively
mention: refer to, bring up, note, cite; say, state, point out; reference, acknowledgment
mentor: adviser, guide, teacher; coach, advise
menu: list, selection, list of options; bill of fare
merchandise: goods, products, wares, stock
merchant: trader, seller, dealer, retailer, vendor
merciless: ruthless, pitiless, cruel, relentless
mercury: quicksilver
mercy: compassion, clemency, leniency, pity; blessing
mere: simple, bare, sheer
merely: only, just, simply, purely
merge: combine, join, unite, blend, consolidate
merger: union, consolidation, amalgamation, combination
merit: value, worth, quality; advantage, virtue; deserve, warrant
mesh: net, netting, web; fit, interlock
mesmerize: captivate, fascinate, enthrall, hypnotize
mess: clutter, disorder, chaos, shambles; predicament, muddle
mess up: ruin, spoil, botch; make a mistake, blunder
message: note, communication, text, memo; point, meaning, moral, theme; contact, write to
messaging: texting; communication
messenger: courier, envoy, bearer
messy: untidy, cluttered, disorganized, dirty; complicated, chaotic
metal: metallic; alloy
metallic: metal; tinny, harsh
metamorphosis: transformation, change, conversion
metaphor: figure of speech, image, analogy, symbol
metaphorical: figurative, symbolic
metaphysical: philosophical, abstract; spiritual, supernatural
metastatic: spreading, secondary
meteor: shooting star, falling star
meteorite: space rock
meteorological: weather, atmospheric
meteorologist: weather forecaster, forecaster
meter: gauge, counter, measuring device; rhythm, beat; measure
method: technique, approach, way, procedure, process; order, system
methodical: systematic, orderly, organized, meticulous
methodology: approach, method, procedure
meticulous: careful, thorough, painstaking, precise
meticulously: carefully, painstakingly, thoroughly, scrupulously
metric: measure, indicator, measurement, benchmark
metrics: measures, measurements, indicators
metro: subway, underground; metropolitan, urban
metropolis: city, big city, urban center
metropolitan: urban, city, metro
micro: tiny, miniature, small-scale
microbe: microorganism, germ
microchip: chip, integrated circuit
microcosm: miniature version, miniature world
microorganism: microbe, germ
microphone: mic
microscopic: tiny, minute, minuscule
microwave: microwave oven; heat, zap
mid: middle, central
midday: noon, lunchtime
middle: center, midpoint, heart, midst; central, mid, halfway; intermediate, medium; waist
middle-aged: midlife
middle-class: bourgeois, middle-income
middleman: intermediary, go-between, broker
midnight: twelve at night, middle of the night
midpoint: middle, center, halfway point
midst: middle, center, thick
midsummer: high summer; summer solstice
midway: halfway, in the middle
midwife: birth attendant
might: may, could; power, strength, force
mighty: powerful, strong; huge, great; very
migraine: headache, severe headache
migrant: immigrant, emigrant; itinerant
migrate: move, relocate, travel; transfer
migration: movement, relocation, resettlement; transfer, move
migratory: migrating, migrant, nomadic
mil: million
mild: slight, gentle, moderate, light; warm, temperate
mildew: mold, fungus
mildly: slightly, somewhat, moderately; gently
mileage: distance, miles; fuel economy; use, benefit
milestone: landmark, turning point, achievement
milieu: environment, setting, surroundings, background
militant: extremist, fighter, radical; aggressive, combative
military: armed forces, army, forces; armed, martial
militia: paramilitary group, armed group, citizen army
milk: exploit, take advantage of
mill: factory, plant, works; grinder; grind, crush; wander, swarm
millennium: thousand years
millisecond: split second, instant
mimic: imitate, copy, impersonate; simulate, resemble; impersonator
mince: chop finely, grind; ground meat
mind: brain, head, intellect, psyche; thoughts, attention; opinion, view; sanity, senses; thinker, intellectual; care, object; watch, look after, tend; heed, obey
mindful: aware, conscious, attentive
mindfulness: awareness, attentiveness; meditation
mindset: attitude, mentality, outlook, way of thinking
mine: pit, quarry, colliery; extract, dig, excavate; source, store, wealth; explosive, landmine
miner: mineworker, pitman
mingle: mix, blend, merge; socialize, circulate
mini: small, tiny, compact
miniature: tiny, small, mini, small-scale; model
minibus: van, small bus
minim: half note
minimal: very little, negligible, slight; basic, simple
minimalist: simple, spare, pared-down, uncluttered
minimize: reduce, limit, lessen, keep down; downplay, play down
minimum: lowest, least, smallest, minimal; lower limit, floor
mining: extraction, excavation
minister: secretary, cabinet member; pastor, preacher, clergyman; tend, attend
ministry: department, government department, office; priesthood, clergy
minor: small, slight, insignificant, trivial; lesser, secondary; child, juvenile, youngster
minority: small number, small proportion, few
mint: peppermint; coin, strike; perfect, pristine; fortune
minus: less, without; drawback, disadvantage; negative
minuscule: tiny, minute, microscopic
minute: moment, second, instant; tiny, minuscule, microscopic; detailed, meticulous
minutes: record, notes, transcript
miracle: wonder, marvel
miraculous: extraordinary, amazing, incredible; supernatural
mire: bog, swamp, mud; bog down, entangle
mirror: reflect, echo, match, copy; glass, looking glass; reflection
mirrored: reflective
misbehave: behave badly, act up, act out
mischievous: naughty, playful, impish; malicious, harmful
misconception: misunderstanding, myth, fallacy, false belief
misconduct: wrongdoing, misbehavior, impropriety, malpractice
misdeed: wrongdoing, offense, transgression, wrong
miserable: unhappy, wretched, dejected; dismal, dreary, awful; meager
misery: suffering, unhappiness, distress, despair
misfit: outsider, oddball, nonconformist
misfortune: bad luck, adversity, hardship; mishap, setback
misgiving: doubt, reservation, concern, qualm
misguide: mislead, misdirect, lead astray
mishandle: mismanage, bungle, botch; mistreat
mishap: accident, incident, misfortune
misinformation: false information, falsehoods
misinterpret: misunderstand, misread, misconstrue
misinterpretation: misunderstanding, misreading, misconception
misjudge: miscalculate, misread, get wrong
mislaid: lost, misplaced, missing
mislay: misplace, lose
mislead: deceive, fool, misinform, trick
misleading: deceptive, inaccurate, confusing
mismatch: discrepancy, disparity, inconsistency, imbalance
misplace: lose, mislay
misplaced: misguided, unwarranted, inappropriate; lost, mislaid
misprint: typo, printing error, error
misread: misinterpret, misunderstand, misjudge
misrepresent: distort, misstate, twist, falsify
misrepresentation: distortion, falsification, misstatement
miss: skip, fail to attend; overlook, fail to notice; be late for, fail to catch; long for, pine for, yearn for; pass up, lose; avoid, escape; failure, flop
miss out: lose out; omit, leave out, skip
missed: lost, wasted; overlooked
missile: rocket, projectile
missing: lost, absent, gone; lacking
mission: task, assignment, operation; purpose, goal, aim, calling; expedition; delegation
missionary: evangelist, preacher
misspell: spell incorrectly, spell wrong
mist: fog, haze; spray; cloud, steam up
mistake: error, blunder, slip, oversight; confuse, mix up; misunderstand, misread
mistaken: wrong, incorrect, erroneous, misguided
mistakenly: wrongly, incorrectly, erroneously; accidentally, by mistake
mistreat: abuse, ill-treat, maltreat
mistreatment: abuse, ill-treatment, maltreatment, cruelty
mistrust: distrust, suspicion, doubt; suspect
misty: foggy, hazy; blurred, vague; tearful
misunderstand: misinterpret, misread, misconstrue, get wrong
misunderstanding: confusion, mix-up, misconception; disagreement
misunderstood: misinterpreted, misjudged, misread
misuse: abuse, misapply, exploit; improper use, misappropriation
mite: bit, little, tad
mitigate: reduce, lessen, ease, alleviate, limit
mitigation: reduction, alleviation, easing, relief
mitt: glove, mitten; hand
mix: combine, blend, stir, merge; mixture, combination, assortment, variety; socialize, mingle, associate
mix up: confuse, muddle; shuffle, jumble
mix-up: mistake, confusion, misunderstanding, muddle
mixed: varied, assorted, diverse; conflicting, ambivalent, uneven; combined
mixer: beater, blender; social, get-together
mixture: mix, blend, combination, assortment
moan: groan, whimper; complain, grumble, whine
moat: ditch, trench
mob: crowd, horde, throng; mafia, gang; swarm, surround
mobile: portable, movable, traveling; cellular, wireless; phone, cell phone; active, able to move
mobility: movement, ability to move; flexibility
mobilize: rally, organize, marshal, muster; deploy, call up
mock: ridicule, make fun of, tease; fake, imitation, simulated, practice
mockery: ridicule, derision, scorn; travesty, farce
mod: modification; moderator
modality: mode, method, form
mode: way, method, manner, means, form; setting, state; style, fashion
model: version, type, design; framework, system, representation; example, template, pattern, standard; replica, miniature, mock-up; simulate, represent; base; shape, mold; exemplary, ideal, perfect; demonstrate, show
modeling: simulation
modelling: simulation; shaping, sculpting
moderate: modest, medium, reasonable, mild; centrist; temper, ease; chair
moderately: fairly, somewhat, reasonably; in moderation
moderation: restraint, self-control, temperance
moderator: host, chair, facilitator, mediator
modern: contemporary, current, present-day, recent; up-to-date, new, advanced, state-of-the-art
modernization: updating, upgrading, renewal, renovation
modernize: update, upgrade, bring up to date
modest: moderate, small, limited; humble, unassuming; simple, plain
modestly: slightly, moderately; humbly; simply, plainly
modesty: humility, humbleness; decency, propriety
modification: change, alteration, adjustment, amendment
modified: altered, changed, adapted, revised
modify: change, alter, adjust, adapt, revise
modular: sectional, component-based
modulate: adjust, regulate, vary, moderate
module: unit, component, section, part
moist: damp, wet, humid; juicy, succulent
moisture: dampness, water, wetness, humidity
mold: shape, form, fashion; fungus, mildew; cast, pattern
moldy: mildewed, musty, rotten
mole: spy, informant; beauty spot
molecule: particle
molten: melted, liquefied, liquid
mom: mother, mommy, mama
moment: second, instant, minute; time, point, occasion
momentarily: briefly, for a moment, temporarily; shortly, soon
momentary: brief, fleeting, temporary, passing
momentous: historic, significant, important, pivotal
momentum: impetus, drive, speed, force
monarch: ruler, sovereign
monarchy: crown, royalty; kingdom
monastery: abbey, priory, cloister
monetary: financial, cash
money: cash, funds, funding, capital; currency; wealth, riches; pay, income
monitor: track, watch, observe, check, keep track of; screen, display; observer, supervisor, watchdog
monitoring: tracking, observation, surveillance, supervision
monk: friar, brother
monkey: primate; rascal; tamper, fiddle
mono: monaural; glandular fever
monochrome: black-and-white, single-color, monochromatic
monolingual: unilingual, single-language
monologue: speech, soliloquy
monopoly: exclusive control, domination, stranglehold
monotonous: repetitive, tedious, boring, dull
monotony: tedium, dullness, sameness, boredom
monsoon: rainy season, wet season, rains
monster: beast, creature; brute, fiend; giant
monstrous: atrocious, outrageous, horrific; huge, enormous; hideous, grotesque
monthly: every month, once a month, each month, per month
monument: memorial, landmark; testament, tribute
monumental: huge, enormous, massive; historic, momentous
mood: frame of mind, state of mind, temper, spirits; atmosphere, feeling, tone
moon: satellite
moonlight: moonbeams; work on the side
moor: heath, upland; dock, tie up, anchor
mop: wipe, clean, swab; shock, mane
mope: sulk, brood, pine
mopping: wiping, cleaning, swabbing
moral: ethical; virtuous, principled, honorable, upright; lesson, message, point
morale: spirits, confidence, motivation
morality: ethics, morals, virtue, decency
morally: ethically
morals: ethics, principles, values, standards
morbid: macabre, gruesome, ghoulish; unhealthy
morbidity: illness, disease, sickness; gloominess
more: additional, extra, further; added
more and more: increasingly; ever more
more or less: roughly, approximately; essentially, basically
more than: over, above, in excess of
moreover: furthermore, in addition, besides, also
morph: transform, change, turn, evolve
morphological: structural
mortal: human; fatal, deadly, lethal
mortality: death, death rate, fatality
mortar: cement
mortgage: home loan, loan
mosaic: patchwork, montage, medley
mosque: masjid, place of worship
most: the majority of, nearly all; extremely, very; almost all; greatest, maximum; highly
most of all: above all, especially, most importantly
mostly: mainly, largely, primarily, for the most part; usually, generally
motel: motor lodge, inn, hotel
mothball: shelve, suspend, put into storage
mother: mom, mum, parent; nurture, care for
motif: theme, idea; pattern, design
motion: movement; proposal, resolution, request; gesture, signal, beckon
motionless: still, stationary, immobile, unmoving
motivate: inspire, encourage, drive, prompt
motivated: driven, determined, enthusiastic; inspired, prompted
motivation: drive, enthusiasm; incentive, reason, motive
motive: reason, motivation, purpose, incentive
motor: engine; car, vehicle; automotive; drive
motorbike: motorcycle, bike
motorcycle: motorbike, bike
motorcyclist: biker, rider
motorist: driver
motorway: highway, freeway, expressway
motto: slogan, maxim, saying, watchword
mould: shape, form, influence; fungus, mildew; cast
mouldy: mildewed, musty, rotten
mound: heap, pile; hillock, knoll
mount: increase, grow, build up; launch, organize; climb, get on; attach, install
mountain: peak, mount; pile, heap, mass, stack
mountaineer: climber, mountain climber
mountainous: hilly, rugged; huge, towering
mountainside: mountain slope, slope
mounted: on horseback
mounting: growing, increasing, rising; mount, bracket
mourn: grieve, grieve for, lament
mourner: griever, funeral-goer
mourning: grief, grieving, sorrow
mouse: rodent; pointing device
mousse: foam
mouth: lips, jaws; opening, entrance; estuary, outlet; say silently
mouthful: bite, morsel; gulp, swallow
move: shift, transfer, carry, reposition; go, travel, proceed, advance; relocate; budge, stir; touch, affect; reschedule, switch; step, action, measure; movement, motion; relocation
move forward: proceed, advance, progress, go ahead
move on: proceed, continue, go on, progress; leave; move forward
move out: leave, move away
moved: touched, affected, stirred
movement: motion, move, gesture; campaign, cause, drive; shift, change, trend; transport, transfer, flow; progress
mover: remover; proposer
movie: film, motion picture, picture, feature film
moving: touching, poignant, emotional, stirring; mobile, in motion
mow: cut, trim
mower: lawnmower
mph: miles per hour, miles an hour
much: a lot, a great deal, greatly; far, considerably, significantly; a lot of, plenty of, a great deal of; often
much of: a lot of, a great deal of, a large part of
mucus: phlegm, slime
mud: muck, sludge, mire, dirt
mud-brick: adobe
muddle: mess, confusion, jumble; confuse, mix up
muddy: mucky, boggy, dirty; murky, cloudy; confuse, obscure
mudslide: mudflow, landslide
muffle: deaden, dampen, stifle, mute; wrap
muffled: muted, faint, stifled, indistinct
mug: cup; rob; face
mugger: robber, thief, attacker
muggy: humid, sticky, sultry, close
mule: courier, smuggler
mull over: consider, ponder, think over
multicolored: colorful, many-colored, variegated
multicultural: culturally diverse, multiethnic, diverse
multidimensional: multifaceted, many-sided, complex
multifaceted: complex, many-sided, varied, diverse
multimedia: audiovisual, mixed-media
multinational: international, global, transnational; global company
multiple: several, many, numerous, various
multiplier: factor, coefficient
multiply: increase, grow, proliferate; breed, reproduce
multitude: host, large number, myriad; crowd, throng
mum: mother, mummy; silent, quiet
mumble: mutter, murmur
munch: chew, chomp, crunch, eat
mundane: ordinary, everyday, routine, dull
municipal: city, civic, local, town
municipality: town, city, local authority, district
munition: weapon, ammunition, armament
mural: wall painting, fresco
murder: killing, homicide, slaying; kill, assassinate
murderer: killer
murky: dark, cloudy, muddy, gloomy; unclear, obscure; shady
murmur: whisper, mutter, mumble; hum
muscle: strength, power, brawn; clout, influence; force, push
muscular: brawny, strong, well-built, powerful
muse: ponder, reflect, wonder; inspiration
museum: gallery, exhibition hall
mushroom: fungus; balloon, proliferate, grow rapidly
mushy: soft, pulpy, soggy; sentimental, sappy
music: songs, tunes, melody; score, soundtrack
musical: melodic, tuneful, melodious
musician: player, performer, artist, instrumentalist
muss: mess up, ruffle, tousle
mussel: shellfish
must: have to, need to; necessity, essential, requirement; should
muster: summon, gather, rally, assemble
musty: stale, moldy, fusty
mutate: change, transform, evolve, morph
mutation: change, alteration, variation
mute: silent, speechless; silence, muffle, soften
muted: subdued, restrained, soft; muffled, quiet
mutiny: revolt, rebellion, uprising; rebel, rise up
mutt: mongrel, dog
mutter: mumble, murmur; grumble
mutual: shared, common, joint; reciprocal
mutually: reciprocally, jointly
muzzle: snout, nose; silence, gag, censor
myopia: nearsightedness, shortsightedness
myriad: countless, numerous, many; multitude, host
mysterious: strange, puzzling, enigmatic, unexplained
mystery: puzzle, riddle, enigma; secrecy; whodunit
mystical: spiritual, supernatural, magical, mysterious
mystify: puzzle, baffle, bewilder, perplex
myth: legend, fable, tale; misconception, fallacy, fiction
mythical: legendary, mythological, fabled; imaginary, fictitious
mythology: myth, legend, folklore, lore
nag: pester, badger, hassle; bother, trouble
nagging: persistent, lingering, niggling; pestering, badgering
nail: fasten, pin, tack; catch; perfect, ace
naive: innocent, gullible, inexperienced, unsophisticated, simplistic
naked: nude, bare, undressed; blatant, undisguised
name: title, label, term, designation; call, dub, christen; identify, specify, list, mention; appoint, nominate, choose; reputation
namely: specifically, that is, that is to say
nanny: childminder, caregiver, au pair
nap: snooze, doze, short sleep
napkin: serviette
napped: dozed, slept, snoozed
napping: dozing, sleeping, snoozing; off guard
nappy: diaper
narcotic: drug, opiate, painkiller; sedative, soporific
narrate: tell, recount, relate, describe
narration: commentary, voice-over; storytelling, account, narrative
narrative: story, account, tale; plot, storyline; storytelling, narration
narrator: storyteller, speaker, voice
narrow: thin, slim, tight, slender; limited, restricted; close, slight; reduce, limit, restrict; shrink, taper
narrow down: reduce, limit, refine, whittle down
narrowly: barely, only just; closely, strictly
nasal: nose; twangy
nascent: emerging, budding, fledgling, developing
nasty: unpleasant, horrible, foul; mean, spiteful; serious, bad
nation: country, state, land; people, population
national: nationwide, countrywide; domestic, state, federal; citizen, subject
nationalist: patriot, separatist; patriotic
nationality: citizenship; ethnic group
nationally: nationwide, countrywide, across the country
nationwide: national, countrywide; nationally, across the country
native: indigenous, local; resident, inhabitant; innate, natural
natural: normal, understandable, logical, expected; innate, inborn, instinctive; organic, unprocessed, pure; wild, unspoiled; relaxed, genuine, unaffected
naturalist: nature expert, natural historian
naturally: of course, obviously, understandably; instinctively, inherently; normally
nature: natural world, environment, wildlife, outdoors; character, essence, quality; temperament, personality, disposition; kind, type, sort
nausea: sickness, queasiness
nauseous: sick, queasy, nauseated; sickening, nauseating
nautical: maritime, marine, seafaring
naval: navy, maritime
navel: belly button
navigate: find one's way through, negotiate, handle, manage, deal with; steer, pilot, sail, guide; browse, move, go
navigation: wayfinding, route-finding, steering; sailing, shipping
navigator: guide, pilot; explorer, mariner
navy: fleet, naval forces; dark blue
near: close to, by, next to; close, nearby; approach; around; imminent, approaching; close in on; almost, nearly
nearby: neighboring, close, local, adjacent; close by, near, close at hand
nearer: closer
nearest: closest
nearly: almost, practically, virtually, close to, just about
neat: tidy, orderly, organized; clever, elegant; great, cool; undiluted
neatly: tidily, carefully; cleverly, nicely
necessarily: inevitably, automatically, always, unavoidably
necessary: essential, needed, required, vital, indispensable; inevitable, unavoidable
necessitate: require, demand, call for, entail
necessity: need, requirement; essential, must
neck: throat, nape
necklace: chain, pendant
need: require, want, call for; have to, must; requirement, necessity, demand; poverty, hardship
needed: required, necessary, essential, called for
needle: syringe; pointer; tease, goad, provoke
needless: unnecessary, pointless, avoidable
needs: requirements, necessities, demands
needy: poor, disadvantaged, impoverished; clingy, insecure
nefarious: wicked, evil, criminal, sinister
negation: denial, contradiction, rejection; opposite
negative: adverse, harmful, bad, unfavorable; pessimistic, gloomy, critical; drawback, downside, disadvantage; minus, below zero
negatively: adversely, badly, unfavorably
neglect: ignore, overlook, disregard; fail, forget; inattention, negligence
neglected: overlooked, ignored, forgotten; run-down, uncared-for
negligence: carelessness, neglect
negligent: careless, neglectful, remiss, irresponsible
negligible: insignificant, minimal, trivial, tiny
negotiable: flexible, open to discussion; transferable; passable
negotiate: bargain, discuss terms, haggle; arrange, work out, broker; navigate, get around
negotiation: discussion, talks, bargaining
negotiator: mediator, intermediary, bargainer
neighbor: person next door, nearby resident; border, adjoin
neighborhood: area, district, community, quarter; vicinity
neighboring: nearby, adjacent, adjoining, surrounding
neighbour: person next door, fellow resident; border, adjoin
neighbourhood: area, district, community; vicinity
neither: nor
neon: fluorescent, bright
nerve: courage, guts, daring; audacity, cheek, gall
nerves: anxiety, nervousness, jitters
nervous: anxious, worried, tense, uneasy, jittery
nervously: anxiously, uneasily, apprehensively
nervousness: anxiety, unease, apprehension, nerves
nest: roost, den, lair; home, retreat; embed, stack
nestle: snuggle, cuddle, settle; tuck
nestled: tucked, tucked away, situated
net: mesh, netting, web; after-tax, take-home; overall, final; earn, bring in; catch, capture; score; internet; goal
netting: mesh, net
nettle: irritate, annoy, irk
network: system, web, grid; circle, group, community; channel, broadcaster; connect, link; make contacts, socialize, mingle
neural: nerve, neuronal
neurological: neural, nerve
neurologist: nerve specialist
neuron: nerve cell
neuronal: neural, nerve
neuroscience: brain science
neurotransmitter: chemical messenger, brain chemical
neuter: sterilize, fix; weaken, neutralize
neutral: impartial, unbiased, objective, nonaligned; muted, plain
neutrality: impartiality, objectivity; nonalignment
neutralize: counteract, offset, cancel out; disable
never: not ever, at no time, not once, at no point
nevertheless: nonetheless, still, even so, however; yet
new: fresh, novel, original; recent, latest, modern; different, another; unfamiliar, unknown; brand-new, unused; additional, extra
newborn: baby, infant
newcomer: new arrival, stranger; beginner, novice, rookie
newfound: new, newly discovered, newly acquired
newly: recently, freshly, just
newlywed: newly married, just-married
news: information, word, report, update, announcement; bulletin, newscast, headlines
newsletter: bulletin, circular
newspaper: paper, daily, publication
newsroom: news desk, editorial office
next: following, coming, upcoming, subsequent; then, afterward, after that, later; adjacent, neighboring, adjoining
next to: beside, alongside, adjacent to; almost; nearly
nibble: gnaw, pick at, peck; bite, snack
nice: pleasant, lovely, good, enjoyable; kind, friendly, considerate, polite; attractive, pretty
nicely: well, pleasantly, neatly; politely, kindly
niche: specialized, specialist; place, role, specialty; alcove, recess
nick: cut, scratch, notch; steal
nickname: pet name, moniker; dub, call
night: nighttime, evening; dark, darkness
nightclub: club, nightspot
nightfall: dusk, dark, sundown, twilight
nightlife: evening entertainment, club scene
nightly: every night, each night; evening
nightmare: bad dream; ordeal, horror, disaster
nighttime: night; nocturnal, overnight
nil: zero, nothing, none
nimble: agile, quick, deft, spry
nip: bite, pinch; pop, dash; chill; sip
no doubt: undoubtedly, certainly, surely
no longer: not anymore, no more
no matter: regardless of, irrespective of
no one: nobody
no-frills: basic, simple, plain, budget
nobility: aristocracy, nobles, peerage; dignity, honor, virtue
noble: honorable, worthy, virtuous; aristocratic; aristocrat; majestic
nobleman: noble, aristocrat, lord, peer
nobody: no one; nonentity; not a soul, not one person; unknown
nocturnal: nighttime, nightly; active at night
nod: signal, gesture; approval, go-ahead; acknowledgment, tribute
nod off: fall asleep, doze off, drift off
nodding: bobbing; dozing; slight, passing
node: point, junction; lump, nodule
nodule: lump, bump, growth
noise: sound; racket, din, clamor, commotion; interference, static
noisily: loudly
noisy: loud, rowdy, raucous
nomad: wanderer, traveler, drifter
nomadic: wandering, itinerant, roaming, migratory
nominal: token, minimal, small; in name only, titular
nominate: propose, put forward, recommend; appoint, name
nomination: selection, appointment, proposal, candidacy
nominee: candidate, contender, appointee
none: not one, not any; no one, nobody; nothing
none the less: nevertheless, even so, still
nonetheless: nevertheless, still, even so, however
nonexistent: absent, lacking, missing; imaginary, fictitious
nonprofit: not-for-profit, charitable; charity
nonsense: rubbish, garbage, drivel, gibberish; foolishness
nonstop: continuous, constant; continuously, constantly; direct
nontransferable: nonassignable
nonverbal: unspoken, wordless; nonspeaking
noon: midday, twelve o'clock, noontime
norm: standard, convention, custom, rule; average, usual
normal: usual, ordinary, typical, regular, standard; natural, common, to be expected; average, norm
normalcy: normality, normal life
normalize: standardize, regularize; make acceptable; return to normal, stabilize
normally: usually, typically, generally, ordinarily; as usual, naturally, properly
north: northern, northerly; northward
north-east: north-eastern
northeast: northeastern
northern: north, northerly
northward: north, northbound, northerly
nose: snout, muzzle; instinct, flair; pry, snoop
nosebleed: bloody nose
nostalgia: longing, wistfulness, reminiscence
nostalgic: wistful, sentimental
nosy: prying, inquisitive, curious, snooping
not at all: not in the least, by no means, in no way
not long ago: recently, a short time ago
not only: not just, not merely, not simply
not quite: not entirely, not exactly, not completely
notable: noteworthy, significant, remarkable, striking; prominent, famous
notably: particularly, especially, in particular; remarkably, significantly
notch: nick, groove, cut; level, step, degree; score, achieve
note: mention, point out, observe, remark; notice, be aware, keep in mind; record, write down, jot down; message, memo, letter; comment, annotation, footnote; bill, banknote; tone, hint, touch; importance, distinction
notebook: notepad, pad, journal; laptop
noted: famous, renowned, well-known, distinguished
noteworthy: notable, remarkable, significant
nothing: not a thing, not anything; zero; nil
nothingness: emptiness, void, oblivion, nonexistence
notice: see, observe, spot, note, detect; realize; notification, warning, announcement; sign, poster; attention; resignation
noticeable: visible, obvious, evident, marked, perceptible
noticeably: visibly, clearly, markedly, distinctly
notification: notice, alert, message, announcement
notify: inform, tell, alert, advise
notion: idea, concept, belief; whim, impulse
notorious: infamous
notwithstanding: despite, in spite of; nevertheless, nonetheless
nourish: feed, sustain; nurture, foster
nourishment: food, nutrition, sustenance
novel: book, story, work of fiction; new, original, innovative, fresh, unusual
novelist: author, writer
novelty: newness, originality, freshness; curiosity; trinket
novice: beginner, newcomer, learner; inexperienced
now: currently, at present, today, nowadays, at the moment; immediately, right away, at once
now and then: occasionally, sometimes, from time to time
nowadays: these days, today, now, currently
nowhere: not anywhere, no place
nozzle: spout, tip
nuance: subtlety, shade, fine point
nuclear: atomic
nucleus: core, center, heart
nude: naked, bare, unclothed
nudge: prod, poke, push; encourage, prompt; reminder
nuisance: annoyance, bother, inconvenience, pest
null: void, invalid; zero, empty
nullify: invalidate, annul, void; cancel out, negate, neutralize
numb: deadened, without feeling; dazed, stunned; deaden, dull
number: figure, digit, numeral; quantity, amount, total, count; song, tune, piece
numbness: loss of feeling, deadness; detachment
numeral: number, digit, figure
numerical: quantitative, mathematical
numerous: many, multiple, countless, a lot of, plenty of
nun: sister
nunnery: convent
nurse: caregiver, carer; care for, look after, tend; breastfeed, feed; harbour, hold
nursery: preschool, day care; garden center; baby's room
nurture: foster, cultivate, encourage; raise, care for; upbringing
nut: kernel; fan, enthusiast, fanatic
nutrient: nourishment
nutrition: nourishment, diet, food, sustenance
nutritional: dietary, nutritive
nutritionist: dietitian, nutrition expert
nutritious: nourishing, healthy, wholesome
nuts: crazy, mad, insane
nutty: crazy, eccentric, wacky; nutlike
oar: paddle
oasis: haven, refuge, sanctuary; watering hole
oath: vow, pledge, promise; curse, swear word
oatmeal: porridge, oats
obedience: compliance, submission, deference
obelisk: pillar, column, monument
obese: severely overweight, overweight, fat
obesity: excess weight
obey: follow, comply with, abide by, observe, heed
object: thing, item, article; protest, disagree, complain, take exception; aim, goal, purpose, objective; target, focus, subject
object to: oppose, disagree with, protest against
objectify: dehumanize, depersonalize
objection: protest, complaint, opposition, challenge
objectionable: offensive, unacceptable, unpleasant, distasteful
objective: goal, aim, purpose, target; impartial, unbiased, neutral, fair; factual, verifiable
objectivity: impartiality, neutrality, detachment
objector: opponent, protester, dissenter, critic
obligate: require, oblige, compel, bind
obligation: duty, responsibility, commitment, requirement
obligatory: compulsory, mandatory, required; customary
oblige: require, force, compel; help, accommodate
obliged: required, compelled, obligated, bound; grateful
obliging: helpful, accommodating, cooperative
obliterate: destroy, wipe out, annihilate, erase
oblivion: obscurity, nothingness; unconsciousness
oblivious: unaware, heedless, blind, unmindful
obscure: little-known, unknown; unclear, vague; hide, conceal, block
obscurity: anonymity, oblivion; vagueness, ambiguity; darkness
observable: visible, noticeable, detectable, apparent
observance: compliance, adherence; celebration, commemoration; ritual, practice
observation: monitoring, watching, study; remark, comment; finding
observational: observation-based, empirical
observatory: observation station, lookout
observe: see, notice, note; watch, monitor, study; remark, comment; follow, obey, comply with; celebrate, mark
observed: recorded, measured, seen
observer: onlooker, spectator, witness, watcher; commentator, analyst; monitor
observing: watching, monitoring
obsess: fixate, fret, brood; preoccupy, consume
obsession: fixation, preoccupation, passion, infatuation
obsidian: volcanic glass; jet-black
obsolete: outdated, out of date, outmoded, antiquated
obstacle: barrier, hurdle, impediment, hindrance, obstruction
obstinate: stubborn, headstrong, inflexible; persistent
obstruct: block, hinder, impede, hamper
obstruction: blockage, obstacle, barrier; interference
obtain: get, acquire, gain, secure, receive
obtainable: available, accessible; attainable, achievable
obvious: clear, evident, apparent, plain, unmistakable
obviously: clearly, evidently, plainly; of course, naturally
occasion: time, instance, moment; event, celebration, function; opportunity, chance; reason, cause
occasional: infrequent, sporadic, intermittent, odd
occasionally: sometimes, now and then, from time to time, at times
occupancy: occupation, tenancy, residence
occupant: resident, inhabitant, tenant, occupier; passenger
occupation: job, profession, career, trade; takeover, control; pastime
occupational: work-related, professional, vocational, workplace
occupied: busy, engaged; taken, in use; inhabited
occupy: inhabit, live in; take up, fill, hold; seize, take over; engage
occur: happen, take place, arise, come about; exist, appear, be found
occurrence: event, incident, instance; incidence, presence
ocean: sea
oceanographer: ocean scientist, marine scientist
odd: strange, unusual, peculiar, weird; occasional; unmatched, mismatched; miscellaneous; uneven
oddly: strangely, curiously, unusually, weirdly
odds: chances, likelihood, probability
ode: poem; tribute, homage
odor: smell, scent, stench, aroma
odour: smell, scent, stench
of course: naturally, obviously, certainly
of late: lately, recently
off: away; cancelled, called off; switched off, inactive; wrong, amiss; spoiled, bad, rotten
off and on: intermittently, on and off, sporadically
off-season: low season; off-peak
offence: crime, violation, wrongdoing; insult, affront, resentment
offend: insult, upset, hurt, affront; break the law
offended: insulted, hurt, upset, affronted
offender: criminal, lawbreaker, wrongdoer, culprit
offending: problematic, troublesome; crime
offense: crime, violation, infraction; insult, affront; umbrage; attack
offensive: insulting, rude, objectionable; disgusting, foul; attack, assault, campaign
offer: provide, give, supply, present; propose, suggest, put forward; volunteer; proposal, bid, proposition; deal, discount, promotion
offering: product, service; gift, donation, contribution; sacrifice
office: workplace, workspace, study; department, agency, bureau, branch; post, position, role; power
officer: official, executive, administrator; police officer, cop, constable; commander
official: formal, authorized, approved, certified; officer, representative, administrator, authority
officially: formally, publicly
officiate: preside, conduct; referee, umpire
offset: counterbalance, balance, compensate for, cancel out
offshore: at sea, off the coast; overseas, foreign, abroad
offspring: children, young, progeny, descendants
often: frequently, regularly, commonly; repeatedly
oil: petroleum, crude; grease, lubricant, fat; lubricate
oily: greasy, fatty; smarmy
ointment: cream, salve, balm
okay: all right, fine, acceptable, satisfactory; well, safe, unhurt; yes, sure; approve, authorize; approval, go-ahead
old: elderly, aged, senior; ancient, antique, age-old; former, previous, earlier; worn, shabby; outdated, old-fashioned; long-standing, familiar
old-fashioned: outdated, dated, antiquated; traditional, conservative
older: more mature, senior, elderly, aging; elder; earlier, previous
ombudsman: watchdog
ominous: threatening, menacing, sinister, foreboding
omission: exclusion, oversight, gap
omit: leave out, exclude, skip, drop; fail, neglect
omnipresent: ubiquitous, ever-present, pervasive
on account of: because of, due to, owing to
on average: typically, usually
on behalf of: for, representing, in the name of
on board: aboard; in agreement, supportive
on hand: available, present, at the ready
on occasion: occasionally, sometimes, at times
on purpose: deliberately, intentionally, purposely
on the contrary: quite the opposite, in fact, rather
on the rise: increasing, growing, rising
on the spot: immediately, then and there; at the scene
on the whole: overall, in general, by and large
on time: punctually, on schedule, promptly
on top of: in addition to, besides, as well as; atop; in control of
once: formerly, previously, at one time; as soon as, when, after; one time; a single time
once again: once more, again, yet again; anew
once in a while: occasionally, sometimes, now and then
once more: once again, again, one more time
oncoming: approaching, advancing; impending
one: single, sole, only; someone, a person
one another: each other
one by one: one at a time, individually, in turn
one day: someday, eventually, at some point
one-dimensional: shallow, flat, superficial, simplistic
one-handed: with one hand
one-off: one-time, single, isolated, unique
one-time: single, one-off; former
one-way: single; unidirectional, one-sided
one-year: yearlong, twelve-month
onetime: former, erstwhile; one-off, single
ongoing: continuing, current, continuous, in progress
online: on the internet, on the web, electronically; digital, web-based, virtual, internet; connected, live, operational
onlooker: bystander, spectator, observer, witness
only: just, merely, simply; solely, exclusively; sole, single; one, lone; but, except
onset: start, beginning, arrival
onslaught: attack, assault, offensive; barrage, flood
onto: on, upon
onward: forward, ahead, on
onwards: on, forward, ahead
ooze: seep, leak, trickle; exude, radiate; slime, sludge
open: unlock, unfasten, unwrap, undo, unseal; start, begin, launch, commence; unfold, spread; available, accessible, public; unlocked, ajar; honest, frank, candid, transparent; receptive, amenable; unresolved, undecided; vacant, unfilled; clear, exposed
open up: unlock, create; expand; confide, speak freely; open; talk freely
open-air: outdoor, alfresco
open-ended: indefinite, unlimited, unrestricted
open-minded: broad-minded, receptive, tolerant, unbiased
opener: first game, opening match; opening, introduction
opening: start, beginning, introduction; gap, hole, aperture; vacancy, position; opportunity, chance; launch, inauguration, premiere; first, initial, introductory
openly: publicly, frankly, candidly, freely; blatantly
openness: transparency, honesty, candor; receptiveness, willingness
operate: work, function, run; use, control, handle; manage, direct; do business, trade; perform surgery
operating: working, running, functioning, operational
operation: functioning, running, working; surgery, procedure; mission, campaign, exercise; business, enterprise; process, activity, action
operational: working, functioning, running, in service; operating
operations: activities, business
operative: agent, spy; worker; in force, functioning; key
operator: handler, driver, technician, worker; company, provider, business; telephonist
ophthalmologist: eye doctor, eye specialist
opinion: view, belief, viewpoint, point of view; judgment, assessment, impression
opponent: rival, adversary, competitor; critic
opportunity: chance, opening, occasion, possibility, prospect
oppose: resist, object to, be against, fight, challenge; face, compete against
opposed: hostile, averse, resistant; conflicting, contrary
opposing: conflicting, contrary, opposite; rival, competing
opposite: contrary, opposing, conflicting; reverse, converse; facing, across from
opposition: resistance, objection, hostility; opponents, rivals, competition
oppress: persecute, repress, subjugate; weigh down
oppression: persecution, repression, tyranny, subjugation
oppressive: repressive, tyrannical, harsh; stifling, sweltering, overwhelming
oppressor: tyrant, persecutor, despot
opt: choose, decide, elect
opt for: choose, pick, select
opt out: withdraw, drop out, decline
optic: optical, visual
optical: visual
optician: optometrist
optimal: best, ideal, most effective
optimism: hope, hopefulness, confidence, positivity
optimist: positive thinker, idealist
optimistic: hopeful, positive, upbeat, confident
optimistically: hopefully, positively, confidently
optimization: improvement, fine-tuning, refinement, streamlining
optimize: improve, fine-tune, enhance, maximize, streamline
option: choice, alternative, possibility; setting, feature
optional: voluntary, elective, discretionary, not required
optionally: if desired, if you wish
opulence: luxury, splendor, lavishness, wealth
opulent: luxurious, lavish, sumptuous, rich
opus: work, composition, piece
or else: otherwise, or
oral: spoken, verbal
orally: verbally, aloud; by mouth
orator: speaker, public speaker
orb: sphere, globe, ball
orbit: circle, revolve around, go around; path, circuit; sphere
orchard: grove, fruit farm
orchestra: ensemble, symphony
orchestrate: organize, arrange, coordinate, engineer, mastermind
orchestrated: coordinated, planned, organized
orchestration: coordination, organization; arrangement, scoring, instrumentation
ordeal: trial, nightmare, trauma, hardship
order: command, instruction, directive; instruct, tell, direct; sequence, arrangement; purchase, request; ask for, buy; arrange, sort, organize; peace, calm, discipline; ruling, decree
ordered: organized, orderly, structured, arranged
ordering: order, arrangement, sequence
orderly: neat, tidy, organized, methodical; peaceful, well-behaved; attendant
ordinance: law, regulation, decree, bylaw; rite
ore: mineral
organ: body part; agency, body; mouthpiece
organic: natural, pesticide-free; biological, living; spontaneous
organisation: body, group, institution, association, company; planning, arrangement, structure
organise: arrange, plan, coordinate, set up; sort, order
organised: orderly, methodical, systematic, efficient; planned, coordinated
organiser: coordinator, planner
organism: living thing, life form, creature
organist: organ player
organization: group, body, institution, association, company; arrangement, structure, order; planning, coordination, management
organizational: institutional, corporate, administrative, structural
organize: arrange, plan, coordinate, set up, run; sort, order, structure, tidy; mobilize, unionize
organized: orderly, methodical, efficient; planned, coordinated
organizer: coordinator, planner, arranger
orientation: direction, position, alignment; induction, introduction; inclination, outlook
origin: source, root, beginning, start; ancestry, descent, background, heritage
original: first, initial, earliest; new, novel, creative, innovative; genuine, authentic, real; master, prototype
originality: creativity, inventiveness, novelty, freshness
originally: initially, at first, first, in the beginning
originate: begin, start, arise, come, stem; create, invent
originator: creator, inventor, founder, author
ornament: decoration, adornment, trinket; decorate, adorn
ornamental: decorative
ornate: elaborate, decorated, fancy, embellished
ornithologist: bird expert, bird scientist
orphanage: children's home
orthodontist: dentist
orthodox: conventional, traditional, mainstream, established; observant
oscillation: fluctuation, swing, vibration, variation
osprey: fish hawk
ostensibly: supposedly, apparently, seemingly, outwardly
osteoarthritis: degenerative arthritis, arthritis
ostracism: exclusion, shunning, rejection, banishment
other: additional, further, extra; different, alternative; remaining
other than: apart from, except, besides, aside from
otherwise: or else, if not; apart from that, in other respects; differently; in another way
otherworldly: unearthly, ethereal, supernatural, mystical
ounce: bit, shred, scrap
oust: remove, expel, depose, force out, unseat
out: outside, outdoors; away, absent; available, released, published; extinguished, off; unconscious, asleep; eliminated
out loud: aloud, audibly
out of date: outdated, obsolete, old-fashioned; expired
out of order: broken, not working, out of service; out of sequence; unacceptable; faulty; inappropriate
out of the blue: unexpectedly, suddenly, without warning
out of work: unemployed, jobless
outage: power cut, blackout; interruption, failure, downtime
outbid: bid more than, top
outbound: outgoing, departing, outward
outbreak: epidemic, flare-up; eruption, start, onset
outbuilding: shed, annex
outburst: eruption, explosion, burst, fit, flare-up
outcast: pariah, outsider, exile
outcome: result, consequence, effect, conclusion
outcry: protest, uproar, outrage
outdated: out-of-date, obsolete, old-fashioned, antiquated
outdo: surpass, beat, outperform, outshine
outdoor: open-air, outside, exterior
outdoors: outside, in the open air; nature, countryside
outer: external, exterior, outside; outlying, remote
outermost: outer, farthest, most distant
outfit: clothes, ensemble, costume; organization, company; equip, fit out
outflow: discharge, drain, exodus
outgo: expenditure, spending, outlay
outgoing: sociable, friendly, extroverted, gregarious; departing, retiring; outbound
outgrow: grow out of, leave behind; outpace
outing: trip, excursion, day out; appearance
outlandish: bizarre, strange, weird, absurd
outlast: outlive, survive, last longer than
outlaw: ban, prohibit, forbid, criminalize; bandit, fugitive, criminal
outlay: expense, cost, expenditure, spending
outlet: store, shop; socket, power point; channel, vent; publication
outlier: exception, anomaly, aberration
outline: summarize, describe, set out; summary, overview; shape, silhouette
outlive: outlast, survive
outlook: forecast, prospects; attitude, perspective, viewpoint
outlying: remote, outer, distant, peripheral
outmatch: outdo, surpass, outclass
outnumber: exceed
outpace: outstrip, exceed, surpass, outrun
outperform: beat, outdo, surpass, outstrip
outpost: station, base, post; settlement; branch
output: production, yield, productivity; result, product; produce, generate
outrage: anger, fury, indignation; scandal, atrocity; enrage, infuriate
outrageous: shocking, scandalous, disgraceful; exorbitant; outlandish
outreach: engagement, community work
outright: complete, total, absolute; completely, entirely; openly; instantly
outrun: outpace, outdistance, escape; exceed, outstrip
outset: start, beginning
outside: beyond; outdoors; exterior; external; out, out of doors; out of; surface; outer, outdoor; slight, remote
outsider: stranger, newcomer, outcast; underdog, long shot
outskirt: edge, fringe, periphery
outskirts: edge, suburbs, fringes, periphery
outsmart: outwit, outmaneuver, outfox
outsource: contract out, subcontract, farm out
outspoken: vocal, frank, forthright, blunt, candid
outstanding: excellent, exceptional, superb, remarkable; unpaid, owing; unresolved, remaining
outstretched: extended, spread, open
outstrip: exceed, surpass, outpace, overtake
outward: external, outer, visible; outbound
outweigh: exceed, override, surpass, outbalance
oval: elliptical, egg-shaped; ellipse
ovation: applause, round of applause, acclaim
oven: stove, cooker, range; kiln, furnace
over: more than, above; across; during, throughout; finished, done; about; in excess of; on top of; ended; concerning; via, through
over and over: repeatedly, again and again, time and again
over time: gradually, with time, as time passes; eventually, little by little
overactive: hyperactive
overall: general, total, combined, comprehensive; generally, on the whole, all in all, altogether
overarch: span, encompass
overboard: over the side; too far
overcast: cloudy, gray, dull
overcharge: rip off, fleece
overcoat: coat, topcoat
overcome: conquer, beat, get over, surmount; overwhelm
overcook: overdo
overcrowd: overfill, congest, cram
overdone: overcooked; exaggerated, excessive, overused
overdose: excess, surfeit
overdraft: negative balance, deficit
overdue: late, delayed, belated; unpaid, outstanding
overestimate: overrate, overvalue, overstate
overextend: overstretch, overreach, overcommit
overfill: overload, overstuff, cram
overflow: spill over, run over, flood; brim; excess, surplus
overflowing: brimming, packed, full
overgrown: weedy, untended, wild; oversized
overhang: jut over, project over, hang over; projection, ledge
overhaul: revamp, reform, restructure; service, repair; reorganization
overhead: above, up above; operating cost, expense
overhear: hear, catch
overheat: get too hot
overjoy: delight, thrill
overland: by land, cross-country
overlap: coincide, intersect; intersection, common ground, duplication
overlay: cover, coat, superimpose; layer, covering
overload: overburden, overwhelm, swamp; excess, glut
overloaded: overburdened, overwhelmed, swamped
overlook: miss, fail to notice, neglect, forget; ignore, disregard, excuse; look out over, face; viewpoint, lookout
overlooked: neglected, ignored, unnoticed
overly: too, excessively, unduly
overnight: during the night, through the night, for the night; suddenly, instantly; sudden, instant
overpay: pay too much
overplay: exaggerate, overstate, overemphasize, overdo
overpopulation: overcrowding
overpower: overwhelm, overcome, subdue
overpowering: overwhelming, intense, very strong
overprice: overvalue, charge too much
overpriced: too expensive, exorbitant
overrate: overestimate, overvalue
overreact: react too strongly, go overboard
override: overrule, overturn, reverse; outweigh, supersede; bypass
overrule: override, overturn, reverse, reject
overrun: invade, overwhelm, infest; exceed, overshoot; overspend
overseas: abroad, internationally; foreign, international
oversee: supervise, manage, direct, run, monitor
overshadow: eclipse, outshine, dwarf; cloud, mar
overshot: missed, passed; exceeded
oversight: supervision, monitoring, scrutiny; mistake, omission, error
oversleep: sleep late, sleep in
overstate: exaggerate, overemphasize, inflate
overstated: exaggerated, inflated, overblown
overstay: outstay
overt: open, obvious, explicit, blatant
overtake: pass, surpass, outstrip; overwhelm, overcome
overthrow: topple, oust, depose; ouster, downfall
overtime: extra hours; extra time
overturn: reverse, overrule, quash; flip, capsize, tip over; topple
overturned: upturned, capsized; reversed
overuse: excessive use, overreliance; overwork, wear out
overvalue: overrate, overestimate, overprice
overview: summary, outline, survey, rundown
overweight: heavy, fat, plump
overwhelm: swamp, overload, flood, inundate; overcome, overpower, stun; defeat, crush, overrun
overwhelming: overpowering, intense, daunting; huge, vast, massive
overwhelmingly: predominantly, mostly; decisively, resoundingly; extremely, overpoweringly
overwrite: replace, write over
owe: be in debt to, be indebted to
owing: due, unpaid, outstanding
owing to: because of, due to, on account of
own: have, possess, hold; personal, individual, private
own up: confess, come clean; admit it
owned: held, possessed
owner: proprietor, holder, possessor, keeper
ownership: possession, title; responsibility
oxen: bullocks, cattle
pace: speed, rate, tempo; step, stride; walk
pacemaker: pacesetter
pack: fill, load, stuff, cram; wrap, box, package; packet, carton; group, band; backpack, bag; crowd; compress
pack up: pack, put away; stop working, break down
package: parcel, packet, box, pack; bundle, set, deal; wrap; present, market
packaging: wrapping, packing, wrappers
packed: crowded, full, crammed, jammed
packet: pack, package, bag, sachet
packing: packaging, padding, wrapping
pact: agreement, deal, treaty, accord
pad: cushion, wad; notepad, notebook; stuff, fill out
padded: cushioned, quilted, stuffed; inflated
padding: cushioning, stuffing; filler
paddle: oar; row; wade, splash
paddock: field, enclosure, pasture
padlock: lock; secure
paediatrician: children's doctor
page: sheet, leaf; web page; call, summon
pagoda: temple
paid: salaried, waged, compensated, remunerated; settled, cleared
pail: bucket
pain: ache, soreness, discomfort, agony; suffering, distress, anguish, grief; nuisance, hassle, bother; hurt, sadden
painful: sore, aching, agonizing; distressing, upsetting, difficult
painfully: agonizingly, excruciatingly; acutely, extremely
painkiller: pain reliever, analgesic
painless: pain-free; easy, effortless, simple
pains: care, trouble, effort
paint: color, coat, decorate; depict, portray, describe, picture; coating, pigment, emulsion
painted: colored, decorated
painter: artist; decorator
painting: picture, artwork, canvas
pair: couple, duo, twosome; set; match, combine, team
pair up: team up, partner, match
pairing: combination, match, partnership
pajama: nightwear, sleepwear
pal: friend, buddy, mate, chum
palace: royal residence, mansion
paladin: knight, champion, defender
palaeontologist: fossil expert, fossil scientist
palate: taste, taste buds
pale: light, faint, soft; white, pallid, ashen
palette: color scheme, range, color range
pallet: platform, skid
palliative: pain-relieving, soothing; stopgap
palm: hand; pocket
palpable: tangible, noticeable, obvious, perceptible
palpitation: flutter, pounding, throbbing
paltry: meager, measly, trifling, tiny
pamper: spoil, indulge, coddle
pamphlet: leaflet, booklet, brochure
pan: skillet, saucepan, pot, tray; criticize, slam; sweep, swing
pancake: crepe, hotcake, griddle cake
pandemic: global epidemic, global outbreak
pane: sheet, panel, windowpane
panel: committee, board, group, jury; sheet, pane, section; console, dashboard
panelling: panels, wainscoting, cladding
pang: twinge, stab, ache
panic: alarm, fear, terror, hysteria; freak out, take fright
panicked: frightened, terrified, frantic, panic-stricken
panorama: view, vista; overview, survey
panoramic: sweeping, wide, expansive
pant: gasp, puff, breathe heavily
pantheon: gods, deities; hall of fame, canon
pantry: larder, food cupboard, storeroom
pants: trousers, slacks; underpants, underwear
paper: article, essay, study, report; newspaper, daily; document, record; exam, test
paperback: softcover, softback
papers: documents, documentation, identification
paperwork: documents, forms, documentation; admin
par: average, standard, norm; level, equal footing
parachute: chute; airdrop, skydive
parade: procession, march; display, show off, flaunt; strut
paradigm: model, framework, pattern
paradise: heaven, utopia, haven; bliss
paradox: contradiction, puzzle, anomaly
paradoxical: contradictory, self-contradictory, counterintuitive
paragraph: passage, section; clause
paralegal: legal assistant
parallel: similarity, comparison, equivalent; similar, corresponding; simultaneous; mirror, match
parallelism: similarity, correspondence; concurrency
paralyse: immobilize, disable, incapacitate; bring to a standstill, freeze
paralyze: immobilize, disable, incapacitate; freeze, halt
paramedic: medic, ambulance worker
parameter: variable, setting, factor; limit, boundary, constraint
paramount: most important, supreme, foremost, vital
paranoia: suspicion, mistrust, irrational fear
parasite: freeloader, sponger, leech
parcel: package, packet, bundle; plot, lot, tract; wrap, pack
parch: dry, dry out, scorch
parchment: vellum, scroll; baking paper
pardon: forgive, excuse; forgiveness, amnesty, clemency
pare: trim, cut, reduce; peel
parent: mother or father, guardian; raise, bring up
parenthood: parenting, being a parent
parish: district, community; congregation
parishioner: churchgoer, congregant, church member
parity: equality, equivalence, equal footing
park: garden, green space, grounds; reserve, preserve; leave, pull up, station; stadium, ballpark
parka: anorak, coat, jacket
parked: stationary
parliament: legislature, assembly
parliamentary: legislative
parole: conditional release, early release
parrot: repeat, echo, mimic
parse: analyze, interpret, break down
parser: syntax analyzer
part: portion, piece, section, segment; component, element, aspect; role, character; area, region; involvement, share; episode, instalment, chapter; separate, divide, split
partake: take part, participate, share; consume
partial: incomplete, limited; biased, one-sided
partiality: bias, favoritism, prejudice; fondness, liking
partially: partly, in part, somewhat
participant: attendee, member, contributor; contestant, competitor, entrant; subject, volunteer
participate: take part, join in, engage, get involved
participation: involvement, engagement, contribution
participatory: interactive, collaborative, hands-on
particle: speck, bit, grain, fragment
particular: specific, certain, given, individual; special, exceptional; fussy, picky, choosy; detail, fact
particularly: especially, notably, specifically, in particular; very, exceptionally, unusually
particulate: particle
partisan: biased, one-sided, factional; supporter, follower; guerrilla
partition: divider, screen; division, separation; divide, split
partly: in part, somewhat, to some extent
partner: associate, collaborator, colleague, ally; spouse, significant other, companion; team up, collaborate, join forces
partnership: collaboration, alliance, cooperation, association; firm
party: celebration, gathering, get-together, reception; group, team, band; faction, bloc; side, participant; celebrate, have fun
pass: go by, go past, overtake; hand, give; elapse; approve, adopt, enact; succeed in, get through; move, go, travel; spend; exceed, surpass; end, fade; permit, ticket; gap, route
pass away: die
pass on: relay, convey, hand on, transmit; decline; turn down
pass out: faint, black out; distribute, hand out; lose consciousness
pass up: decline, turn down, forgo, miss
passable: acceptable, adequate, tolerable; navigable, open
passage: corridor, hallway; excerpt, extract, section; journey; passing, approval
passageway: corridor, passage, hallway, walkway
passe: outdated, old-fashioned, dated, unfashionable
passenger: traveler, rider, commuter
passing: brief, fleeting, momentary, casual; death; passage
passion: enthusiasm, love, zeal, fervor; emotion, intensity; desire
passionate: enthusiastic, ardent, fervent; intense, impassioned
passive: inactive, submissive, unresisting, compliant
passport: travel document; key, ticket, gateway
password: passcode, passphrase, access code
past: previous, last, former, earlier, prior; history, background; beyond, by; after; over, finished
pasta: noodles
paste: stick, glue; insert; puree, spread; adhesive
pastel: pale, soft, muted
pastime: hobby, activity, recreation, pursuit
pastor: minister, preacher, clergyman
pastry: dough, crust; baked good
pasture: meadow, field, grazing land
pat: tap, stroke, dab; glib
patch: area, spot, piece; plot, bed; mend, repair, fix; update; period, spell, stretch
patch up: mend, repair, fix; settle, resolve
patchwork: mixture, mosaic, hodgepodge, jumble
patchy: uneven, inconsistent, spotty, incomplete
patent: exclusive right; obvious, clear, blatant
paternity: fatherhood
path: trail, track, footpath, walkway; route, course, way, road; trajectory, direction
pathetic: pitiful, sad, wretched; feeble, useless, woeful
pathogen: germ, infectious agent, microbe
pathway: path, route, track, walkway
patience: tolerance, forbearance, restraint; perseverance, persistence
patient: tolerant, understanding, calm, uncomplaining; sufferer, case, sick person
patiently: calmly, without complaint, tolerantly
patio: terrace, courtyard
patriarchal: male-dominated
patriarchy: male dominance, male rule
patriotic: loyal, nationalistic
patriotism: national pride, love of country
patrol: guard, police, monitor; watch, rounds
patron: customer, client; sponsor, supporter, benefactor
patronize: talk down to, condescend to; frequent, visit; support, sponsor
patter: tap, drum; chatter, spiel
pattern: trend, tendency, routine; design, motif, print; structure, arrangement, sequence; model, template, guide
patty: burger, cake
pause: stop, halt, hesitate, wait; break, interruption, lull, silence; suspend, put on hold
pave: surface, cover
paved: surfaced
pavement: sidewalk, footpath; road surface
pavilion: tent, marquee, gazebo; hall; clubhouse
paving: pavement, flagstones
paw: foot; scrape, grope
pawn: puppet, tool; hock, pledge
pawnbroker: moneylender, pawnshop owner
pay: settle, cover, clear; spend, hand over, give; compensate, reimburse, reward; wage, salary, earnings, income; yield, return; be worthwhile; suffer
pay attention: listen, concentrate, focus, take notice
pay back: repay, reimburse, refund; get even with
pay for: cover, fund, finance; suffer for
pay off: repay, settle, clear; succeed, work, bear fruit; bribe
payable: due, owed, owing
paycheck: pay, wages, salary
payee: recipient, beneficiary
paying: profitable, remunerative, fee-paying
payment: fee, installment, remittance, settlement; pay, compensation, remuneration; transaction
payoff: reward, return, benefit; bribe, payment
payroll: wage bill; staff, workforce
payslip: pay stub, wage slip
peace: calm, quiet, tranquility, serenity; harmony, order; truce, ceasefire
peaceful: calm, quiet, tranquil, serene; nonviolent
peacefully: calmly, quietly, serenely; nonviolently, amicably
peak: height, high point, pinnacle, climax; summit, top, mountain; maximum, highest, busiest; top out, crest, culminate
peal: ring, chime, toll; burst, roar, clap
peanut: groundnut
peanuts: groundnuts; a pittance, next to nothing
pearl: gem, jewel; bead
peasant: farmer, farmhand, smallholder
peat: turf
pebble: stone, small stone
peck: jab, nip; nibble, pick; kiss
peculiar: strange, odd, unusual, weird; unique, specific
pedal: cycle, ride; foot lever
peddle: sell, hawk; spread, promote, push
peddler: hawker, vendor, seller, dealer
pedestal: base, stand, plinth
pedestrian: walker, person on foot; dull, ordinary, mundane
pediatric: children's, childhood
peek: peep, glance, look; glimpse
peel: skin, pare, strip; rind, zest; flake
peeling: flaking
peer: equal, colleague, contemporary; look, squint, gaze; noble
peg: pin, hook; fix, tie, link; identify, label
pellet: ball, bead, granule
pelt: bombard, shower, pepper; hide, skin, fur; pour; dash
pen: ballpoint; write, compose; enclosure, cage; confine
penal: correctional, punitive, disciplinary
penalise: punish, discipline; disadvantage
penalize: punish, discipline, sanction; disadvantage
penalty: punishment, sanction, sentence; fine, charge, fee; disadvantage, cost; spot kick
penchant: liking, fondness, taste, tendency
pencil: write, sketch
pendant: medallion, necklace
pending: unresolved, outstanding, undecided; imminent, upcoming; awaiting, until
penetrate: pierce, enter, pass through; infiltrate, permeate
penetration: entry, infiltration, piercing; reach, uptake; insight
penicillin: antibiotic
peninsula: headland, cape
penitentiary: prison, jail
penniless: broke, destitute, poor, impoverished
penny: cent
pension: retirement income, retirement benefit, annuity
pensioner: retiree, senior citizen, senior
pensive: thoughtful, reflective, contemplative, wistful
penthouse: top-floor apartment
people: individuals, persons, folks; humans, human beings; citizens, public, residents, population; nation, community, tribe
peoples: nations, ethnic groups, populations
pepper: capsicum; sprinkle, dot; bombard
peppery: spicy, hot, pungent; irritable, fiery
per: for each, for every; according to
per year: a year, annually, each year
perceive: see, view, regard; notice, sense, detect
perceived: apparent, supposed, seeming
percentage: proportion, share, portion, rate
perceptible: noticeable, detectable, discernible, visible
perception: view, impression, understanding; awareness, insight
perch: sit, rest, balance; roost
perennial: constant, enduring, recurring, perpetual, lasting
perfect: ideal, excellent, just right; flawless, faultless, impeccable; exact, precise; complete, total, absolute; refine, polish, hone, master
perfection: flawlessness, excellence; refinement
perfectly: flawlessly, ideally, impeccably, exactly; completely, entirely, totally, quite
perform: carry out, do, conduct, execute, complete; play, present, stage, act, appear; work, function, operate, fare
performance: results, showing, achievement, record; efficiency, effectiveness, functioning; show, production, presentation, concert; portrayal, rendition, acting; execution
performer: entertainer, artist, player, actor
perfume: fragrance, scent, aroma
perhaps: maybe, possibly
peril: danger, risk, jeopardy, hazard
perilous: dangerous, hazardous, risky
perimeter: boundary, edge, border, circumference
period: time, span, interval, stretch; era, age, phase; class, lesson; full stop; menstruation
periodic: regular, recurring, occasional, intermittent
periodical: magazine, journal, publication
periodically: regularly, occasionally, from time to time, at intervals
peripheral: marginal, secondary, minor; outer; accessory, device
periphery: edge, fringe, margin, outskirts
perish: die, be killed; decay, rot
perk: benefit, bonus, advantage, extra
permafrost: frozen ground
permanent: lasting, enduring, irreversible; constant, fixed
permanently: forever, for good, indefinitely; constantly, always
permeate: pervade, fill, spread through; penetrate, seep through
permissible: allowed, permitted, acceptable, allowable
permission: consent, authorization, approval, clearance, go-ahead
permit: allow, let, authorize, enable; license, pass, authorization
perpetrate: commit, carry out
perpetrator: offender, culprit, wrongdoer
perpetual: constant, endless, continual, permanent, everlasting
perpetually: constantly, always, continually, forever
perpetuate: maintain, sustain, prolong, keep alive
perplex: puzzle, baffle, confuse, bewilder
perplexed: puzzled, confused, baffled, bewildered
persecute: oppress, victimize, mistreat, harass
persecution: oppression, mistreatment, victimization, harassment
perseverance: persistence, determination, tenacity
persevere: persist, keep going, carry on, press on
persist: continue, last, linger, remain; persevere, carry on, keep going
persistence: perseverance, determination, tenacity; continuation
persistent: constant, lasting, continual, chronic; determined, tenacious, dogged
person: individual, human, human being
persona: image, character, identity, role
personal: private, intimate, confidential; individual, own, particular; direct, firsthand; subjective
personality: character, nature, temperament; celebrity, figure; charisma
personalize: customize, tailor, individualize
personalized: customized, tailored, individualized, custom
personally: in person, directly, individually; for my part
personification: embodiment, epitome, incarnation
personify: embody, epitomize, exemplify, represent
personnel: staff, employees, workers, workforce
perspective: viewpoint, point of view, standpoint, outlook, angle; proportion, context
perspiration: sweat, sweating
persuade: convince, coax, induce, win over, sway
persuasion: convincing, coaxing, urging; belief, conviction
persuasive: convincing, compelling, cogent
pertain: relate, apply, refer
pertinent: relevant, applicable, appropriate
perturbation: disturbance, disruption; anxiety, agitation
pervade: permeate, fill, spread through, suffuse
pervasive: widespread, prevalent, ubiquitous, omnipresent
perverse: contrary, unreasonable, illogical; twisted, warped
pervert: distort, corrupt, twist, subvert; deviant
pessimist: defeatist, doomsayer, cynic
pessimistic: gloomy, negative, bleak, downbeat
pest: nuisance, annoyance; vermin, bug
pester: bother, nag, badger, harass
pesticide: insecticide, pest killer
pet: animal, companion animal; stroke, pat, caress; favorite, cherished
petite: small, dainty, slight
petition: appeal, request, plea; ask, urge, call on
petrify: terrify, horrify, paralyze; fossilize
petrol: gasoline, gas, fuel
petroleum: oil, crude oil
petting: stroking, caressing
petty: trivial, minor, insignificant; small-minded, spiteful
phantom: ghost, specter, apparition; imaginary, illusory
pharaoh: egyptian king, ruler
pharmaceutical: drug, medicine, medication; medicinal
pharmacist: chemist, druggist
pharmacological: drug-based, medicinal, pharmaceutical
pharmacy: drugstore, chemist, dispensary
phase: stage, period, step, part
phase out: discontinue, withdraw, wind down
phenomenal: extraordinary, remarkable, amazing, exceptional
phenomenon: occurrence, event, trend; sensation, marvel
philanthropic: charitable, humanitarian, benevolent
philosopher: thinker
philosophical: theoretical, abstract; stoical, resigned, calm
philosophy: outlook, approach, belief system, thinking, ideology
phobia: fear, dread, aversion
phone: telephone, mobile, cellphone, handset; call, ring
phony: fake, false, bogus, insincere; fraud, impostor
photo: picture, photograph, image, shot, snapshot
photograph: photo, picture, image, shot, snapshot; shoot, capture, snap
photographic: pictorial; exact, lifelike
photography: picture-taking, camerawork
phrase: expression, saying, term; word, express, put
physical: bodily, corporeal; material, tangible, concrete; manual; rough, violent; checkup, medical
physically: bodily; in person
physician: doctor, medical doctor, clinician
physiological: physical, bodily, biological
physiotherapist: physical therapist, physio
physiotherapy: physical therapy, physio
physique: build, body, figure, frame
pianist: piano player
piazza: square, plaza
pic: picture, photo, image, snapshot
pick: choose, select, opt for; choice, selection; gather, harvest, pluck, collect; best, favorite; start, provoke
pick on: bully, tease, harass
pick out: choose, select; spot, identify; recognize
pick up: lift, raise; collect, fetch; learn, acquire; improve, increase; detect; buy, get
picker: harvester, gatherer; selector
pickle: preserve; gherkin; predicament, mess
pickpocket: thief
pickup: collection; truck; improvement, recovery, upturn
picky: fussy, choosy, particular, selective
picnic: outdoor meal
picture: image, photo, photograph, snapshot; painting, drawing, illustration, portrait; imagine, visualize, envision; idea, impression, view; situation, outlook; film, movie; show, depict
picturesque: scenic, charming, pretty, quaint
pie: tart, pastry
piece: bit, part, portion, section, fragment; slice, chunk, scrap; item, component; article, story, essay; work, composition, creation
pied: piebald, two-colored
pier: jetty, wharf, dock, quay; pillar
pierce: puncture, penetrate, prick, stab, perforate
piercing: shrill, high-pitched; penetrating, sharp, intense
piety: devotion, devoutness, godliness, reverence
pig: hog, swine; glutton
pigment: color, coloring, dye, colorant
pile: heap, stack, mound; lot, mountain, load; crowd, cram
pile up: accumulate, build up, mount up; stack, heap; mount
piles: lots, heaps, loads; hemorrhoids
pilgrim: traveller, worshipper
pilgrimage: religious journey, journey, trek
pill: tablet, capsule
pillar: column, post, support; mainstay, cornerstone
pillow: cushion
pilot: aviator, flier, captain; fly, steer, guide, navigate; trial, test, experimental; try out
pimple: spot, zit, blemish
pin: fasten, attach, fix; hold down; tack, peg; badge, brooch
pin down: identify, pinpoint, determine; trap
pinch: squeeze, nip; dash, bit, touch; steal
pine: long, yearn, ache
ping: ding, chime; message, contact; notification, alert
pink: rosy, rose, flushed
pinnacle: peak, height, summit, high point
pinning: fastening, attaching; holding down, trapping
pinpoint: identify, locate, determine, pin down; precise, exact
pint: beer, drink
pioneer: trailblazer, innovator; settler; develop, introduce, spearhead
pious: devout, religious, godly; sanctimonious, self-righteous
pipe: tube, conduit, duct, pipeline; channel, carry, convey
pipeline: pipe, conduit; channel
pique: arouse, spark, stir; irritate, annoy; resentment, annoyance
piracy: illegal copying, bootlegging, copyright infringement; hijacking
pirate: buccaneer, raider; bootleg, copy illegally
piste: ski run, slope, trail
pistol: handgun, gun
pit: hole, crater; mine, quarry; stone
pitch: throw, toss, hurl, fling; proposal, presentation, sales talk; propose, present, promote; field, ground; tone, frequency; level, intensity; put up, set up, erect; slope, angle; lurch, plunge; tar
pitch in: help, contribute, lend a hand
pitched: sloping, slanted
pitcher: jug
pitfall: hazard, danger, trap, risk
pitiful: pathetic, sad, wretched; meager, paltry, woeful
pity: sympathy, compassion; shame; feel sorry for
pivot: turn, swivel, rotate; shift, switch; axis, hinge
pivotal: crucial, key, central, critical, decisive
pixel: dot, picture element
pizzeria: pizza restaurant, pizza place, pizza parlor
placard: sign, poster, banner
placate: appease, pacify, calm, soothe, mollify
place: location, spot, site, area; put, set, lay, position; home, house; seat, space; rank, standing; role, status
placebo: dummy pill, sugar pill, dummy treatment
placed: positioned, situated, located
placeholder: stand-in, filler, temporary substitute
placement: positioning, position, location; internship, posting, assignment
placenta: afterbirth
plagiarism: copying, literary theft
plagiarize: copy, steal, lift
plague: trouble, afflict, torment, beset; epidemic, pestilence; infestation
plaid: tartan, checked, checkered
plain: simple, basic, ordinary, unadorned; clear, obvious, evident; frank, direct, blunt; grassland, prairie, flatland; unattractive; simply, downright
plainly: clearly, obviously, evidently; simply; frankly, bluntly
plaintiff: claimant, complainant
plan: strategy, scheme, proposal, program; intend, aim, mean; organize, arrange, prepare; intention, idea; design, blueprint, layout
planar: flat, two-dimensional
plane: aircraft, airplane, jet; level, surface; smooth, shave
planet: world, earth, globe
planetary: global, worldwide
plank: board, slat; element, pillar
planned: intended, scheduled, proposed, arranged; deliberate, intentional
planner: organizer, coordinator; diary, calendar
planning: preparation, organization, arrangement, forethought
plant: factory, facility, works; sow, seed; place, put, set; vegetation, flora; hide, conceal; machinery, equipment
plantation: estate, farm; grove
planted: sown; placed
planter: pot, flowerpot, container; plantation owner, grower
plaque: plate, tablet, sign; deposit, buildup
plaster: bandage, dressing; stucco; cover, coat, smear
plasterboard: drywall, wallboard
plastic: synthetic, artificial; malleable, pliable, flexible; polymer
plate: dish, platter; serving, helping; sheet, panel, slab; plaque, sign; coat, cover
plateau: tableland, highland; level off, stabilize, flatten
platelet: thrombocyte
platform: stage, podium, dais; system, service; forum, outlet; program, manifesto, agenda
platter: plate, dish, tray
plausible: believable, credible, reasonable, likely
play: take part in, compete in, participate in; have fun, amuse oneself; perform; portray, act as; face, take on, compete against; put on; drama, show, production; recreation, fun, amusement; move, maneuver; slack, give
play a role: play a part, contribute, be involved
play down: downplay, minimize, understate
play out: unfold, develop, happen
play up: emphasize, highlight, exaggerate; misbehave, malfunction
playback: replay
player: competitor, contestant, participant, athlete; musician, performer; actor
playful: lighthearted, mischievous, lively, frisky
playground: play area, schoolyard
playhouse: theater
playlist: track list, mix
playoff: decider, tiebreaker; postseason
playroom: game room, rec room
plaything: toy
playwright: dramatist, writer
plaza: square, piazza; shopping center, mall
plea: appeal, request, entreaty
plead: beg, appeal, implore; claim, argue
pleasant: nice, enjoyable, agreeable, lovely; friendly, likable
pleasantly: agreeably, nicely, enjoyably; politely, amiably
please: kindly; satisfy, delight, gratify; like, wish, want
pleased: happy, glad, delighted, satisfied
pleasure: enjoyment, delight, joy, satisfaction
pledge: promise, vow, commit, swear; commitment, oath, undertaking; donation, contribution; security, collateral
pledged: promised, committed
plentiful: abundant, ample, copious
plenty: lots, a lot, a great deal, enough; abundance, prosperity
plenty of: lots of, a lot of, ample
plethora: abundance, wealth, multitude; excess, glut
pliable: flexible, supple, bendable; impressionable, compliant
plight: predicament, situation, difficulty, trouble
plot: storyline, story, narrative; conspiracy, scheme, plan; conspire; lot, patch, parcel; chart, map, graph
plotted: planned; mapped, charted
plough: till, cultivate; push, plunge, crash
plow: till, cultivate; crash, smash; push, plod
pluck: pick, pull, snatch; strum; courage, nerve
plug: stopper, bung; connector; block, seal, fill; promote, publicize
plugged: blocked, clogged
plum: prized, choice, desirable
plumage: feathers
plumb: explore, probe, fathom; exactly
plumbing: pipes, pipework, piping
plume: cloud, column, trail; feather
plummet: plunge, drop, fall, tumble, nosedive
plunder: loot, pillage, ransack, rob; spoils, booty
plunge: plummet, drop, fall, tumble; dive, jump; thrust, immerse
plunger: piston
pluralism: diversity, multiplicity
plus: and, as well as, along with; also, besides, in addition; advantage, benefit, bonus
plush: luxurious, lavish, opulent; soft, velvety
poach: lure away, steal; hunt illegally; simmer
poacher: illegal hunter
pocket: pouch, compartment; patch, area, cluster; take, keep, steal; small, compact, miniature
pod: shell, husk; capsule; group
podcast: show, program, audio show
podium: platform, stage, rostrum, lectern
poem: verse, rhyme
poet: writer, bard
poetic: lyrical, expressive, evocative
poetry: verse, poems
poignant: moving, touching, affecting, bittersweet
point: argument, idea, remark; purpose, aim, use; moment, stage, time; place, spot, location; detail, item, issue; feature, quality; tip, end; gesture, indicate; direct; dot, mark
point of view: perspective, viewpoint, opinion, standpoint
point out: note, mention, observe; indicate, show; identify
pointed: sharp, tapered; cutting, barbed, direct
pointer: tip, hint, suggestion; indicator, cursor, arrow
pointless: futile, useless, senseless, meaningless
poise: composure, self-assurance, grace; balance
poised: ready, set, prepared; composed, self-assured
poison: toxin, venom; contaminate, pollute; taint, sour
poisonous: toxic, venomous, noxious; malicious, spiteful
poke: prod, jab, nudge; stick, protrude
polar: opposite, opposing
polarity: opposition, contrast, duality
polarize: divide, split
pole: post, rod, stick, staff, mast; extreme
polenta: cornmeal
police: law enforcement, officers, cops, authorities; monitor, patrol, regulate, enforce
policeman: police officer, officer, cop
policy: strategy, approach, plan, course of action; rule, guideline, practice
policy-making: policy development, decision-making
policyholder: insured person, insured
polio: poliomyelitis
polish: shine, buff; refine, perfect; gloss; refinement
polished: shiny, glossy, gleaming; refined, sophisticated, accomplished
polite: courteous, respectful, well-mannered, civil
politely: courteously, respectfully, civilly, graciously
politeness: courtesy, good manners, civility
political: governmental, civic; partisan, ideological
politician: political figure, lawmaker, elected official
politics: public affairs, government; political views
poll: survey, opinion survey; vote, election, ballot; question, canvass
pollinate: fertilize
polls: election, ballot box; surveys
pollutant: contaminant, impurity
pollute: contaminate, foul, taint, poison
polluted: contaminated, dirty, tainted
polluter: emitter
pollution: contamination, pollutants
pomp: ceremony, pageantry, splendor, grandeur
pond: pool, small lake
ponder: consider, think about, contemplate, reflect on, mull over
pony: small horse, horse
pool: swimming pool; pond, puddle; supply, reserve, group; fund, kitty; combine, merge, share; collect, gather
poor: impoverished, needy, penniless, low-income; bad, inferior, inadequate, weak; unfortunate, unlucky
poorly: badly, inadequately; ill, unwell, sick
pop: burst, explode; bang, crack; put, slip; popular; soda
pop-up: temporary
popping: crackling, snapping
populace: population, people, public
popular: well-liked, in demand, favorite, fashionable; common, widespread, prevalent; mainstream, public, general
popularity: appeal, acclaim, favor, fame
popularize: make popular, spread, promote
populate: inhabit, occupy, settle; fill, fill in
population: inhabitants, residents, people, populace; community, group
porcelain: china, ceramic
porch: veranda, stoop, entryway
porcine: pig, piglike, swine
pore: opening, hole
port: harbour, dock, seaport; socket, connector; transfer, convert
portable: mobile, movable, transportable
portal: gateway, entrance, doorway; website
porter: bellhop, carrier; doorman, doorkeeper
portfolio: collection, range; holdings, investments; folder
portion: part, share, section, segment, piece; serving, helping; divide, split
portrait: picture, painting, likeness; portrayal, depiction
portray: depict, show, present, describe; play
portrayal: depiction, representation, description; performance
pose: present, create, constitute, represent; ask, raise, put; model, sit; posture, position, stance; masquerade; act, pretense
pose as: impersonate, pretend to be, masquerade as
posed: staged
posit: propose, suggest, postulate, assume
position: location, place, spot; job, post, role; stance, view, opinion; situation, circumstances; posture, pose; rank, standing, status; put, set, locate
positioning: placement, position, location
positive: favorable, good, beneficial, constructive; optimistic, upbeat, hopeful; certain, sure, confident; definite, conclusive; affirmative
positively: favorably, optimistically; definitely, absolutely, downright
positivity: optimism, hopefulness, positive attitude
possess: have, own, hold; seize, take over, control
possessed: bewitched, crazed, obsessed
possession: ownership, control; belongings, property, asset
possibility: chance, likelihood, prospect, risk; option, alternative, choice; opportunity, potential
possible: feasible, achievable, doable, viable; potential, prospective; conceivable, plausible, imaginable
possibly: perhaps, maybe, potentially; conceivably
post: job, position, role; mail, letters; send, dispatch; publish, upload, share; message, entry, article; pole, stake, pillar; put up, display; station, assign
post-mortem: autopsy; review, analysis, debrief
postage: shipping, mailing cost
postal: mail, mailing
postcard: card
postcode: zip code, postal code
posted: informed, updated; displayed
poster: notice, placard, sign, print
posterior: rear, back, hind; backside, bottom, buttocks
posting: post, message, listing; assignment, placement
postman: mail carrier, mailman, postal worker
postoperative: post-surgical, post-op
postpone: delay, put off, defer, push back, reschedule
postponement: delay, deferral, deferment, adjournment
posture: stance, position, pose, bearing; attitude
pot: pan, saucepan; container, jar, vessel; planter; fund, pool, kitty; marijuana, cannabis
potato: spud
potency: strength, power, effectiveness
potent: powerful, strong, effective
potential: possible, prospective, likely, would-be; promise, capacity, capability, ability; possibility, chance, scope
potentially: possibly, conceivably, perhaps
pothole: hole, rut
potion: brew, elixir, concoction
potter: ceramicist; putter, tinker
pottery: ceramics, earthenware
potty: toilet; crazy
pouch: bag, sack, pocket, packet
poultry: fowl
pounce: leap, spring, jump, swoop
pound: beat, hammer, bang, batter; throb, thump, race; crush, grind; quid; shelter
pounding: beating, battering; throbbing, thumping
pour: tip, empty, decant; flow, stream, gush; serve; rain heavily, pelt down; flood, swarm
pouring: torrential, driving
poverty: deprivation, hardship, destitution, need; lack, scarcity
powder: dust; pulverize, grind
power: control, authority, influence; strength, force, might; electricity, energy; ability, capacity, capability; right; drive, run, fuel
powerful: strong, mighty, forceful; influential, dominant; effective, potent, capable; compelling, moving, persuasive, intense
powerfully: strongly, forcefully, intensely
powerless: helpless, unable, weak, defenseless
practical: realistic, sensible, pragmatic, down-to-earth; useful, functional, handy; feasible, workable, viable; hands-on, applied
practicality: usefulness, functionality; feasibility, viability; pragmatism, common sense
practically: almost, nearly, virtually; realistically, sensibly
practice: training, rehearsal, exercise; custom, habit, routine; method, procedure; rehearse, train, work on; follow, observe, apply; business, firm; reality
practiced: skilled, experienced, expert
practise: rehearse, train, work on; follow, observe, apply
practised: skilled, experienced, expert
practitioner: professional, specialist; doctor, clinician
pragmatic: practical, realistic, sensible
prairie: grassland, plain
praise: commend, applaud, compliment, hail; acclaim, approval, admiration, compliments; worship, glorify
pram: baby carriage, stroller, buggy
prank: practical joke, trick, joke, stunt
prawn: shrimp
pray: say a prayer, worship; hope, wish; beg
prayer: invocation, devotion; plea, wish, hope
pre-existing: existing, prior, previous, earlier
preach: give a sermon; advocate, teach; lecture, moralize
preacher: minister, pastor, evangelist
precarious: unstable, insecure, uncertain, risky, shaky
precaution: safeguard, safety measure, preventive measure
precautionary: preventive, protective, safety
precede: come before, predate, lead up to, go before
precedence: priority, primacy
precedent: example, model, previous case, standard
preceding: previous, prior, earlier, foregoing
precinct: district, area, zone; police station
precious: valuable, priceless; cherished, treasured, dear
precipitate: trigger, cause, bring about, hasten; hasty, rash; deposit
precipitation: rainfall, rain
precise: exact, accurate, specific; careful, meticulous
precisely: exactly, just; accurately, carefully
precision: accuracy, exactness
preconceive: presuppose, prejudge, assume
preconception: assumption, prejudice, bias, preconceived idea
precursor: forerunner, predecessor; prelude
predator: hunter, carnivore; exploiter
predatory: exploitative, rapacious, greedy; carnivorous, hunting
predecessor: forerunner, precursor; ancestor
predetermine: preordain, prearrange, decide in advance
predetermined: preset, prearranged, fixed; predestined
predicament: plight, dilemma, difficulty, quandary
predicate: base, found, ground
predict: forecast, foresee, anticipate, project, foretell
predictable: foreseeable, expected, unsurprising; consistent
predictably: unsurprisingly, as expected, inevitably; consistently, reliably
prediction: forecast, projection, prophecy
predictive: forecasting, prognostic, indicative
predictor: indicator, sign, signal
predisposition: tendency, susceptibility, inclination, propensity
predominant: main, dominant, prevailing, chief
predominantly: mainly, mostly, largely, primarily
prefect: monitor; governor, administrator
prefecture: district, region, province
prefer: favour, like better, choose, opt for
preferable: better, more desirable, more suitable
preferably: ideally, if possible
preference: liking, taste, inclination, fondness; choice, favorite; priority, precedence
preferred: favored, favorite, chosen, desired
pregnancy: gestation
pregnant: expecting, expectant; meaningful, loaded
prehistoric: ancient, primeval, primitive
prejudice: bias, discrimination, bigotry, intolerance; influence; harm
prejudicial: harmful, damaging, detrimental; biased, discriminatory
preliminary: initial, early, introductory, provisional; qualifier
premature: early, untimely; hasty, rash; preterm
prematurely: early, too soon, too early; hastily
premier: leading, top, foremost; prime minister, head of government
premiere: debut, opening, first showing; open
premise: assumption, idea, basis, proposition
premises: property, building, site, grounds
premium: high-end, top-quality, superior, luxury; payment, fee; surcharge, extra charge
prenatal: antenatal
preoccupy: absorb, consume, obsess, concern
prep: prepare, get ready; preparation
prepaid: paid in advance
preparation: planning, groundwork, arrangement; training; mixture
prepare: get ready, plan, gear up; ready, arrange, set up, organize; make, cook, fix; draft, draw up, put together; train, equip; brace
prepared: ready, set, equipped; willing
preparedness: readiness, preparation
prerequisite: requirement, precondition, necessity; required, necessary
preschool: nursery school, nursery, pre-kindergarten
prescribe: order, recommend; specify, stipulate, dictate
prescribed: specified, set, stipulated, required
prescription: medication, medicine; recommendation, formula
prescriptive: rigid, dictatorial, normative
presence: existence, occurrence; attendance, company; charisma, bearing, aura
present: show, display, offer, submit; current, existing; give, award, hand over; pose, create; introduce, host; here, in attendance, on hand; gift; now, today
present-day: modern, current, contemporary
presentation: talk, speech, demonstration; display, appearance, layout; awarding
presentational: stylistic, cosmetic
presenter: host, anchor, announcer; speaker
presently: currently, now, at present; soon, shortly
preservation: conservation, protection, maintenance, safeguarding
preservative: additive, preserving agent
preserve: protect, conserve, maintain, keep, safeguard; cure, pickle; reserve, sanctuary; jam; domain
preserved: conserved, protected, maintained; cured, pickled
preset: predetermined, predefined, fixed; setting
preside: officiate, be in charge, take the chair
presidency: administration, term of office; leadership
president: head of state, leader; head, chair, chief
presidential: executive; statesmanlike
press: push, squeeze, hold down; media, newspapers, journalists; urge, pressure; iron; crush, flatten; publisher; crowd
press on: continue, carry on, persevere; keep going
pressed: ironed; squeezed; pushed, short
pressing: urgent, critical, immediate
pressure: stress, strain, tension; force, weight; coercion, influence, persuasion; push, press, coerce
pressurize: pressure, push, press, coerce
prestige: status, standing, reputation, renown
prestigious: respected, distinguished, renowned, esteemed
presumably: probably, most likely, no doubt
presume: assume, suppose, believe; dare, venture
pretend: make believe, act, feign, fake; imaginary
pretense: show, act, facade, sham; pretext, guise; claim
pretentious: pompous, affected, showy, self-important
pretext: excuse, pretense, cover
pretty: fairly, quite, rather, reasonably; attractive, lovely, beautiful, cute
prevail: win, triumph, succeed; predominate, persist
prevailing: dominant, prevalent, current, predominant
prevalence: frequency, commonness, pervasiveness
prevalent: common, widespread, frequent, pervasive
prevent: stop, keep, block, hinder; avoid, avert, head off
preventable: avoidable
preventative: precautionary, protective, prophylactic
prevention: avoidance, deterrence
preventive: precautionary, protective, preemptive
preview: sneak peek, advance look, foretaste, trailer
previous: prior, earlier, preceding, last, former, past
previously: earlier, before, formerly, in the past, once
prey: quarry, victim, target; feed
price: cost, charge, fee, rate; penalty, consequence, toll; value, cost out
priceless: invaluable, precious, irreplaceable; hilarious
pricey: expensive, costly, dear
pricing: prices, rates
pride: satisfaction, pleasure; self-respect, dignity; arrogance, vanity
priest: clergyman, cleric, minister
prim: proper, prudish, formal, straitlaced
primacy: supremacy, dominance, priority, preeminence
primal: primitive, basic, instinctive, primeval
primarily: mainly, mostly, chiefly, principally, largely
primary: main, chief, principal, prime, key; first, initial, original; basic, elementary, fundamental
prime: main, chief, primary; top, first-class; peak, heyday; prepare
primer: introduction, guide; undercoat, base coat
primitive: basic, crude, rudimentary; early, ancient
prince: royal, ruler
principal: main, chief, primary; head teacher, head; capital
principle: rule, concept, idea, tenet, law; value, standard, belief, ethic; integrity, morality
principled: ethical, moral, honorable, upright
print: publish, issue, run; print out, run off; type, text, lettering; copy, reproduction; impression, mark; pattern, design; stamp, imprint
printable: print-ready; publishable
printer: printing machine; print shop, printing company
printing: print run, impression
prior: previous, earlier, preceding, former; advance
prior to: before, ahead of
prioritize: put first, focus on, emphasize, favour; rank, order
priority: main concern, focus, prime concern; precedence, preference
prise: pry, lever, force
prism: lens, perspective
prison: jail, penitentiary, correctional facility; imprisonment, custody, incarceration
prisoner: inmate, convict, captive, detainee
privacy: confidentiality, secrecy; seclusion, solitude
private: personal, confidential, secret; secluded, quiet, intimate; exclusive; independent, non-state; reserved, discreet
privately: in private, confidentially, secretly; inwardly; independently
privatisation: denationalisation, sell-off
privilege: right, advantage, benefit; honor; favor
privileged: advantaged, wealthy; honored, fortunate; confidential
prize: award, reward, trophy, honor; winnings, jackpot; value, treasure, cherish
pro: professional, expert; advantage, benefit, plus
proactive: forward-looking, enterprising, active; preventive
probabilistic: stochastic, statistical
probability: likelihood, chance, odds
probable: likely, expected, plausible
probably: likely, most likely, presumably, in all likelihood
probation: trial period; supervision
probationary: trial, provisional
probe: investigation, inquiry; investigate, examine, explore; prod
problem: issue, difficulty, trouble, challenge, complication; fault, defect, flaw; question, puzzle, exercise
problematic: troublesome, difficult, tricky, questionable
procedural: administrative, technical
procedure: process, method, routine, protocol, practice; operation, surgery, treatment
proceed: continue, go ahead, carry on; move, advance, go
proceeding: action, case, hearing, process
proceedings: legal action, lawsuit, litigation; events, activities; records, minutes
proceeds: profits, earnings, revenue, takings
process: procedure, method, operation, system, course; handle, deal with, manage; treat, refine, prepare; absorb, digest, take in, analyze
processed: refined, treated, manufactured
processing: handling, treatment
procession: parade, march; stream, succession
processor: chip, microprocessor, cpu
proclaim: declare, announce, state
proclaimed: declared, professed, stated
procrastinate: delay, stall, dither, put things off
procrastination: delay, stalling, putting things off
procure: obtain, acquire, get, buy, secure
procurement: purchasing, acquisition, sourcing, buying
prodigy: genius, wunderkind, phenomenon
produce: make, create, manufacture, generate; cause, bring about, result in; yield, grow, bear; present, provide, show; stage, put on; crops, fruit and vegetables
producer: maker, manufacturer, supplier, grower
product: item, article, commodity, merchandise; result, outcome, consequence
production: manufacture, manufacturing, creation, making; output, yield; show, performance, staging
productive: fruitful, useful, constructive; efficient, prolific; fertile
productively: effectively, efficiently, constructively, usefully
productivity: efficiency, output, performance
prof: professor, lecturer
profession: occupation, career, job, line of work, field; declaration
professional: expert, specialist, pro, practitioner; skilled, qualified, trained; businesslike, competent, polished; occupational, career, work-related; paid
professionalism: competence, expertise, skill
professionally: expertly, competently, skillfully; for a living
professor: academic, lecturer, instructor
proficiency: skill, competence, expertise, fluency
proficient: skilled, competent, adept, capable; fluent
profile: description, portrait, biography; visibility, prominence; outline, silhouette; describe
profit: gain, earnings, return, surplus; advantage; benefit, make money
profitability: profit, earning power, returns
profitable: lucrative, moneymaking; worthwhile, beneficial, fruitful
profits: earnings, gains, returns
profound: deep, intense, great, far-reaching; insightful, wise, thoughtful
profoundly: deeply, greatly, extremely
progeny: offspring, children, descendants
prognosis: outlook, forecast, prediction
prognostic: predictive
program: scheme, plan, initiative, project; software, application, app; show, broadcast; course, curriculum; schedule, agenda; set, configure, code
programme: scheme, plan, initiative; show, broadcast; schedule, agenda; course; set, configure
programmer: developer, coder, software engineer
programming: coding, software development; programs, shows
progress: headway, improvement, advancement, development; advance, proceed, move forward, continue; develop, improve
progression: development, advance, progress; sequence, series
progressive: forward-thinking, liberal, reformist; gradual, steady
progressively: gradually, increasingly, steadily
prohibit: ban, forbid, bar, outlaw; prevent, rule out
prohibited: banned, forbidden, not allowed, illegal
prohibition: ban, bar, embargo
project: plan, scheme, initiative, undertaking, venture; assignment, task; forecast, predict, estimate; display, cast, show; convey, present; stick out, protrude, jut
projected: expected, predicted, estimated, forecast
projectile: missile
projection: forecast, estimate, prediction; image, display; protrusion
proliferate: multiply, spread, increase, mushroom
proliferation: spread, growth, increase, multiplication
prolific: productive, fertile; abundant, plentiful
prologue: introduction, preface, prelude, opening
prolong: extend, lengthen, draw out, drag out
prolonged: lengthy, extended, long, protracted
prom: school dance, formal; promenade
promenade: walkway, esplanade, boardwalk; stroll, walk
prominence: fame, importance, distinction, visibility
prominent: leading, well-known, notable, eminent; noticeable, conspicuous
prominently: conspicuously, noticeably, visibly
promise: pledge, vow, swear, guarantee; commitment, assurance, word; potential, talent; suggest, indicate
promising: encouraging, hopeful, favorable; talented, up-and-coming
promote: encourage, foster, support, advance, further; advertise, market, publicize; elevate, upgrade, move up
promoter: organizer, impresario; advocate, supporter, champion
promotion: advancement, step up, elevation; advertising, marketing, publicity; offer, deal, campaign; encouragement, support
promotional: advertising, marketing, publicity
prompt: cause, lead, trigger, spur, encourage; quick, swift, immediate; punctual, on time; cue, reminder, instruction
prompting: encouragement, urging, persuasion
promptly: quickly, immediately, swiftly, right away; punctually
prone: susceptible, liable, inclined, vulnerable; face down, flat
prong: tine, point, spike; part, branch
pronounce: say, articulate, enunciate; declare, announce
pronounced: marked, noticeable, distinct, strong
pronunciation: articulation, enunciation
proof: evidence, confirmation, verification, demonstration; draft
proofread: check, proof, correct
proofreader: checker, copy editor
prop: support, brace; lean, rest
prop up: support, shore up, sustain
propaganda: disinformation, spin, indoctrination
propagate: spread, disseminate, transmit; breed, grow, reproduce
propel: drive, push, thrust, launch
propeller: prop, rotor, screw
propelling: driving
propensity: tendency, inclination, predisposition
proper: correct, right, appropriate, suitable; real, genuine; respectable
properly: correctly, appropriately, adequately, right, suitably; thoroughly, fully
property: possessions, belongings, assets; real estate, land, building, premises; quality, characteristic, attribute, feature
prophecy: prediction, forecast
prophesy: predict, foretell, forecast
prophet: seer, oracle, visionary
proponent: advocate, supporter, champion, backer
proportion: share, percentage, part, fraction; ratio, balance
proportional: proportionate, commensurate, corresponding, relative
proposal: plan, suggestion, proposition, recommendation; offer, bid; offer of marriage
propose: suggest, recommend, put forward, offer; intend, plan, aim; nominate; pop the question
proposer: sponsor, proponent, mover
proposition: proposal, offer, suggestion; statement, claim; prospect
proprietary: exclusive, patented, privately owned; possessive
proprietor: owner, landlord
prose: writing, text
prosecute: take to court, put on trial, try, charge
prosecution: legal action, trial, proceedings; prosecutors
prosecutor: prosecuting attorney, prosecution
prospect: possibility, chance, likelihood; outlook; candidate; search
prospective: potential, future, would-be, likely
prosper: thrive, flourish, succeed, do well
prosperity: wealth, affluence, success
prosperous: wealthy, affluent, thriving, successful, flourishing
prostitute: sex worker; debase, sell out
protagonist: main character, hero, lead
protect: defend, guard, shield, safeguard; preserve, conserve
protected: safe, sheltered, secure, shielded; preserved
protecting: guarding, shielding, safeguarding
protection: defense, security, safety; safeguard, shield, shelter, cover; conservation, preservation
protective: defensive, safety; caring, watchful
protector: guardian, defender; guard, shield
protest: demonstration, rally, march; objection, complaint, outcry; object, complain, demonstrate; oppose; insist, maintain
protester: demonstrator, activist, marcher
protocol: procedure, rules, standard; etiquette; agreement, treaty
prototype: model, test version, mock-up; forerunner, archetype
protract: prolong, extend, draw out, drag out
protrude: stick out, jut, project, bulge
proud: pleased, honored, gratified; arrogant, conceited; dignified
proudly: with pride
provably: demonstrably, verifiably
prove: show, demonstrate, establish, confirm, verify; turn out, turn out to be
proven: established, tested, demonstrated, reliable
provide: give, supply, offer, deliver, furnish; equip; stipulate, specify, state
provide for: support, take care of, look after; allow for
provided that: as long as, if, on condition that
providence: fate, destiny, divine will; foresight, prudence
provider: supplier, vendor, source, operator; breadwinner, earner
province: region, territory, district; domain, area, responsibility
provincial: regional, local; parochial, narrow-minded, unsophisticated
provision: supply, delivery; clause, condition, term; arrangement, preparation
provisional: temporary, interim, tentative, preliminary
provisionally: temporarily, tentatively, conditionally
provisions: supplies, food, rations; terms, conditions
provocation: incitement, goading, taunting; cause, reason
provocative: controversial, inflammatory; stimulating, thought-provoking; suggestive, seductive
provoke: cause, trigger, prompt, spark; anger, goad, antagonize
prowess: skill, ability, expertise, talent
proximity: closeness, nearness, vicinity
proxy: substitute, stand-in, representative, surrogate
prudence: caution, care, good sense, wisdom; thrift
prudent: wise, sensible, careful, cautious
prune: trim, cut back, clip; reduce, pare down
pry: snoop, meddle, nose around; lever, force, prise
pseudo: fake, false, sham, mock
psyche: mind, soul, spirit, consciousness
psychiatric: mental, mental health
psychiatrist: therapist, mental health doctor
psychic: clairvoyant, medium; telepathic, paranormal; mental, psychological
psycho: maniac, psychopath
psychological: mental, emotional
psychologist: therapist, mental health professional
psychology: mindset, mentality, thinking
psychotherapy: therapy, talk therapy, counseling
psychotropic: psychoactive, mind-altering
pub: bar, tavern, inn
public: people, population, community, citizens; communal, shared, open; state, government, civic; known, published; audience
publican: pub owner, landlord, innkeeper
publication: release, publishing, issue; journal, magazine, book, periodical
publicity: attention, exposure, coverage; promotion, advertising
publicize: promote, advertise, announce, make public
publicly: openly, in public, officially
publish: release, issue, print, put out, post; announce, disclose, make public
published: printed, issued, released
publisher: publishing house, press
publishing: publication
puck: disk
pudding: dessert, sweet
puddle: pool
puff: gust, wisp; drag; pant, blow; swell
puffiness: swelling, bloating
pull: tug, drag, draw, haul, yank; remove, take, extract; attract; strain; withdraw, cancel; attraction, appeal; influence
pull back: retreat, withdraw, draw back
pull off: achieve, accomplish, manage; remove
pull out: withdraw, back out, retreat; extract, take out; remove
pull over: stop, pull in
pull through: survive, recover
pulmonary: lung
pulp: mush, paste; flesh; crush, mash
pulse: heartbeat, heart rate; beat, throb; burst; legume
pump: force, push, drive; inject, pour; draw, drain; inflate; question, grill
pump up: inflate, blow up; boost, increase; excite, fire up
pumped: excited, enthusiastic, fired up
pumpkin: squash
pun: play on words, wordplay
punch: hit, strike, thump; blow, jab; pierce; impact
punctual: on time, prompt
punctually: on time, promptly
puncture: pierce, prick, perforate; hole, flat tire; deflate
pundit: commentator, expert, analyst
pungent: strong, sharp, acrid; biting, caustic
punish: penalize, discipline, sanction
punishment: penalty, sanction, discipline, sentence
punitive: disciplinary, retaliatory, penal; harsh, severe
pup: puppy
pupil: student, schoolchild, learner; disciple, apprentice
puppet: marionette; pawn, tool
puppy: pup, young dog
purchase: buy, acquire, get; acquisition, order; grip, foothold
purchaser: buyer, customer
purchasing: buying, procurement
pure: unmixed, undiluted; clean, uncontaminated; sheer, utter; innocent
purely: solely, simply, entirely, strictly
purge: remove, eliminate, expel; cleanse, rid; removal, clear-out
purifier: filter, cleaner
purify: clean, cleanse, filter, refine
puritan: prude, moralist; austere, strait-laced
purity: cleanness, clarity; innocence, virtue
purple: violet; ornate, flowery
purport: claim, profess; meaning, gist
purpose: aim, goal, objective, intention; function, use, role; reason, point; determination, resolve
purposely: deliberately, intentionally, on purpose
purr: hum, murmur, whir
purse: handbag, bag, wallet; prize money, funds; pucker
pursue: seek, go after, strive for; chase, follow; undertake, engage in
pursuer: chaser, hunter
pursuit: search, quest; chase, hunt; activity, hobby, pastime, interest
pus: discharge
push: shove, thrust, nudge; press; urge, encourage, pressure, drive; promote, advocate; effort, campaign, initiative
push back: postpone, delay, put off; resist, object
push for: call for, demand, press for, advocate
pushchair: stroller, buggy
put: place, set, lay, position, stick; express, say, phrase, state; impose, apply; invest, devote; estimate
put aside: save, reserve, set aside; disregard, ignore
put away: store, stow, tidy away; imprison
put back: replace, return; postpone, delay
put down: set down, lay down; suppress, crush; belittle; euthanize
put forward: propose, suggest, present, offer; submit
put off: postpone, delay, defer; deter, discourage
put on: wear, don; stage, present; gain; switch on; organize
put out: extinguish, douse; issue, release, publish; inconvenience
put together: assemble, build, compile, prepare
put up: erect, build; post, display; provide; accommodate
put up with: tolerate, endure, bear, stand
puzzle: mystery, riddle, enigma, conundrum; baffle, confuse, perplex, bewilder; brainteaser, jigsaw
puzzled: confused, baffled, perplexed, bewildered
puzzlement: confusion, bewilderment, bafflement, perplexity
python: snake
quad: quadrangle, courtyard; quadriceps; quadruplet
quadruple: increase fourfold; fourfold
quaint: charming, picturesque, old-fashioned
quake: earthquake, tremor; shake, tremble
qualification: credential, certificate; skill, requirement; eligibility; reservation, caveat
qualified: certified, trained, competent, eligible; limited, conditional
qualifier: qualifying round, heat; modifier, caveat
qualify: be eligible, meet the requirements; entitle, equip, certify; count; advance, get through; modify, limit, temper
qualifying: eligible; preliminary
qualitative: descriptive, non-numerical
quality: standard, caliber, grade; characteristic, trait, attribute, feature; excellence, merit; excellent, first-rate, superior
quandary: dilemma, predicament, bind
quantify: measure, calculate, gauge
quantitative: numerical, measurable, statistical
quantity: amount, number, volume
quantization: discretization
quantum: amount, quantity
quarantine: isolation, confinement; isolate, confine
quarrel: argument, row, dispute, disagreement; argue, fight, squabble
quarry: pit, mine; prey, target; extract
quarter: fourth; three-month period; district, area, neighborhood; house, lodge
quarterly: every three months, every quarter; three-monthly
quarters: accommodation, lodgings, rooms, housing
quartet: foursome, group of four
quash: overturn, annul, set aside; suppress, crush, put down
quasi: semi, virtual
quay: wharf, dock, pier, jetty
queasiness: nausea, sickness; unease
queasy: nauseous, sick, nauseated; uneasy
queen: monarch, sovereign, ruler
quell: suppress, crush, put down, subdue; calm, allay, ease
quench: satisfy, slake; extinguish, put out
query: question, inquiry; search, request; ask, challenge
quest: search, pursuit, hunt, mission
question: query, inquiry; issue, matter, problem; doubt, uncertainty; challenge, dispute, contest; interrogate, interview, quiz
questionable: dubious, doubtful, debatable, suspect
questioning: interrogation, examination; inquiring, curious, quizzical
questionnaire: survey, form, poll
queue: line, row; backlog, waiting list; line up, wait in line
quick: fast, rapid, swift, speedy; brief, short, hasty; prompt, immediate; sharp, clever, bright
quicken: speed up, accelerate, hasten; stimulate, stir
quicker: faster, speedier, swifter; sooner
quickest: fastest, speediest, swiftest
quickly: fast, rapidly, swiftly, speedily; soon, promptly, immediately; briefly, hastily, hurriedly
quiet: silent, hushed, soft, low; peaceful, calm, tranquil, still; reserved, shy; slow, sleepy; discreet, private; silence, peace; hush
quietly: softly, silently; discreetly, privately; calmly
quill: feather; pen; spine
quilt: duvet, comforter, bedspread
quintessential: classic, typical, archetypal, ultimate
quip: joke, jest; witticism, wisecrack, one-liner
quirk: oddity, peculiarity, idiosyncrasy, eccentricity; twist, fluke
quirky: eccentric, unconventional, offbeat, odd
quit: stop, give up, cease; resign, leave, step down, walk out; exit, close
quite: fairly, rather, pretty, somewhat; completely, entirely, totally, absolutely; exactly
quite a few: many, a good number of, a fair number of
quiver: tremble, shake, shiver; tremor
quiz: test; question, interrogate
quorum: required minimum, minimum attendance
quota: allowance, allocation, share, limit; target
quotation: quote, excerpt, citation; estimate
quote: cite, repeat, recite; quotation, excerpt, passage, line; estimate, price
rabbit: bunny
race: contest, competition; rush, dash, speed, hurry; compete, run; ethnicity, ethnic group; campaign; pound
racehorse: thoroughbred, horse
racer: competitor, contestant
racial: ethnic, race-related
racially: ethnically, by race
racism: racial prejudice, racial discrimination, bigotry
racist: racially prejudiced, bigoted; bigot
rack: stand, shelf, holder, frame; torment
rack up: accumulate, amass, collect
racket: noise, din, commotion; scam, fraud
radiance: glow, brightness, brilliance, light
radiant: glowing, bright, shining; beaming, joyful
radiate: emit, give off; exude; spread, fan out
radiation: rays, emission; radioactivity
radiator: heater
radical: drastic, fundamental, sweeping; extreme, revolutionary; extremist
radically: fundamentally, drastically, dramatically, completely
radio: receiver, wireless; transmit, call
radius: range, distance, reach
raffle: prize draw, lottery, drawing
raft: float, dinghy; host, slew, series
rafter: beam, roof beam
rag: cloth, scrap; tabloid
rage: fury, anger, wrath; fume, storm; craze, fashion
ragged: tattered, torn, shabby; jagged, uneven, rough
raid: attack, assault, incursion; storm, search; loot, plunder
raider: attacker, invader, marauder, robber
rail: train, railway, railroad; track; railing, handrail, bar; protest, rant
railing: rail, handrail, banister, fence
railroad: railway, rail line; pressure, force
railway: railroad, rail line, rail network, track
rain: rainfall, showers, precipitation; pour, drizzle; shower, hail
rainbow: spectrum; multicolored
raincoat: waterproof, mac, rain jacket
raindrop: drop of rain, droplet
rainfall: rain, precipitation
rainforest: jungle, tropical forest
raining: rainy, pouring, wet
rainwater: rain
rainy: wet, showery, drizzly
raise: increase, boost, push up; lift, elevate, hoist; bring up, mention, introduce; collect, gather, generate; rear, nurture; breed, grow; cause, provoke, arouse; pay rise, pay increase
raised: elevated, lifted; increased, heightened; embossed
raisin: dried grape
raising: rearing, upbringing; increasing, lifting
rake: scrape, gather, sweep; comb, search; libertine, playboy
rally: demonstration, gathering; recover, rebound; mobilize, unite; recovery
ram: crash into, slam into, hit; force, cram, shove
ramble: wander, stroll, hike; walk; babble, drone on
ramekin: small dish, baking dish
ramification: consequence, implication, repercussion
ramp: slope, incline
ramp up: increase, boost, step up
rampant: widespread, rife, unchecked, uncontrolled
ranch: farm, estate
rancher: cattle farmer, ranch owner, farmer
random: arbitrary, chance, haphazard; odd, unexpected
randomize: shuffle, mix up, assign randomly
randomly: at random, arbitrarily, haphazardly, by chance
range: variety, selection, array, assortment; scope, span, extent, spectrum; vary, extend, stretch, run; reach, distance; line, collection; chain; stove; roam, wander
ranger: warden, park keeper
rank: position, level, grade, status, standing; rate, place, classify, order; row, line; foul, putrid; utter, sheer
ranking: position, standing, rating, rank; senior
ransom: payoff, payment
rant: tirade, diatribe, outburst; rave, rail, vent
rap: hip-hop; knock, tap; criticize; charge, blame
rapid: fast, quick, swift, speedy
rapidity: speed, swiftness, quickness
rapidly: quickly, fast, swiftly, speedily
rapper: hip-hop artist
rapport: connection, bond, relationship, understanding
rare: uncommon, unusual, scarce, infrequent; exceptional, remarkable; lightly cooked, underdone
rarely: seldom, hardly ever, infrequently, scarcely ever
rarity: scarcity, rareness; exception, oddity, curiosity
rash: hasty, reckless, impulsive; spate, wave; skin irritation
rat: rodent; traitor, informer
rate: pace, speed, tempo; level, proportion, percentage, ratio, frequency; price, charge, fee, cost; rank, grade, score, assess, evaluate; consider, regard
rather: somewhat, fairly, quite; instead; sooner; pretty; preferably; more precisely
rather than: instead of, as opposed to, in place of
ratify: approve, confirm, endorse
rating: score, ranking, grade, assessment
ration: allowance, portion, quota; limit, restrict
rational: logical, reasonable, sensible; sane
rationale: reasoning, reason, justification, logic
rationality: reason, logic, reasonableness
rationalize: justify, explain away, excuse; streamline, reorganize
rationally: logically, sensibly, reasonably
rationing: restriction, allocation
rattle: clatter, shake, jangle; unnerve, unsettle, fluster
rattled: shaken, unnerved, flustered
ravage: devastate, destroy, ruin, wreck
ravaged: devastated, ruined, wrecked
rave: enthuse, gush; rant; glowing, enthusiastic; dance party
raven: jet-black, black
ravenous: starving, famished, very hungry; voracious, insatiable
ravine: gorge, gully, canyon
raw: uncooked; unprocessed, crude, untreated; sore; intense; inexperienced
ray: beam, shaft; glimmer, flicker
raze: demolish, flatten, level, destroy
razor: shaver
re-examine: reconsider, review, reassess, revisit
reach: arrive at, get to, make it to; achieve, attain, hit; contact, get hold of, get through to; extend, stretch; come to; range, scope, extent; grasp
reach out: get in touch, make contact; stretch out
reachable: accessible; available, contactable; attainable, achievable
react: respond, reply, behave, act
reaction: response, reply, feedback; backlash; reflex; side effect
reactive: responsive; unstable
read: look through, go through, study, scan; interpret, understand; say, state; show, display, register; recite
readable: legible, clear; accessible, engaging
reader: book lover, bookworm; subscriber; scanner; textbook, anthology
readership: readers, audience
readily: easily, quickly; willingly, gladly
readiness: preparedness; willingness, eagerness
reading: interpretation, understanding; measurement, figure; study, perusal; recital
ready: prepared, set, all set; finished, done, complete; willing, eager, happy; available, at hand; quick, prompt; prepare
reaffirm: confirm, restate, reassert, reiterate
reagent: chemical, reactant
real: actual, true, genuine, authentic; serious, significant, substantial; sincere, heartfelt; tangible, physical, concrete
real-time: live, instant, immediate
realise: understand, recognise, notice, become aware; achieve, fulfil
realism: pragmatism, practicality; authenticity, naturalism
realistic: practical, sensible, pragmatic; achievable, feasible; lifelike, true to life
realistically: practically, reasonably, in reality; convincingly, authentically
reality: truth, fact, actuality; real life, real world
realization: awareness, recognition, understanding; fulfillment, achievement
realize: understand, recognize, see, grasp, notice; achieve, fulfill, accomplish, attain
realized: achieved, fulfilled, accomplished
really: very, extremely, truly; actually, in fact, in reality; genuinely, honestly; certainly, definitely
realm: field, area, domain, sphere, world; kingdom, land
reap: gain, obtain, earn; harvest, gather
reappear: return, come back, resurface, reemerge
rear: back, tail, end; hind; raise, bring up; breed; bottom, backside; rise
rearrange: reorganize, reorder, reshuffle; reschedule
reason: cause, motive, grounds, explanation, justification; logic, sense, rationality; think, argue, deduce, conclude
reasonable: sensible, rational, logical, fair; affordable, moderate, inexpensive; decent, acceptable, adequate
reasonably: fairly, quite, moderately; sensibly, rationally
reasoned: logical, rational, considered
reasoning: logic, thinking, rationale, argument
reassemble: rebuild, put back together, reconstruct; regroup, reconvene
reassess: reevaluate, reconsider, review, rethink
reassessment: reevaluation, review, reappraisal, rethink
reassign: transfer, move, reallocate, redeploy
reassurance: comfort, encouragement; assurance, guarantee
reassure: comfort, calm, put at ease, assure
reassured: comforted, relieved
rebate: refund, partial refund, discount
rebel: insurgent, revolutionary; nonconformist; revolt, rise up, resist
rebellion: revolt, uprising, insurrection; defiance, resistance
rebellious: defiant, disobedient, unruly, insubordinate
rebirth: revival, renewal, renaissance; reincarnation
reboot: restart, reset; relaunch, revive; remake
reborn: revived, renewed, transformed; reincarnated
rebound: recover, bounce back, rally; bounce, ricochet; recovery
rebuild: reconstruct, restore, repair, remake
rebuilding: reconstruction, restoration
rebuke: reprimand, scold, criticize; criticism, reproach
recall: remember, recollect, think back to; evoke, bring to mind; withdraw, call back; memory, recollection; withdrawal
recant: retract, take back, withdraw, renounce
recap: summary, review, rundown; summarize, sum up
recapture: retake, regain, recover; recreate, revive
recede: retreat, ebb, subside; fade, diminish
receipt: proof of purchase, sales slip; arrival, delivery, reception
receipts: takings, revenue, income, proceeds
receive: get, obtain, be given, accept; experience, undergo, suffer; welcome, greet; pick up
received: accepted, conventional, established
receiver: recipient; handset; administrator
recent: latest, new, fresh, current
recently: lately, not long ago, of late, newly, just
reception: response, reaction, welcome; party, function, gathering; front desk, lobby; signal
receptionist: desk clerk, front desk clerk
receptive: open, responsive, open-minded, amenable
receptor: receiver, sensor
recess: break, adjournment, playtime; alcove, niche
recession: downturn, slump, economic decline
recharge: charge, power up; rest, recover, refresh
recidivism: reoffending, repeat offending, relapse
recipe: instructions, directions; formula, method, blueprint
recipient: receiver, beneficiary, addressee; winner
reciprocal: mutual, two-way, shared; inverse
reciprocate: return, repay, respond in kind
recital: concert, performance; account
recite: repeat, say aloud, declaim; list, reel off
reckless: careless, rash, irresponsible, foolhardy
recklessness: carelessness, rashness, irresponsibility
reckon: think, believe, suppose; estimate, calculate
reclaim: recover, regain, take back, retrieve; salvage, recycle
recline: lie back, lean back, lounge; tilt back
recluse: hermit, loner
recognise: identify, know, spot; acknowledge, accept, realise; honour
recognised: accepted, acknowledged, established
recognition: acknowledgment, acceptance, awareness; credit, appreciation, acclaim; identification, detection
recognizable: identifiable, familiar, distinctive, distinguishable
recognize: identify, know, spot, place; acknowledge, accept, realize, admit, understand; honor, reward, appreciate
recognized: accepted, acknowledged, established, well-known
recoil: flinch, shrink back, pull back; kickback, kick
recollect: remember, recall
recollection: memory, recall, remembrance
recommend: suggest, advise, propose, urge; endorse, advocate, vouch for
recommendation: suggestion, advice, proposal; endorsement, reference
reconcile: square, harmonize; make up, reunite; resolve; resign
reconciliation: reunion, peacemaking, rapprochement; harmonization
recondition: refurbish, restore, overhaul, renovate
reconnaissance: scouting, surveillance, survey, exploration
reconsider: rethink, review, reassess, think again
reconstruct: rebuild, restore; recreate, piece together
reconstruction: rebuilding, restoration; reenactment, re-creation
record: document, log, note, register, write down; file, account, report, entry; tape, film, capture; history, background, past; album, disc; best, all-time high; unprecedented, record-breaking
recorded: documented, registered, logged; taped
recorder: recording device; registrar
recording: tape, record, track, footage
recount: tell, describe, relate, narrate; count again
recoup: recover, regain, get back, make back
recover: get better, recuperate, heal; rebound, bounce back, rally; regain, retrieve, get back, reclaim, recoup; salvage, rescue
recovered: better, well, healed; retrieved
recovering: recuperating, convalescing, improving
recovery: recuperation, healing, convalescence; rebound, revival, upturn, improvement; retrieval, return, rescue
recreate: reproduce, replicate, reconstruct, rebuild
recreation: leisure, relaxation, fun; pastime, hobby; reconstruction
recreational: leisure, amateur, casual
recruit: hire, enlist, take on, sign up; newcomer, trainee, new hire
recruiter: headhunter, talent scout
recruitment: hiring, enlistment, staffing
rectangular: oblong
rectify: correct, fix, remedy, put right
rector: priest, vicar; principal, head
recuperate: recover, convalesce, get better; recoup
recuperation: recovery, convalescence, healing
recur: happen again, return, repeat, reappear
recurrence: return, repetition, reappearance, repeat
recurrent: recurring, repeated, frequent, periodic
recurring: repeated, recurrent, regular, periodic
recursion: self-reference
recursive: self-referential, self-repeating
recyclable: reusable, recoverable
recycle: reuse, reprocess, repurpose, reclaim
recycling: reuse, reprocessing
red: crimson, scarlet, ruby; flushed, blushing; bloodshot, inflamed; ginger, auburn
red-eye: overnight flight, night flight
redden: blush, flush, turn red
redecorate: refurbish, do up, make over
redeem: cash in, exchange, claim; save, vindicate
redefine: reshape, rethink, reinvent, reformulate
redemption: salvation, atonement, deliverance; repayment, exchange
redesign: revamp, rework, remodel; overhaul, makeover
redevelopment: regeneration, renewal, rebuilding, renovation
redeye: overnight flight
redirect: divert, reroute, forward, channel
rediscover: find again, regain, recapture
redistribute: reallocate, share out, reapportion
redistribution: reallocation, reassignment, transfer
redness: reddening, flush
redo: do again, repeat, rework; redecorate, renovate
redress: remedy, correct, rectify, put right; compensation, reparation
reduce: lower, decrease, cut, lessen, diminish; ease, relieve, alleviate; shrink, scale back; discount, mark down
reduced: lower, decreased, diminished; discounted
reduction: decrease, cut, drop, decline; discount
redundancy: layoff, job loss, dismissal; duplication, repetition
redundant: unnecessary, superfluous, unneeded; laid off; backup, duplicate
redwood: sequoia
reef: shoal, ridge
reek: stink, smell; stench
reel: spool, roll; stagger, sway, spin; wind
reestablish: restore, reinstate, rebuild, renew
reevaluate: reassess, reconsider, review, rethink
reevaluation: reassessment, review, reappraisal, rethink
ref: referee, umpire; reference
refer: allude, point; direct, send, pass on; relate, apply
referee: umpire, official, judge; officiate, adjudicate; reviewer, assessor; reference
reference: mention, allusion; citation, source; cite, refer to, quote; recommendation, testimonial
referendum: vote, public vote, plebiscite, ballot
referral: recommendation; transfer
refill: replenish, top up, fill up; top-up
refine: improve, polish, hone, fine-tune; purify, process
refined: sophisticated, elegant, cultured, polished; processed, purified
refinement: improvement, enhancement, adjustment; elegance, sophistication; purification
refinery: processing plant
reflect: show, indicate, reveal, demonstrate; mirror, echo; think, ponder, meditate; bounce back, throw back
reflect on: think about, consider, ponder, contemplate
reflected: mirrored
reflecting: mirroring
reflection: thought, contemplation, consideration; sign, indication, expression; image, mirror image
reflective: thoughtful, contemplative, pensive; shiny; indicative, representative
reflex: automatic response, reaction, instinct; automatic, involuntary
reform: change, improvement, overhaul, reorganization; improve, restructure, revise; rehabilitate
refract: bend, deflect
refrain: abstain, hold back, desist; chorus
refresh: revive, revitalize, invigorate; update, renew; reload; jog
refreshed: rested, revived, reinvigorated; updated
refreshing: invigorating, revitalizing, cooling; welcome, fresh
refreshment: drink, snack; revival, renewal
refrigerate: chill, cool, keep cold
refrigerated: chilled, cooled
refrigeration: cooling, chilling, cold storage
refrigerator: fridge
refuel: fill up, top up; recharge
refuge: shelter, sanctuary, haven, protection, asylum
refugee: displaced person, exile
refund: reimbursement, repayment, money back, rebate; reimburse, repay, pay back
refurbish: renovate, restore, revamp, do up
refurbishment: renovation, restoration, overhaul, remodeling
refusal: rejection, denial; unwillingness
refuse: decline, reject, turn down; deny, withhold; garbage, trash, waste, rubbish
refute: disprove, rebut, debunk; deny, reject
regain: recover, get back, win back, reclaim
regard: consider, view, see, think of; respect, esteem, admiration; concern, consideration, attention; aspect, sense; look at, watch
regarding: about, concerning, with regard to, on
regardless: anyway, nevertheless, all the same; irrespective
regardless of: irrespective of, no matter, despite
regatta: boat race
regenerate: renew, revive, restore, revitalize; regrow
regeneration: renewal, revival, redevelopment; regrowth
regent: acting ruler; governor, trustee
regime: government, administration, rule; system, program, regimen
regimen: routine, programme, regime, plan
regiment: unit, corps; organize, control
region: area, district, territory, zone, part
regional: local, provincial, district, territorial
register: sign up, enroll, enlist; record, log, enter, file; list, registry, roll; show, indicate, express; notice, sink in; till, checkout; tone, style
registered: enrolled, listed, recorded; licensed, certified
registrar: record keeper, recorder, administrator
registration: enrollment, sign-up; recording, licensing
registry: register, record, database; records office
regress: revert, relapse, backslide
regression: reversion, relapse, decline, backsliding
regret: be sorry about, lament, rue; remorse, sorrow, disappointment
regrets: apologies; remorse, misgivings
regroup: reorganize, reassemble, rally, recover
regrow: grow back, regenerate
regular: frequent, routine, periodic; normal, usual, ordinary, standard; steady, consistent, even; habitual; patron
regularity: consistency, frequency, predictability; uniformity
regularization: normalization, standardization; legalization
regularly: frequently, often, routinely; periodically, consistently
regulate: control, govern, oversee; adjust, manage
regulation: rule, law, requirement, directive; control, oversight, supervision, management; standard, official
regulator: watchdog, supervisory body, authority; controller
regulatory: supervisory, governing
rehabilitation: recovery, therapy, rehab; restoration, renovation; reintegration
rehash: repeat, recycle, go over, rework; reworking, repetition
rehearsal: practice, run-through, dry run
rehearse: practice, run through, go over
reheat: warm up, heat up, rewarm
reign: rule; govern; prevail, dominate
reignite: rekindle, revive, renew; relight
reimburse: repay, refund, pay back, compensate
reimbursement: repayment, refund, compensation
rein: curb, restraint, control
rein in: curb, restrain, control, limit
reindeer: caribou
reinforce: strengthen, support, bolster; emphasize, confirm
reinforced: strengthened, toughened, fortified
reinforcement: strengthening, support; backup
reinstall: install again, reload; reinstate, restore
reinstate: restore, bring back, reestablish; reappoint, rehire
reintegrate: reincorporate, reabsorb; readjust
reinterpret: reimagine, recast, reframe
reintroduce: bring back, restore, reinstate, reestablish
reinvent: remake, transform, reimagine, redesign
reiterate: repeat, restate, reaffirm
reject: turn down, refuse, decline; dismiss, deny, repudiate; spurn, rebuff, shun; discard, throw out
rejected: refused, declined, turned down; unwanted, spurned
rejection: refusal, dismissal, denial, rebuff
rejoice: celebrate, delight, be glad, exult
rejoin: return to, go back to; reunite, reconnect; retort
rejuvenate: revitalize, refresh, revive, renew
rejuvenation: renewal, revitalization, revival, regeneration
rekindle: revive, reignite, renew, reawaken
relapse: recurrence, setback; regress, revert, slip back
relate: connect, link, associate; refer, apply, pertain; tell, recount, describe, narrate; identify, empathize
relate to: concern, pertain to, apply to; identify with, empathize with
related: connected, linked, associated, relevant
relation: connection, relationship, link; relative, family member
relations: ties, dealings, relationships; relatives, family
relationship: connection, link, association, relation; bond, tie, rapport; romance, partnership, affair
relative: family member, relation; comparative, respective; proportional, proportionate
relatively: comparatively, fairly, quite, reasonably
relax: unwind, rest, take it easy; calm down, settle down; loosen, ease, soften, slacken; calm, soothe
relaxation: rest, leisure, recreation; easing, loosening
relaxed: calm, at ease, easygoing; casual, informal; lenient
relaxing: restful, calming, soothing, peaceful
relay: pass on, convey, communicate; transmit, broadcast
release: publish, issue, launch, put out; free, let go, set free, liberate; emit, give off, discharge; disclose, reveal, make public; publication; version, edition; liberation, freedom; statement, announcement; relief
relegate: demote, downgrade, consign
relegation: demotion
relentless: constant, persistent, unrelenting, incessant; ruthless, merciless
relentlessly: persistently, constantly, tirelessly; mercilessly
relevance: pertinence, significance, applicability, bearing
relevant: pertinent, applicable, related, appropriate
reliability: dependability, trustworthiness, consistency, accuracy
reliable: dependable, trustworthy, consistent; accurate, credible, sound
reliably: dependably, consistently; accurately
reliance: dependence, dependency; trust, confidence
reliant: dependent
relic: artifact, remnant, vestige, holdover
relief: comfort, reassurance, consolation; respite, ease, alleviation; aid, help, assistance; replacement, substitute
relieve: ease, alleviate, reduce, soothe; free, release; replace
relieved: glad, thankful, reassured
reliever: remedy; relief pitcher
religion: faith, belief, creed
religious: spiritual, sacred, holy, faith-based; devout, pious, observant
relinquish: give up, surrender, hand over, renounce
relish: enjoy, savor, delight in; enjoyment, gusto; condiment, chutney
relive: re-experience, revisit, recall
reload: refresh; refill, load again
relocate: move, transfer, resettle
relocated: moved, resettled, transferred
relocation: move, transfer, resettlement
reluctance: unwillingness, hesitation, disinclination
reluctant: unwilling, hesitant, disinclined
reluctantly: unwillingly, grudgingly, hesitantly
rely: depend, count, bank, lean
rely on: depend on, count on, trust
remain: stay, continue to be, keep; stay behind, linger, wait; persist, last, endure, survive; be left
remainder: rest, balance, remnant
remaining: left, leftover, other, outstanding, surviving
remains: remnants, leftovers, ruins; body, corpse
remake: new version, reworking; redo, recreate, reshape, rebuild
remand: detain, hold; send back; custody
remark: comment, statement, observation; say, note, observe, mention
remarkable: extraordinary, exceptional, striking, impressive, notable
remarkably: extremely, exceptionally, surprisingly, strikingly
remedy: cure, treatment, medicine; solution; fix, correct, rectify
remember: recall, recollect, think back to; keep in mind, bear in mind; be sure, make sure; commemorate, honor; memorize, retain
remembrance: commemoration, memory, recollection; memento, keepsake
remind: prompt, nudge
reminder: prompt, notice, nudge, cue; memento, souvenir, keepsake
reminisce: look back, think back, remember
reminiscent: suggestive, evocative; nostalgic
remit: brief, scope, responsibility, mandate; send, pay; cancel, waive
remittance: payment, money transfer
remnant: remainder, trace, vestige, leftover, scrap
remodel: renovate, refurbish, redesign, revamp
remorse: regret, guilt, contrition
remote: distant, faraway, isolated, secluded; off-site, virtual; slight, slim, faint, unlikely; aloof, detached; remote control, controller
remotely: from a distance, from afar; slightly, at all
removable: detachable
removal: elimination, withdrawal, extraction, deletion; dismissal, ousting
remove: take away, take out, withdraw, extract; eliminate, get rid of, delete, erase; take off, detach; dismiss, oust, expel
removed: distant, detached, remote
renaissance: revival, rebirth, resurgence, renewal
renal: kidney
rename: retitle, relabel, rebrand
rend: tear, rip, split
render: make, leave; provide, give, deliver; depict, display; translate
rendering: depiction, representation, illustration; version, interpretation, translation
rendition: version, performance, interpretation, rendering
renew: extend, prolong; resume, restart; revive, restore, revitalize; replace, replenish; reaffirm, repeat
renewable: sustainable, inexhaustible; extendable
renewal: extension; revival, regeneration, restoration; resumption
renewed: fresh, new, revived, restored
renounce: give up, abandon, relinquish; reject, disown
renovate: refurbish, restore, remodel, modernize, do up
renovation: refurbishment, remodeling, restoration, makeover
renown: fame, acclaim, distinction, prestige
renowned: famous, celebrated, well-known, acclaimed, distinguished
rent: lease, hire, charter; let, let out; rental, rental payment
rent out: let, lease, hire out
rental: hire, lease; rent; rented, hired
renter: tenant, lessee
reopen: open again; resume, restart, revive
reorder: rearrange, reorganize, reshuffle; order again, restock
reorganization: restructuring, overhaul, shake-up, rearrangement
reorganize: restructure, rearrange, reshuffle, overhaul
rep: representative, agent, salesperson; repetition; reputation
repaint: paint again, redecorate
repair: fix, mend, restore, patch up; restoration, maintenance; rectify, put right, heal; condition, state
repairer: mender, technician, mechanic
repairman: technician, repairer, mechanic
reparation: compensation, restitution, amends, redress
repatriation: return, return home
repay: pay back, reimburse, refund, pay off; reward, reciprocate
repayment: reimbursement, refund, payment, installment
repeal: revoke, abolish, rescind, annul; abolition, revocation
repeat: say again, restate, reiterate; redo, do again, replicate; recite, echo; repetition, recurrence; rerun, replay
repeatable: reproducible, replicable
repeated: frequent, recurring, continual, persistent
repeatedly: again and again, over and over, frequently, many times
repeating: recurring, repetitive
repel: drive back, fend off, repulse; resist, keep away; disgust, revolt
repercussion: consequence, effect, result
repetition: repeat, recurrence, reiteration, duplication
repetitive: monotonous, repetitious, tedious; repeated, recurrent
replace: substitute, swap, change, exchange; succeed, take over from, supersede, supplant; renew; put back, return
replacement: substitute, alternative, successor, stand-in; substitution, renewal, exchange
replay: repeat, rerun, play back; rematch; relive
replenish: refill, restock, top up, restore
replete: filled, packed, brimming; full, sated
replica: copy, reproduction, model, duplicate
replicate: reproduce, copy, duplicate, repeat
replication: duplication, reproduction, copying; repetition
reply: respond, answer, write back, retort; response, reaction
report: account, statement, study, review; state, announce, disclose, describe; story, article, bulletin; cover, document; inform on, turn in
reported: alleged, stated, claimed; recorded, documented
reportedly: allegedly, apparently, supposedly, according to reports
reporter: journalist, correspondent
reporting: coverage, journalism
reposition: move, shift, relocate, adjust; rebrand
repository: store, archive, storehouse, depot
repossess: take back, reclaim, seize
represent: stand for, symbolize, signify; constitute, make up, amount to, account for; speak for, act for; depict, portray, show; embody, exemplify
representation: depiction, portrayal, image, picture; symbol, model; presence, voice; advocacy
representative: delegate, agent, spokesperson; typical, characteristic
represented: depicted, shown, portrayed
repress: suppress, stifle, hold back; oppress, subdue
repression: oppression, suppression, persecution; inhibition
reprimand: rebuke, scold, admonish, tell off; reproof, warning
reprint: reissue, republish, reproduce; new printing
reprisal: retaliation, revenge, retribution
reproach: criticism, blame, rebuke; criticize, scold, reprimand
reproduce: copy, duplicate, replicate, recreate; breed, multiply
reproducible: repeatable, replicable
reproduction: copy, replica, duplication; breeding, procreation
reproductive: procreative
republic: state, nation
reputable: respected, trustworthy, reliable, well-regarded
reputation: name, image, standing, status; fame, renown
reputedly: reportedly, supposedly, allegedly
request: ask for, seek, call for; ask, urge; appeal, application, demand, plea
requested: asked-for, desired
require: need, call for, demand, take, necessitate; oblige, compel, order, mandate
required: necessary, needed, mandatory, compulsory, essential
requirement: condition, prerequisite, criterion, stipulation; need, necessity, demand
requisite: necessary, required, essential; requirement, necessity
reread: read again, go over
rerun: repeat, replay; run again
resale: reselling; secondhand
reschedule: rearrange, move, postpone, rebook
rescind: revoke, cancel, repeal, withdraw
rescue: save, free, recover, salvage; bail out; recovery, saving, bailout
rescued: saved, salvaged
rescuer: savior, rescue worker
research: study, investigation, inquiry, analysis; investigate, explore, look into
researcher: scientist, investigator, scholar, analyst
resection: excision, surgical removal
resell: sell on
resemblance: similarity, likeness
resemble: look like, be similar to, take after
resent: begrudge, be bitter about, take offense at, dislike
resentful: bitter, aggrieved, indignant
resentment: bitterness, anger, ill will, animosity
reservation: booking; doubt, concern, misgiving, hesitation; reserve, preserve
reserve: book, secure; keep, save, set aside, retain; supply, stock, stockpile; sanctuary, preserve; backup, substitute; restraint, reticence
reserved: quiet, reticent, restrained; booked, set aside
reserves: supplies, stocks, resources, savings
reservoir: lake, basin, tank; supply, store, pool, reserve
reset: restart, reboot; restore, readjust
resettle: relocate, move, rehouse
reshape: transform, remake, restructure, redefine
reshuffle: reorganization, shake-up; reorganize, rearrange, restructure
reside: live, dwell; lie, exist
residence: home, house, dwelling; residency, stay
residency: residence, stay; placement
resident: inhabitant, local, citizen; occupant, tenant; in-house, live-in
residential: housing, domestic; live-in
residue: remains, remnant, deposit, remainder
resign: quit, step down, stand down, leave; give up, relinquish; reconcile
resignation: departure, exit, notice; acceptance, submission
resilience: toughness, strength, hardiness, adaptability; durability, robustness; elasticity, flexibility
resilient: tough, strong, hardy, robust, adaptable
resin: gum, sap
resist: oppose, fight, defy; withstand, repel; refrain from, avoid
resistance: opposition, defiance, pushback; immunity, tolerance; friction, drag
resistant: immune, impervious; opposed, hostile
resize: rescale, scale
resolute: determined, firm, steadfast, unwavering
resolutely: firmly, determinedly, steadfastly, staunchly
resolution: solution, settlement; decision, motion; pledge; determination, resolve; definition
resolve: settle, solve, fix, sort out; decide, determine, vow; determination, willpower, tenacity
resolved: determined, resolute; settled, solved, fixed
resonance: reverberation, echo; significance, meaning
resonant: deep, rich, ringing; evocative, meaningful
resonate: strike a chord, connect, ring true; echo, reverberate, resound
resort: retreat, vacation spot; turn; option, recourse
resort to: turn to, fall back on, use
resound: echo, reverberate, ring
resource: asset, supply, reserve, material; aid, tool, source
resourcefulness: ingenuity, inventiveness, initiative, creativity
respect: admiration, esteem, regard; admire, value, look up to; consideration, courtesy, deference; honor, observe, obey, abide by; way, aspect, sense
respectable: reputable, decent, honorable; reasonable, fairly good
respected: esteemed, admired, well-regarded, reputable
respectful: polite, courteous, considerate, deferential
respective: own, individual, separate
respectively: in that order
respects: regards, compliments
respiratory: breathing, pulmonary
respite: break, rest, relief, reprieve
respond: reply, answer, write back; react, act
respondent: participant, interviewee; defendant
responder: emergency worker, rescuer; respondent
response: reply, answer; reaction, feedback
responsibility: duty, obligation, job, task; accountability, blame, liability; control, authority, charge
responsible: accountable, liable, answerable; in charge; to blame, at fault, guilty; reliable, sensible, dependable, trustworthy, conscientious
responsibly: sensibly, conscientiously, carefully, ethically
responsive: receptive, attentive, sensitive, quick to react
rest: remainder, others, balance; break, pause, breather; relaxation, sleep; relax, take a break, lie down; lean, prop, lay, place; depend, rely, hinge
restart: resume, start again, relaunch; reboot
restate: repeat, reiterate, reaffirm; rephrase, reword
restaurant: eatery, diner, bistro
rested: refreshed, revived
restless: fidgety, agitated, uneasy, impatient; sleepless
restock: replenish, refill, resupply
restoration: renovation, repair, refurbishment; return, reinstatement, recovery
restorative: refreshing, healing, invigorating, rejuvenating; tonic
restore: bring back, reestablish, reinstate, revive; repair, renovate, rebuild, refurbish; return, give back; recover
restorer: conservator, renovator, repairer
restrain: hold back, control, curb, check; subdue
restraint: self-control, moderation; restriction, constraint, limit
restrict: limit, curb, constrain, confine, control
restricted: limited, confined, controlled; off-limits, classified
restriction: limit, limitation, constraint, curb, control
restrictive: limiting, confining, strict, constraining
restrictively: narrowly, strictly
restroom: bathroom, toilet, washroom, lavatory
restructure: reorganize, reshape, overhaul
result: outcome, consequence, effect; finding, conclusion, answer; score, mark, grade; arise, follow, stem, ensue
result from: stem from, arise from, come from
result in: cause, lead to, produce, bring about
resume: restart, continue, recommence, return to; curriculum vitae
resurface: reappear, re-emerge, return; repave
resurgence: revival, comeback, renewal, return
resurrect: revive, bring back, restore
resurrection: revival, rebirth, restoration
retail: sell, be priced; selling, sales; consumer
retailer: store, shop, seller, merchant
retain: keep, maintain, preserve, hold on to; hold; remember; hire, engage
retained: kept, preserved, maintained
retainer: fee, advance; servant, attendant
retake: recapture, reclaim, regain; resit, repeat
retaliation: revenge, reprisal, retribution, payback
retard: slow, delay, hinder, impede
retention: keeping, preservation, holding; recall, memory
rethink: reconsider, reassess, review, reevaluate
retire: stop working, step down, give up work; withdraw, retreat; go to bed, turn in; phase out, decommission
retired: former, no longer working
retiree: pensioner, retired person
retirement: departure, withdrawal; later life
retiring: shy, reserved; outgoing, departing
retort: reply, respond, snap back; comeback, response, rejoinder
retouch: touch up, edit, airbrush
retrace: go back over, trace, reconstruct
retract: withdraw, take back, recant; pull in, draw back
retrain: reskill, reeducate
retreat: withdraw, pull back, fall back; withdrawal; refuge, hideaway, getaway
retribution: punishment, revenge, vengeance, retaliation
retrieval: recovery; recall, access
retrieve: recover, get back, fetch; access
retro: vintage, old-style, old-school, throwback
retrospective: backward-looking; retroactive; review, exhibition
retry: try again, reattempt
return: come back, go back, get back; give back, bring back, send back, put back; recur, reappear; reciprocate, repay; comeback, homecoming, reappearance; profit, yield, gain, earnings
returnable: refundable; reusable
returning: repeat, recurring
reunion: get-together, gathering
reunite: bring back together, reconnect, reunify; get back together
reusable: multi-use, refillable
reuse: use again, recycle, repurpose
rev: race, gun; revolution
revamp: overhaul, renovate, redesign, update; makeover
reveal: show, disclose, make known, divulge; expose, uncover, unveil, display
revealing: telling, informative, illuminating; skimpy
revel: delight, bask, take pleasure; celebrate
revelation: disclosure, discovery, admission; eye-opener, surprise
revenge: vengeance, retaliation, retribution, payback
revenue: income, earnings, takings, proceeds, receipts
reverberate: echo, resound, resonate, ring
revere: respect, admire, venerate, honor
revered: respected, venerated, admired, esteemed
reverence: respect, veneration, awe, admiration
reverse: overturn, undo, revoke, turn around; back up, back; invert, flip, swap; opposite, contrary, converse; rear, other side; backward; setback
reversed: inverted, backward, flipped; overturned
reversible: undoable, correctable; two-sided, double-sided
revert: return, go back, switch back
review: examine, assess, evaluate, check, go over; assessment, evaluation, analysis, examination; critique, write-up, appraisal; reconsider, reassess; study, revise; summary, overview, survey
reviewer: critic, evaluator, assessor
revise: amend, change, update, edit, modify; study, review
revised: updated, amended, modified, edited
revision: change, amendment, update, edit; review, study
revisit: return to, go back to; reconsider, review
revitalize: revive, rejuvenate, reinvigorate, renew
revival: resurgence, comeback, renewal, recovery
revive: restore, revitalize, bring back, renew; resuscitate, bring round
revoke: cancel, withdraw, rescind, repeal
revolt: rebellion, uprising, insurrection; rebel, rise up; disgust
revolution: uprising, revolt, rebellion; transformation, upheaval; rotation, turn
revolutionary: groundbreaking, radical, innovative; rebel, insurgent
revolutionize: transform, reshape, overhaul, reinvent
revolve: rotate, turn, spin, circle, orbit; center
revulsion: disgust, repulsion, loathing, horror
reward: prize, bonus, payment, award; benefit, return, payoff; repay, compensate, recognize, honor
rewarding: satisfying, fulfilling, worthwhile, gratifying
rewire: reconfigure, reprogram
rework: revise, rewrite, redo, adapt
rewrite: revise, redraft, rework, rephrase; revision
rhetoric: language, oratory; talk, bombast
rhetorical: oratorical, stylistic
rhinitis: nasal inflammation
rhino: rhinoceros
rhinoceros: rhino
rhyme: poem, verse, jingle
rhythm: beat, tempo, cadence; pattern, pace, flow
rhythmic: regular, steady, measured, pulsing
rib: tease, kid; strut
ribbon: band, strip, tape
rich: wealthy, affluent, well-off, prosperous; abundant, plentiful, full; fertile, productive; deep, vivid, intense; heavy, creamy; luxurious, lavish
riches: wealth, fortune, treasures
richly: lavishly, sumptuously, elaborately; amply, fully, thoroughly
ricochet: rebound, bounce, glance
rid: free, clear, purge, relieve
riddle: puzzle, mystery, enigma, conundrum; pepper
ride: trip, journey, drive; lift; travel, go; travel on, take; cycle, pedal; attraction
rider: cyclist, biker, motorcyclist; jockey, equestrian; passenger; addendum, clause
ridge: crest; rib, crease
ridicule: mock, make fun of, deride; mockery, scorn
ridiculous: absurd, ludicrous, silly, laughable, preposterous
rife: widespread, common, rampant, prevalent; filled, riddled
rifle: gun, firearm; rummage, search
rift: split, division, falling-out; crack, fissure
rig: fix, manipulate; equip, fit out, set up; apparatus, setup; truck
rigged: fixed, manipulated, fraudulent
rigging: ropes, tackle; fixing, manipulation, tampering
right: correct, accurate, true; appropriate, proper, suitable; entitlement, privilege, freedom; fair, just, ethical; directly, straight, immediately; exactly, precisely; correctly, properly; okay, all right; fix, rectify
right away: immediately, at once, straight away; instantly
right now: at the moment, currently, at present; immediately, at once
right-hand: right; chief, most trusted
righteous: virtuous, moral, upright; justified
righteousness: virtue, goodness, morality, integrity
rightful: legitimate, lawful, legal; proper, due
rightly: correctly, properly; justifiably, justly, deservedly
rightness: correctness, justice, appropriateness
rigid: stiff, hard, firm; strict, inflexible
rigidity: stiffness, firmness; inflexibility, strictness
rigidly: strictly, inflexibly; stiffly, firmly
rigor: thoroughness, precision, strictness; hardship, severity
rigorous: thorough, meticulous, careful; strict, demanding
rigorously: thoroughly, carefully, meticulously; strictly
rim: edge, lip, brim, border
rind: peel, skin, crust
ring: call, phone, telephone; chime, sound, toll; band; circle, loop, hoop; gang, network, syndicate; surround, encircle; echo, resound; arena
ring-shaped: circular, annular
ringing: chiming, buzzing; resounding, emphatic
rink: ice rink, arena
rinse: wash, flush, wash out
riot: disturbance, uprising, unrest; rampage
rip: tear, split, slit; pull, yank, snatch
rip off: cheat, overcharge, swindle; copy, steal; tear off
ripe: mature, ready
ripen: mature, develop
ripeness: maturity, readiness
ripping: tearing
ripple: wave, wavelet; undulate; spread
rise: increase, go up, climb, grow; growth, jump, hike; ascend, lift, come up; stand up, get up; emergence, ascent; rebel, revolt; slope, hill, incline
rise up: rebel, revolt
rising: increasing, growing, climbing; up-and-coming, emerging; revolt
risk: danger, threat, hazard; chance, possibility, likelihood; gamble; endanger, jeopardize, put at risk
risky: dangerous, hazardous, unsafe, precarious
risque: racy, suggestive, naughty, indecent
rite: ritual, ceremony, observance
ritual: ceremony, rite; routine, custom, habit; ceremonial
rival: competitor, opponent, challenger, adversary; competing, opposing; match, equal, compete with
rivalry: competition, contest, feud
river: waterway, stream, watercourse
riverbank: riverside, bank, water's edge
riverside: riverbank, waterfront, waterside
rivet: fascinate, grip, captivate; fasten; pin, fastener
road: street, route, highway, roadway; path, way, course
roadside: side of the road, wayside, verge
roadway: road, street, carriageway
roam: wander, rove, ramble, drift
roar: bellow, shout, howl; thunder, rumble, boom
roast: bake, cook; joint; mock, ridicule
roasting: sweltering, boiling, scorching; scolding
rob: steal from, hold up, mug; deprive, strip, cheat
robber: thief, bandit, raider
robbery: theft, holdup, heist, raid
robe: gown, cloak; bathrobe, dressing gown
robot: machine, automaton, android, bot
robotic: automated, mechanical; stiff, emotionless
robotics: robot technology, automation
robust: strong, sturdy, solid, resilient; vigorous, healthy; rigorous
robustness: strength, sturdiness, resilience, reliability
rock: stone, boulder; sway, swing, roll; shake, shock, stun, jolt
rocket: missile; spacecraft; soar, shoot up, surge
rocky: stony, craggy, rugged; shaky, unstable, difficult
rod: pole, bar, stick, shaft
rogue: scoundrel, rascal, villain; renegade, maverick
role: function, part, purpose; position, job, post, capacity; character
roll: turn, spin, rotate, tumble; wheel, trundle; wrap, wind, curl; reel, spool; bun; list, register; flatten; rock, sway; rumble
roll back: reverse, undo, reduce; repeal
roll out: launch, introduce, deploy; unroll, flatten; release
rolled: coiled, curled; flattened
roller: cylinder; curler; wave, breaker
rolling: undulating, hilly; continuous, ongoing
romance: love affair, relationship; love, passion; love story; glamour
romantic: loving, amorous; sentimental, idealistic; dreamer, idealist
roof: rooftop, covering, top; ceiling
roofer: roofing contractor
rooftop: roof
rookie: beginner, novice, newcomer
room: space, capacity; chamber, bedroom; scope, opportunity, leeway
roommate: flatmate, housemate
roomy: spacious, large, ample
roost: perch; settle, rest
rooster: cockerel
root: source, origin, cause, basis; core, heart; underlying, fundamental; ground, embed; rummage, dig; cheer
root out: eliminate, eradicate, weed out; uncover
rooted: grounded, based, embedded, entrenched; fixed
roots: origins, background, heritage, ancestry
rope: cord, line, cable; tie, fasten
roster: list, lineup, roll; schedule, rota
rosy: pink, flushed; optimistic, promising, bright
rot: decay, decompose, spoil; decomposition; nonsense
rota: roster, schedule, rotation
rotate: turn, spin, revolve; alternate, take turns
rotation: turning, spin, revolution; cycle, alternation
rote: mechanical, routine, automatic; repetition
rotted: decayed, decomposed, rotten
rotten: decayed, spoiled, putrid; awful, terrible; corrupt
rotting: decaying, decomposing, rotten
rouge: blush, blusher
rough: uneven, coarse, bumpy, rugged; approximate, vague; difficult, tough, hard; violent, harsh; stormy, choppy; preliminary, crude; hoarse, gruff
roughly: about, approximately, around, more or less; violently, harshly, forcefully; coarsely, crudely, loosely
round: circular, spherical, rounded, curved; around, about; stage, phase, heat; series, session, cycle; circuit, lap; bullet, shot; go around, turn
round up: gather, collect, assemble; arrest, capture
roundabout: traffic circle, rotary; indirect, circuitous; merry-go-round
rounded: curved, round; balanced, well-rounded
rouse: wake, awaken; stir, provoke, excite
route: way, path, course, road, itinerary; means, method, avenue; direct, send, channel
routine: schedule, habit, pattern, regimen, procedure; regular, standard, ordinary, everyday, usual; mundane, monotonous; act, performance, number
routinely: regularly, commonly, habitually, typically
rove: roam, wander, range
rover: wanderer, traveler, nomad; exploration vehicle
row: line, tier, rank, string; argument, dispute, quarrel, fight; argue; paddle; racket, din
rowdy: unruly, noisy, boisterous, disorderly; troublemaker, hooligan
rower: oarsman, oarswoman
royal: regal, kingly, majestic
royalty: royals, royal family; fee, payment
rub: massage, stroke; wipe, scrub; chafe; spread; catch
rubber: latex; eraser
rubbery: elastic, springy; chewy, tough
rubbing: friction, chafing
rubbish: garbage, trash, waste, litter; nonsense; terrible
rubble: debris, wreckage, ruins
rucksack: backpack, knapsack, pack
rude: impolite, disrespectful, discourteous, insolent; vulgar, crude; abrupt
rudely: impolitely, disrespectfully, discourteously; abruptly
rudimentary: basic, elementary, simple; primitive, crude, undeveloped
rue: regret, lament
rug: mat, carpet; blanket
rugged: rough, rocky, craggy; tough, sturdy, durable
ruin: destroy, wreck, spoil, damage, devastate; bankrupt, impoverish; destruction, downfall, collapse; remains, wreckage; bankruptcy
ruined: destroyed, wrecked, spoiled; derelict; bankrupt
rule: regulation, law, guideline, principle; govern, control, reign; government, authority, leadership; decide, judge, find; norm, custom
rule out: exclude, eliminate, dismiss; prevent, preclude
ruled: governed, controlled; lined
ruler: leader, monarch, sovereign; straightedge
ruling: decision, judgment, verdict; governing, reigning, dominant
rumble: roar, boom, growl, thunder; trundle
rummage: search, root, dig, hunt
rumor: gossip, hearsay, story, speculation
rumour: gossip, hearsay, story, speculation
run: sprint, jog, race, dash; manage, operate, lead, direct; work, function; execute, launch; conduct, carry out, perform; flow, stream; extend, stretch, go; last, continue; stand, campaign; publish, print; series, streak, spell; trip, journey
run away: flee, escape, run off
run into: meet, bump into; encounter, face; hit, collide with
run out: be used up, dry up; expire, end
run out of: use up, exhaust
run over: hit, knock down; overrun; review
run through: review, go over, rehearse
run-down: dilapidated, shabby, neglected; exhausted, drained
rundown: summary, overview, outline; dilapidated, shabby
rung: step, level, tier
runner: jogger, racer, athlete; messenger, courier
running: jogging, sprinting; operation, management, administration; working, operating, functioning; ongoing, continuous; in a row, consecutively; flowing
runny: watery, thin, liquid; streaming
runoff: drainage, overflow; second round
runway: airstrip, landing strip; catwalk
rupture: burst, break, tear, split; rift, breach
rural: country, countryside, rustic, pastoral
ruse: trick, ploy, scheme, deception
rush: hurry, dash, race, hasten; haste; surge, flood, wave; hustle, push; charge, storm; thrill, buzz
rushed: hurried, hasty
rust: corrosion; corrode, oxidize
rusted: rusty, corroded
rustic: rural, country, pastoral; simple, plain, homespun
rustle: swish, whisper, crinkle; steal
rusty: rusted, corroded; out of practice
rut: groove, furrow, track; routine
ruthless: merciless, cruel, brutal, pitiless
ruthlessly: mercilessly, pitilessly, cruelly, relentlessly
rutted: bumpy, furrowed, uneven
sabotage: undermine, wreck, disrupt; vandalism, deliberate damage
sac: pouch, bag
sack: bag, pouch; fire, dismiss; plunder, loot
sacred: holy, hallowed, religious; sacrosanct, untouchable
sacredness: holiness, sanctity
sacrifice: give up, forgo, surrender; offering; concession, loss
sad: unhappy, sorrowful, down, miserable; tragic, upsetting; regrettable, unfortunate
sadden: upset, distress, grieve, depress
saddle: seat; burden, load
sadistic: cruel, brutal, vicious
sadly: unfortunately, regrettably; sorrowfully, unhappily
sadness: sorrow, unhappiness, grief, melancholy
safe: secure, protected, out of danger; harmless, risk-free; unharmed, unhurt; reliable, dependable; cautious, prudent; vault, strongbox
safeguard: protect, defend, preserve, secure, shield; protection, precaution, defense
safely: securely, without risk; unharmed, in one piece; confidently, reliably
safety: security, protection, well-being; shelter, refuge
sag: droop, slump, sink; weaken, decline
saga: epic, story, tale, chronicle
sage: wise, sensible; wise man, philosopher, guru
sail: cruise, voyage; set sail, depart; steer, navigate, pilot; glide, float; breeze
sailboat: sailing boat, yacht, boat
sailing: boating, yachting; voyage, crossing
sailor: seaman, mariner, seafarer
saint: holy person; angel
sake: benefit, good, interest; purpose
salary: pay, wage, earnings, income, remuneration
sale: selling, transaction, deal; clearance, promotion, discount event; auction
sales: revenue, turnover
salesman: salesperson, sales rep, seller
salesperson: seller, sales representative, sales assistant
salient: key, important, notable, prominent; bulge
saline: salty, salt; salt water, salt solution
salon: parlor, beauty parlor, studio, hairdresser's; drawing room, lounge
salsa: sauce, dip
salt: sodium chloride, table salt; season; cure
salty: salted, briny, saline
salute: honor, praise, applaud; greet, hail; tribute, greeting
salvage: save, rescue, recover, retrieve
salvation: redemption, deliverance; rescue, lifeline
salve: ointment, balm, cream; soothe, ease
same: identical, equivalent, matching, equal; unchanged, constant, consistent
sample: specimen, example; selection, cross section, subset; try, taste, test; taster, excerpt
sampling: sample, selection, cross-section
sanatorium: convalescent home, clinic, health resort
sanction: penalty, punishment; approve, authorize; penalize, punish; approval
sanctity: sacredness, holiness, inviolability
sanctuary: refuge, haven, shelter; reserve; shrine
sand: beach, shore; grit; smooth, rub down
sandbank: sandbar, shoal
sandbar: sandbank, shoal
sandbox: sandpit; test environment
sander: sanding machine
sandpaper: abrasive paper; sand
sandstorm: dust storm
sandwich: sub; squeeze, wedge
sandy: gritty, sand-covered
sanitary: hygienic, clean, sterile
sanitation: hygiene, cleanliness; waste disposal
sanity: mental health, reason; sense, rationality
sap: drain, weaken, deplete, erode; juice
sapling: young tree
sapphire: deep blue
sarcasm: irony, mockery
sardine: pilchard
sash: belt, band, ribbon; window frame
satellite: orbiter; moon; branch
satire: parody, spoof, lampoon; mockery, ridicule
satisfaction: contentment, pleasure, fulfilment, gratification
satisfactory: acceptable, adequate, good enough, sufficient
satisfied: pleased, content, happy; convinced, sure
satisfy: please, content; meet, fulfill; convince, assure
satisfying: rewarding, fulfilling, gratifying, pleasing; filling
satrap: governor, provincial ruler
saturate: soak, drench; flood, fill, permeate
saturated: soaked, drenched, waterlogged; flooded, overcrowded
sauce: dressing, gravy, condiment
saucepan: pan, pot
saucer: dish
sausage: banger, link
savage: brutal, vicious, fierce; maul, attack
savagery: brutality, cruelty, ferocity, barbarity
save: rescue, protect, preserve; put aside, set aside, put away; keep, reserve, hold; store, record; conserve, economize on; spare; except, apart from
save up: save, put aside, set aside
saved: stored; rescued
saver: depositor
saving: reduction, discount, economy; rescue, preservation
savings: reserves, nest egg, funds
savior: rescuer, deliverer, redeemer, liberator
savor: enjoy, relish, appreciate; flavor, taste
savour: enjoy, relish, appreciate; flavour, taste
saw: cut
sawdust: wood dust
sawmill: lumber mill, mill
saxophone: sax
say: state, remark, mention, declare, comment; claim, maintain, assert; express, utter, pronounce; indicate, show, read; suppose, assume; voice, input
saying: proverb, expression, adage, maxim
scaffold: platform, framework; gallows
scaffolding: framework, staging, support
scalability: expandability, ability to scale
scalable: expandable, extensible
scald: burn; heat
scale: size, extent, scope, magnitude; range, spectrum; ratio, proportion; climb, ascend; resize, adjust; grow, expand; balance; flake
scale back: reduce, cut back, decrease; downsize
scale up: expand, increase, enlarge; ramp up
scam: fraud, con, swindle; cheat, defraud
scammer: fraudster, con artist, swindler, cheat
scan: examine, search, survey; skim, glance through; digitize; image
scandal: controversy, affair; disgrace, outrage
scandalous: shocking, outrageous, disgraceful, shameful
scanner: reader, detector
scanning: imaging, screening; skimming
scant: little, meager, limited, minimal
scantily: barely, skimpily, sparsely
scanty: meager, sparse, limited, insufficient; skimpy, revealing
scapegoat: fall guy, whipping boy; blame
scar: mark, blemish, wound; damage, disfigure, traumatize
scarce: rare, in short supply, limited, sparse
scarcely: hardly, barely, only just
scarcity: shortage, lack, dearth
scare: frighten, startle, alarm, terrify, spook; fright, shock, panic
scared: afraid, frightened, fearful, terrified
scarf: muffler, wrap
scarlet: red, bright red
scarred: marked, disfigured; traumatized, damaged
scary: frightening, terrifying, alarming, creepy
scathing: harsh, withering, blistering, biting
scatter: spread, sprinkle, strew; disperse, break up
scattered: dispersed, strewn, spread out; sporadic, occasional
scattering: handful, sprinkling, smattering; dispersal
scavenge: forage, scrounge, rummage, salvage
scenario: situation, case, possibility; plot, storyline
scene: site, location, setting, spot; sight, view, picture; sequence, episode; world, community; fuss, commotion
scenery: landscape, views, surroundings; set, backdrop
scenic: picturesque, beautiful, pretty
scent: smell, fragrance, aroma; perfume; trail
schedule: timetable, plan, agenda, program, calendar; arrange, book, set, organize
scheduled: planned, arranged, due, slated
scheduler: planner
scheduling: planning, timetabling
schema: structure, framework, model, outline
scheme: plan, program, project, initiative; system, arrangement; plot, ploy, ruse; conspire
schism: split, rift, division, breach
scholar: academic, researcher, intellectual; student
scholarly: academic, intellectual; learned, studious, erudite
scholarship: grant, bursary, award; learning, research
school: academy, educational institution; class, lessons; faculty, department, college; movement, tradition; teach, educate, train; shoal
schoolboy: pupil, student, boy
schoolchild: pupil, student
schoolgirl: pupil, student, girl
schooling: education, instruction, teaching
schoolmate: classmate, school friend, fellow student
schoolroom: classroom
schoolteacher: teacher, educator
schoolyard: playground, school grounds
science: scientific research, scientific knowledge; discipline, field
scientific: empirical, research-based; systematic, methodical
scientifically: empirically; systematically, methodically
scientist: researcher, scientific expert
scissors: shears
scold: tell off, reprimand, rebuke, chide
scoop: ladle, spoon, dig; gather, pick; exclusive; win
scooter: moped
scope: range, extent, reach, breadth; opportunity, room
scorch: burn, singe, sear, char; parch
scorched: burnt, charred, singed
scorching: sweltering, blistering, searing, very hot
score: result, mark, grade, rating, total; get, earn, gain, achieve, win; rate, assess; music, soundtrack; cut, notch, scratch
scorer: goalscorer; scorekeeper
scores: dozens, lots, large numbers
scour: search, comb, hunt through; scrub, clean
scourge: plague, curse, menace, bane; whip, flog
scout: search, look, explore; lookout; recruiter, talent spotter
scramble: clamber, climb; rush, struggle, race; jumble, mix up
scrambled: jumbled, garbled, mixed up
scrap: abandon, cancel, drop; piece, bit, shred; waste; fight
scrapbook: album
scrape: scratch, graze; rub, scour; abrasion; predicament
scraps: leftovers, remnants, remains
scratch: scrape, graze, mark, scuff; claw, rub; cut, abrasion; cancel, scrap, withdraw
scratchy: itchy, rough, coarse; hoarse, raspy
scrawl: scribble, jot
scrawny: skinny, thin, bony
scream: shriek, yell, cry, screech, shout
screaming: shrieking, yelling, screams
screech: shriek, squeal, scream
screen: display, monitor; check, test, examine, vet; show, broadcast, air; partition, divider; hide, shield, conceal; mesh, filter
screening: testing, checking, vetting; showing, viewing
screenplay: script
screenwriter: scriptwriter, writer
screw: fasten, attach; twist, turn; cheat
scribble: scrawl, jot, doodle
scribe: copyist, clerk, writer
script: screenplay, text; writing, handwriting; program; write
scripture: sacred text, holy writings
scroll: browse, move; roll, parchment
scrub: scour, clean, wash; cancel, scrap; brush, undergrowth
scrubbing: scouring, cleaning
scrutinize: examine, inspect, study, analyze
scrutiny: examination, inspection, analysis, attention
scuff: scrape, scratch, graze; mark
scuffle: fight, tussle, brawl, struggle
scull: row, paddle; oar
sculpt: carve, shape, mold, chisel
sculptor: artist, carver
sculpture: statue, carving, figure
scum: film, froth; lowlife, dregs
scurry: scamper, scuttle, dash, hurry
sea: ocean, waters; mass, multitude, expanse; marine, maritime
seabed: seafloor, ocean floor
seabird: marine bird
seafaring: maritime, seagoing, nautical; sailing
seafood: fish and shellfish
seafront: waterfront, promenade, beachfront
seagull: gull
seal: close, shut, secure, fasten; close off, block; clinch, finalize, settle; stamp, emblem; gasket
sealant: sealer, caulk
sealed: closed, airtight, unopened
seam: join, joint, stitching; layer, vein
seaman: sailor, mariner, seafarer
seamless: smooth, continuous, uninterrupted, effortless
seamstress: dressmaker, tailor
sear: scorch, burn, singe; brown
search: look, hunt, seek; quest, pursuit; comb, scour, explore, look through; inspect, check, frisk; query, lookup; inspection
search for: look for, seek, hunt for
searcher: seeker, hunter
searching: probing, penetrating, thorough
seashore: shore, beach, coast, seaside
seasick: queasy, nauseous
seaside: coast, beach, shore; coastal
season: period, time, time of year; series; flavour, spice
seasoned: experienced, veteran, practiced; flavored, spiced
seasoning: flavoring, spices
seat: chair, place, spot; position, post; constituency; center, base, headquarters; hold, accommodate; sit, put
seated: sitting, sitting down
seating: seats, chairs
seawater: salt water, brine
seaweed: kelp, marine algae
sec: second, moment
seclude: isolate, shut away, cut off
secluded: isolated, remote, private, hidden
seclusion: isolation, solitude, privacy
second: moment, instant; another, additional, further; secondly, next; support, back, endorse
secondary: lesser, minor, subordinate; additional, backup; indirect
secondhand: used, pre-owned; indirect; indirectly
secrecy: confidentiality, concealment, privacy
secret: hidden, confidential, private, covert, undisclosed; confidence; key, trick; mystery
secretary: assistant, administrative assistant, clerk; minister
secrete: release, produce, discharge, exude; hide, conceal
secretly: in secret, covertly, privately, surreptitiously
sect: faction, denomination, religious group, cult
section: part, portion, segment, piece; passage, chapter, clause; department, division, unit; area, zone, stretch
sector: industry, field, area, segment; zone, district, region
secular: nonreligious, worldly, lay
secure: safe, protected; stable, steady, reliable; firm, tight, fastened; confident, assured; get, obtain, win, gain, land; protect, safeguard, defend; fasten, attach, fix, lock; guarantee, ensure
securely: firmly, tightly; safely
security: safety, protection, defense; stability, certainty; guards; collateral, guarantee
sedate: calm, quiet, staid, unhurried; tranquilize, drug
sedation: tranquilization, sedatives
sedative: tranquilizer, sleeping pill; calming
sediment: deposit, silt, residue, dregs
see: notice, spot, observe, glimpse; watch, view; understand, grasp, realize; meet, visit, consult; regard, consider; find out, check, determine; experience, witness; imagine, picture, envision; ensure, make sure; escort, accompany
see eye to eye: agree, concur
see through: complete, finish; not fall for; carry out
see to: attend to, deal with, handle; take care of
see-through: transparent, sheer, clear
seed: pip, kernel, grain; germ, origin, beginning; sow, plant
seedling: young plant, sprout, sapling
seek: look for, search for, pursue, hunt for; try, aim, attempt, strive; ask for, request, solicit
seek out: look for, find, track down
seeker: searcher, hunter, applicant
seem: appear, look, sound, feel
seeming: apparent, ostensible
seemingly: apparently, ostensibly, outwardly
seep: leak, ooze, trickle, soak
seethe: fume, rage, simmer; teem, swarm
segment: section, part, portion, piece; divide, split
segmentation: division, subdivision, partitioning
segregate: separate, isolate, divide, set apart
segregation: separation, division, isolation
seismic: earthquake; huge, momentous, profound
seismograph: seismometer
seize: grab, grasp, snatch, take; capture, take over, occupy; confiscate, impound; arrest, apprehend; exploit, jump at
seizure: fit, convulsion, attack; confiscation, capture, takeover
seldom: rarely, hardly ever, infrequently
select: choose, pick, opt for, decide on; chosen, handpicked, exclusive, elite
selected: chosen, handpicked
selection: choice, pick, option; range, variety, assortment, collection; excerpt
selective: choosy, picky, discriminating, particular; targeted
self: identity, personality, character, ego
self-assurance: confidence, self-confidence, poise
self-assured: confident, self-confident, poised
self-awareness: self-knowledge, self-understanding, insight
self-control: restraint, self-discipline, willpower, self-restraint
self-defense: self-protection
self-determination: autonomy, independence, self-rule
self-discovery: self-exploration, self-knowledge
self-employed: freelance, independent
self-esteem: self-worth, self-respect, confidence
self-expression: personal expression, creative expression
self-government: self-rule, autonomy, home rule
self-interest: selfishness, personal gain, egoism
self-love: self-esteem, self-acceptance; vanity, narcissism
self-reliant: independent, self-sufficient
self-rule: self-government, autonomy, home rule, independence
self-service: self-serve, do-it-yourself
self-sufficient: independent, self-reliant, self-supporting
self-worth: self-esteem, self-respect
selfish: self-centered, self-serving, egotistical, inconsiderate
selfishness: self-interest, self-centeredness, egoism
selfless: unselfish, altruistic, generous, self-sacrificing
selflessness: unselfishness, altruism, generosity, self-sacrifice
sell: market, offer, retail, stock, trade in; sell off, dispose of; promote, pitch
seller: vendor, merchant, retailer, dealer, supplier
semblance: appearance, show, pretense, air
semester: term
semi: semifinal; tractor-trailer; semi-detached house
semiconductor: chip, microchip
semifinal: semi, last four
seminal: influential, groundbreaking, pioneering, landmark
seminar: workshop, class, tutorial, session
senate: upper house, upper chamber
senator: lawmaker, legislator
send: dispatch, mail, forward, ship, deliver; transmit, relay, convey; direct, refer; propel, drive, launch
send back: return
send for: summon, call, request
send out: distribute, issue, dispatch; emit
sender: originator, source
senior: high-ranking, top, chief, leading; older, elder, elderly; older person, retiree, pensioner; final-year student
seniority: length of service, rank, standing
sensation: feeling, sense; stir, excitement; hit, success
sense: feeling, impression, sensation; meaning; feel, detect, perceive, notice; judgment, wisdom, reason; awareness, understanding; point, purpose; way, respect
senseless: pointless, meaningless, mindless, foolish; unconscious
sensible: reasonable, wise, rational, prudent; practical
sensibly: wisely, reasonably, prudently, practically
sensitive: delicate, touchy; confidential, private; considerate, understanding; responsive, susceptible; tender
sensitivity: tact, understanding, empathy; responsiveness, susceptibility; delicacy
sensor: detector, probe, monitor
sensory: perceptual, sense
sensuous: sensual, voluptuous, luxurious
sentence: punishment, penalty, prison term; condemn; statement, line
sentient: conscious, aware, feeling
sentiment: feeling, opinion, view, attitude; emotion
sentimental: emotional, nostalgic; mushy, sappy
sentinel: guard, sentry, lookout
sentry: guard, lookout, watchman, sentinel
separate: different, distinct, independent, individual; detached, unconnected; divide, split, part; detach, isolate, set apart; distinguish, differentiate; split up, break up
separated: apart, divided, split up, estranged
separately: individually, independently, apart, one by one
separation: division, split, detachment; breakup, parting; gap
separatist: secessionist; breakaway
sequel: follow-up, continuation
sequence: series, succession, string, chain; order, arrangement, progression; scene, segment; arrange
sequential: consecutive, successive, serial, ordered
serene: calm, peaceful, tranquil, placid
serenity: calm, peace, tranquility, composure
serf: peasant, bondsman
sergeant: officer
serial: repeat, habitual; sequential, consecutive; series
series: sequence, string, succession, set, chain; show, program, serial
serious: severe, grave, critical, dangerous; major, significant, important; solemn, stern, somber; earnest, sincere, genuine; careful, thorough
seriously: severely, badly, gravely, critically; earnestly, sincerely, in earnest; really, truly, extremely
seriousness: gravity, severity, importance; earnestness
sermon: homily, address; lecture
serpent: snake
servant: attendant, domestic, domestic worker
serve: work, act, function; help, assist, attend to; provide, offer, supply; dish up, hand out; suit, meet, satisfy; complete, spend
server: host, computer, machine; waiter, waitress
service: assistance, help, support; facility, amenity; ceremony, rite; maintenance, check; maintain, overhaul; employment, duty, work; agency, department
serviceable: usable, functional, adequate; durable, practical
servicing: maintenance, upkeep
serviette: napkin
serving: portion, helping
servitude: slavery, bondage, enslavement
session: meeting, sitting, hearing; period, spell; class, lesson, appointment; term
set: put, place, lay; establish, fix, determine, decide; collection, group, series, batch; adjust, configure, program; ready, prepared; fixed, established; harden, solidify; go down, sink; scenery, stage; assign, give
set apart: distinguish, differentiate, separate
set aside: reserve, save, earmark; disregard; overturn, annul; ignore
set back: delay, hold up, hinder; cost
set off: leave, depart, set out; trigger, spark; detonate; activate
set out: explain, outline, present; leave, depart; aim, intend; set off
set up: establish, create, found; arrange, organize; install, configure; frame; start; assemble
setback: blow, difficulty, reversal, hitch
setting: environment, context, surroundings, location, backdrop; option, configuration, preference, level; mount
settle: resolve, sort out, work out; decide, agree, fix; pay, clear, pay off; move, put down roots; colonize, populate; calm, soothe, quiet; land, come to rest, sink
settle down: calm down, relax; put down roots; quieten down
settle for: accept, make do with
settle on: choose, decide on, agree on
settled: stable, established, steady; resolved, decided
settlement: agreement, deal, resolution; community, village, colony; payment
settler: colonist, pioneer, homesteader
setup: arrangement, system, configuration; installation; trap
seven-day: weeklong, one-week
sever: cut, cut off, detach; break off, end
several: a few, a number of, some, multiple, various
severance: redundancy pay; termination, dismissal; separation, breaking
severe: serious, extreme, acute, intense, grave; harsh, tough, strict, stern; plain, austere
severely: seriously, badly, gravely; harshly, sternly
severity: seriousness, gravity, intensity; harshness, strictness
sew: stitch, mend
sewage: wastewater, effluent, waste
sewer: drain, sewage pipe
sewing: needlework, stitching
sewn: stitched
sex: intercourse, lovemaking; gender
sexual: erotic, intimate; reproductive
sexuality: sexual orientation, sexual identity; sensuality
shabby: worn, scruffy, run-down, tattered; unfair, shoddy
shackle: chain, fetter, manacle; restrict, hamper; restraint, constraint
shade: shadow, cover, shelter; tone, hue, tint, colour; blind, screen; shield, darken; nuance; bit, touch
shaded: shady, shadowy
shades: sunglasses; blinds
shadow: shade, darkness, gloom; silhouette, outline; follow, trail, tail; trace, hint; cloud, pall
shadowy: dark, dim, shady; mysterious, secretive; indistinct
shady: shaded, shadowy; dubious, suspicious, dishonest
shaft: rod, pole, handle; passage, tunnel; beam, ray
shake: tremble, shiver, quiver, vibrate; rattle, jiggle, agitate, rock; shock, upset, unsettle; weaken, undermine; get rid of, lose; wave, brandish; milkshake
shake off: get rid of, escape, elude
shake up: reorganize, overhaul; upset, unsettle; transform
shaken: shocked, rattled, upset, unnerved
shaky: unsteady, wobbly, trembling; uncertain, weak, precarious
shall: will; must
shallow: superficial, empty, trivial; not deep
shamble: shuffle, lumber, hobble
shame: embarrassment, guilt, humiliation; disgrace, dishonour; pity; embarrass, humiliate
shameful: disgraceful, deplorable, scandalous, dishonorable
shampoo: wash, clean
shape: form, outline, figure, contour; influence, determine, define, guide; mold, fashion, sculpt; condition, state, health
shaped: formed, molded
shaping: forming, molding, formation
shard: fragment, sliver, splinter, piece
share: portion, part, proportion, cut; split, divide; have in common; tell, communicate, disclose, pass on; distribute, post, circulate; stock, stake
shared: common, joint, mutual, collective, communal
shareholder: stockholder, investor
sharing: exchange, pooling, distribution
shark: swindler, con artist
sharp: pointed, keen; sudden, steep, abrupt, dramatic; clear, crisp, distinct; clever, smart, astute; intense, acute, piercing; harsh, cutting; tangy, tart; stylish; exactly, precisely
sharpen: hone, whet; improve, refine; intensify
sharper: keener; clearer, crisper; steeper; smarter
sharply: steeply, dramatically, markedly, significantly; suddenly, abruptly; harshly, sternly, curtly; clearly, distinctly
sharpness: clarity, definition, crispness; keenness, acuity; harshness, severity
shatter: smash, break, splinter; destroy, wreck, devastate
shattered: broken, smashed; devastated, crushed; exhausted
shave: trim, cut; slice, pare
shaving: sliver, flake, paring
shawl: wrap, stole
shear: clip, shave, cut, trim
shed: hut, shack, outbuilding; lose, drop, discard, get rid of; cast, throw; spill; molt
shed light on: clarify, explain, illuminate
shedding: molting, loss
sheen: shine, gloss, luster, gleam
sheer: pure, utter, absolute; steep, vertical; see-through, thin
sheet: page, piece, leaf; layer, film, coating; panel, plate, pane; bedsheet, cover; expanse
shelf: ledge, rack
shell: casing, husk, covering; frame; bombard, bomb; peel
shellfish: seafood
shelter: protection, cover, safety; refuge, haven, sanctuary; housing, accommodation; protect, shield, harbor; take cover, hide
sheltered: protected, shielded, secluded
shelve: postpone, put aside, suspend, put on hold
shepherd: herder, herdsman; guide, lead, usher
sheriff: lawman, law officer
shield: protect, guard, shelter, screen, defend; protection, barrier, defense, cover
shift: change, move, switch, transition; transfer, relocate; alter, adjust; stint, work period
shifting: changing, fluctuating, moving
shimmer: glimmer, gleam, glisten, sparkle
shine: gleam, glow, sparkle; excel, stand out; polish; luster, sheen
shingle: pebbles, gravel; roof tile
shingles: herpes zoster
shining: bright, gleaming, glowing; outstanding, excellent
shiny: glossy, gleaming, polished, bright
ship: vessel, boat, craft; send, deliver, dispatch, transport; release
shipment: delivery, consignment, load, cargo; shipping, transport
shipping: delivery, transport, shipment, freight; postage; ships, vessels
shipwreck: wreck, sunken ship; sinking
shipyard: dockyard, boatyard
shirt: top
shiver: tremble, shake, shudder, quiver; chill
shoal: school; sandbank, sandbar, shallows
shock: surprise, blow, bombshell; stun, astonish, startle; appall, horrify, outrage; trauma, distress; jolt, impact
shocked: stunned, astonished, appalled, horrified
shoddy: poor, substandard, inferior, sloppy
shoe: footwear
shoebox: box
shoelace: lace, shoestring
shoemaker: cobbler, bootmaker
shoot: fire, open fire; gun down; film, photograph, record; dart, dash, race; sprout, bud
shooter: gunman, marksman
shooting: gunfire, gun attack; filming
shootout: gunfight, gun battle; tiebreaker
shop: store, outlet, boutique, retailer; go shopping, make purchases; workshop
shopkeeper: store owner, storekeeper, retailer, merchant
shopper: customer, buyer, consumer
shopping: buying, purchasing; groceries, purchases; retail
shore: coast, beach, waterfront, bank; prop
shore up: strengthen, support, bolster, reinforce
shoreline: shore, coastline, coast, water's edge
short: brief, quick, fleeting; small, little; concise, succinct; lacking, low, scarce; curt, abrupt
short of: low on, lacking; less than; apart from
short-lived: brief, fleeting, temporary, transient
short-staffed: understaffed, short-handed
short-term: temporary, brief, immediate, interim
shortage: lack, scarcity, shortfall, deficit, dearth
shortcoming: flaw, weakness, failing, deficiency
shortcut: quicker route, quick way; quick fix; hotkey
shorten: cut, reduce, trim, abridge, abbreviate
shortened: abbreviated, abridged, reduced, condensed
shortfall: deficit, shortage, gap, deficiency
shortlist: final list, final selection; select, nominate
shortly: soon, before long, in a moment; just, a little; curtly
shot: attempt, try, go, chance; photo, picture, photograph, image; gunshot, blast; injection, jab, dose; stroke, strike, hit
shotgun: gun, firearm
should: ought to, need to, had better
shoulder: bear, carry, take on, assume; push, shove; roadside, verge
shout: yell, cry, call out, scream, bellow
shouted: yelled, cried
shouting: yelling, shouts
shove: push, thrust, jostle; stuff, cram
shovel: spade; scoop, dig, heap
show: demonstrate, reveal, indicate, prove, suggest; display, present, exhibit; depict, portray; teach; guide, lead, escort; appear, turn up; program, series, broadcast; performance, production, concert; exhibition, fair; pretense, act
show off: display, flaunt, showcase; boast, brag
show up: arrive, appear, turn up; embarrass; come
showcase: display, show off, present, highlight; exhibition, platform
showdown: confrontation, face-off, clash
shower: wash, bathe; rainfall, rain, sprinkle; spray, hail; lavish, heap, inundate
showery: rainy, wet
showing: screening, presentation; performance, result
showroom: salesroom, display room, dealership
showtime: start time, curtain time
shred: tear up, rip up, grate; scrap, strip; trace, bit
shredded: torn, ripped, tattered; grated
shrewd: astute, clever, sharp, canny
shrill: high-pitched, piercing, strident
shrimp: prawn
shrine: holy place, sanctuary; memorial, monument
shrink: decrease, contract, dwindle, diminish, reduce; recoil, flinch
shrinking: dwindling, declining, diminishing
shroud: cover, cloak, veil, envelop; burial cloth
shrub: bush
shrug off: dismiss, ignore, brush off
shudder: shiver, tremble, shake; tremor
shuffle: shamble, scuff; mix, rearrange, reorder
shun: avoid, reject, spurn, ostracize
shut: close, seal, fasten; closed, sealed
shut down: close, close down; turn off, switch off; stop
shut out: exclude, block, keep out
shut up: be quiet, stop talking; silence
shutdown: closure, stoppage, halt
shutter: blind, screen; close, shut down
shutting: closing, closure
shuttle: ferry, transport, carry; commute; bus; spacecraft
shy: timid, bashful, reserved; short
sibling: brother or sister
sick: ill, unwell, ailing; nauseous, queasy; tired, fed up; twisted, disgusting
sicken: disgust, revolt, nauseate; make ill, fall ill
sickly: unhealthy, frail, weak; pale; cloying, nauseating
sickness: illness, disease, ill health; nausea
side: edge, border, margin, flank; face, surface; aspect, facet, angle; party, camp, faction; team, squad; position, viewpoint, point of view; part, half; secondary, incidental
sidebar: side panel; aside, side note
sideline: marginalize, exclude, bench; side job; touchline
sidetrack: distract, divert, derail
sidewalk: pavement, footpath, walkway
sideways: to the side, laterally; sidelong
siege: blockade, encirclement; standoff
sieve: strainer, sifter; sift, strain
sift: sieve, strain; sort, comb, search
sigh: exhale, breathe out; breath
sight: view, glimpse; vision, eyesight; spectacle, scene; attraction, landmark; spot, see
sighting: observation, glimpse, spotting
sights: attractions, landmarks
sightsee: see the sights, tour
sightseer: tourist, visitor
sign: indication, signal, symptom, evidence, hint; notice, placard, signpost, board; symbol, mark; gesture, motion; autograph, endorse, initial; recruit, hire
sign in: log in, log on; check in
sign up: register, enroll, join, enlist; recruit
signal: sign, indication, cue, warning; indicate, show, mark, herald; gesture, motion, wave; reception, transmission
signature: autograph, name; trademark, hallmark; distinctive, characteristic
signed: autographed
significance: importance, relevance, weight, value; meaning, implication
significant: important, major, notable, meaningful; considerable, substantial, sizable, marked
significantly: considerably, substantially, markedly, greatly; importantly, notably; meaningfully
signify: mean, indicate, represent, denote
signpost: sign, marker, pointer; indicate, mark
silence: quiet, stillness, hush, peace; quieten, mute, muffle; suppress, stifle, gag; reticence, secrecy
silent: quiet, soundless, noiseless, hushed; speechless, mute, tight-lipped; unspoken, wordless, tacit
silently: quietly, soundlessly, wordlessly, in silence
silhouette: outline, shape, profile, shadow
silky: smooth, soft, sleek, glossy
silly: foolish, stupid, ridiculous, absurd
silo: storage tower, grain bin; isolate, compartmentalize
silt: sediment, mud, sludge
silver: gray, metallic; cutlery, flatware
silverware: cutlery, flatware, utensils; trophies
silvery: silver, shimmering; clear, melodious
similar: alike, comparable, much the same, analogous
similar to: like, comparable to, akin to
similarity: resemblance, likeness, parallel
similarly: likewise, in the same way; equally, comparably
simmer: boil gently, cook gently, stew; seethe, smolder
simmering: smoldering, underlying
simple: easy, straightforward, uncomplicated; plain, basic, modest; mere, pure; clear
simplicity: ease, straightforwardness, clarity; plainness
simplified: simpler, streamlined, basic
simplify: streamline, make easier, make simpler
simplistic: oversimplified, superficial, naive, facile
simply: just, merely, only; plainly, clearly; easily; absolutely, utterly; modestly
simulate: imitate, mimic, replicate, model; feign, fake
simulation: model, imitation, mock-up, re-creation
simultaneous: concurrent, synchronous, parallel
simultaneously: at the same time, at once, concurrently, together
sin: wrongdoing, offense, transgression, wrong; do wrong
since: because, as, given that; ever since, from the time
sincere: genuine, honest, heartfelt, earnest
sincerely: genuinely, truly, honestly, earnestly
sincerity: honesty, genuineness, earnestness, good faith
sing: chant, croon, perform; chirp, warble
singe: scorch, char, burn
singer: vocalist, performer
singing: vocals, song
single: one, sole, lone, solitary; individual, separate; unmarried, unattached; song, track
single out: pick out, select, target, highlight; identify
single-handed: alone, unaided, solo, unassisted
single-handedly: alone, unaided, without help
singular: unique, remarkable, exceptional; single, sole; odd
singularity: uniqueness, distinctiveness; peculiarity, oddity
sinister: menacing, ominous, threatening, evil
sink: go under, go down, submerge; fall, drop, descend, decline; slump, collapse; ruin, wreck; plunge, drive; basin, washbasin
sinner: wrongdoer, transgressor, offender
sip: drink, taste; mouthful, swallow
siphon: draw, drain, pump; divert, funnel
siren: alarm, warning signal; temptress
sister: sibling; nun; affiliated, partner
sit: sit down, take a seat, be seated, perch; lie, stand, rest; meet, convene; serve; take
sit down: sit, take a seat, be seated
sit-in: protest, occupation, demonstration
site: location, place, spot, plot; website; locate, situate, position
sitter: babysitter, minder; model, subject
sitting: seated; session, meeting; serving, incumbent, current
situate: locate, place, position
situated: located, positioned, placed, set
situation: circumstances, state of affairs, position, case, scenario; location, setting
sizable: large, considerable, substantial, significant
size: dimensions, proportions, measurements; scale, magnitude, extent, volume
size up: assess, evaluate, gauge
sizeable: large, considerable, substantial, significant
sizzle: hiss, crackle, sputter; excitement
skate: glide, slide, skim
skateboard: board; skate
skateboarder: skater
skeleton: bones; frame, framework, outline; minimal
skeptic: doubter, disbeliever, cynic
skeptical: doubtful, dubious, unconvinced, suspicious
skepticism: doubt, disbelief, suspicion, distrust
sketch: drawing, outline, draft; draw; skit
sketchbook: sketchpad, drawing pad
skew: distort, bias, slant, tilt
skewer: spit, stick; spear, impale, pierce
skid: slide, slip, slither; slump
skilfully: expertly, deftly, ably, adeptly
skill: ability, expertise, proficiency, competence, talent; technique, craft
skilled: skillful, expert, proficient, accomplished, trained
skillet: frying pan, pan
skillful: skilled, adept, expert, deft, capable
skillfully: expertly, deftly, adeptly, ably
skim: scan, glance through, browse; glide over, graze; remove
skimmed: fat-free, nonfat
skimming: scanning, browsing; gliding; embezzlement
skimp: scrimp, economize, cut corners, stint
skin: complexion; hide, pelt; peel, rind; film, coating, layer; scrape, graze
skinned: peeled, skinless; grazed, scraped
skinny: thin, scrawny, slim; tight-fitting
skip: miss, omit, leave out, pass over; hop, bound, prance; jump; dumpster
skipper: captain; lead
skirt: avoid, evade, sidestep; go around, border
skull: cranium, head
sky: heavens, air
skylight: roof window
skyline: horizon, cityscape
skyrocket: soar, surge, shoot up
skyscraper: high-rise, tower
slab: block, piece, chunk, slice
slack: loose, limp; slow, quiet; lax, careless; leeway
slacken: slow, ease, let up; loosen, relax
slackly: loosely, limply; carelessly
slain: killed, murdered
slam: bang; crash, smash; criticize, attack, blast
slander: defamation, smear; defame, malign, vilify
slang: informal language, lingo, jargon
slant: slope, tilt, lean; angle, perspective; bias, skew
slash: cut, reduce; slit, gash, slice
slat: strip, board, lath
slate: list, lineup; schedule, plan; criticize, pan
slaughter: kill, butcher; massacre, killing, carnage
slave: enslaved person; toil, labor
slavery: enslavement, bondage, servitude
slay: kill, murder, slaughter
sled: sledge, sleigh, toboggan
sledge: sled, sleigh, toboggan
sleek: smooth, glossy, shiny; streamlined, stylish, elegant
sleep: rest, doze, nap, snooze; slumber; accommodate
sleeper: overnight train; surprise hit; railroad tie
sleepiness: drowsiness, tiredness
sleeping: asleep, slumbering; dormant
sleepless: wakeful, restless, awake
sleepy: drowsy, tired; quiet, peaceful
sleet: icy rain
sleeve: arm; cover, jacket, case
slender: slim, thin, lean; slight, narrow
slice: piece, sliver, wedge, slab; cut, carve; share, portion, part
slick: smooth, polished; slippery; glib; sleek; spill
slide: slip, glide, skid, slither; fall, decline, drop, sink; chute
slider: sliding control; mini burger
slight: small, minor, modest, faint; slim, slender, delicate; insult, snub
slightly: a little, a bit, somewhat, marginally
slim: slender, thin, lean; slight, small, remote; lose weight
slimy: slippery, gooey, slick; sleazy, smarmy
sling: throw, toss, fling; hang; strap, support
slip: slide, skid; sneak, creep; fall, drop; mistake, error
slip up: make a mistake, blunder, err
slipper: house shoe
slippery: slick, greasy; evasive, shifty; elusive
slipping: declining, falling, sliding
slit: cut, slash, slice; opening, gap, slot
sliver: shard, splinter, slice, fragment, shred
slogan: motto, catchphrase, tagline
slope: incline, gradient, slant; hill, hillside; tilt, lean
slot: time, spot, opening, place, window; slit, gap, groove; insert, fit, slide
slow: unhurried, leisurely, sluggish; gradual, lengthy; quiet, slack; dull, tedious; decelerate, slow down; delay, hold back
slow down: slow, decelerate; delay; ease up; reduce speed; ease off, relax
slowdown: downturn, decline, deceleration, slackening
slower: less rapid, more gradual; more slowly, less quickly
slowly: gradually, bit by bit, little by little; unhurriedly, at a slow pace, sluggishly
sludge: mud, muck, slime, sediment
slug: bullet; swig, gulp; punch, hit
sluggish: slow, lethargic, listless; weak, stagnant
slum: shantytown, ghetto; hovel
slumber: sleep, doze, rest
slump: decline, downturn, recession; fall, plunge; slouch, collapse
slurred: indistinct, garbled, unclear
slush: melting snow, wet snow; sentimentality
smack: slap, hit, strike, whack; right, directly
small: little, tiny, compact, miniature; minor, slight, modest, insignificant; young
small-scale: small, modest, limited, minor
smaller: littler, tinier, more compact; lower, lesser, reduced
smallholder: small farmer, small-scale farmer
smart: clever, intelligent, bright, sharp; wise, sensible, shrewd; stylish, elegant, neat; sting, hurt
smartly: cleverly, wisely; stylishly, neatly, elegantly; briskly, quickly
smash: shatter, break, destroy; crash, slam; hit, success
smashed: shattered, broken, wrecked; drunk
smear: spread, daub, smudge; slander, defame; streak, stain
smell: odor, scent, aroma, fragrance; stink, stench; reek; sniff; sense, detect
smelter: smelting plant
smile: grin, beam
smiling: beaming, grinning, cheerful
smith: blacksmith, metalworker
smog: air pollution, haze, fumes
smoke: fumes; puff, puff on; smolder; cure; cigarette
smoker: tobacco user
smoking: tobacco use; smoldering
smoky: smoke-filled, hazy
smolder: smoke, burn slowly; simmer, seethe
smooth: even, flat, level, sleek, silky; easy, trouble-free, seamless; steady, fluid; creamy, mellow; flatten, even out; ease, facilitate; suave, slick
smoother: sleeker, more even; easier
smoothie: blended drink, shake
smoothly: easily, without a hitch, seamlessly; evenly, steadily
smother: suffocate, stifle; extinguish, put out; cover
smudge: smear, blur; mark, stain, blot
smug: self-satisfied, complacent, superior, conceited
smuggle: sneak, traffic
smuggler: trafficker, runner
smuggling: trafficking, bootlegging
snack: bite, light meal, refreshment; nibble, graze
snag: problem, hitch, obstacle; catch, tear; grab, land
snake: serpent; wind, twist, meander
snap: break, crack; bark, retort; photograph; photo, snapshot; sudden
snapshot: photo, picture; overview, glimpse, summary
snare: trap, noose; catch, capture
snarl: growl, snap; tangle, jam
snatch: grab, seize; steal; kidnap; snippet
sneak: creep, slip, steal; smuggle; surprise
sneaker: trainer, running shoe
sneer: scoff, mock, jeer; smirk
sniff: smell, inhale; sniffle, snuffle; whiff
snip: cut, clip, trim; bargain
snooker: trick, dupe; thwart
snooze: nap, doze, sleep
snow: snowfall, snowflakes
snow-covered: snowy, snow-capped
snowball: escalate, grow, mushroom, multiply
snowfall: snow
snowplough: plough
snowstorm: blizzard, winter storm
snowy: snow-covered, wintry; white
snug: cozy, comfortable, warm; tight, close-fitting
snuggle: cuddle, nestle, curl up
snugly: tightly, securely, closely; cozily, comfortably
so: therefore, thus, consequently, as a result, hence; very, extremely, really; in order that; likewise, also
so as to: in order to, to
so far: until now, to date, up to now, as yet; thus far
so long as: as long as, provided that, if
so that: in order that, so
so-called: supposed, alleged, self-styled
soak: steep, immerse, submerge; drench, saturate, wet; seep, penetrate; bath
soak up: absorb, take in; enjoy, bask in
soaked: drenched, sodden, saturated, wet through
soaking: drenched, soaked, dripping
soap: cleanser; lather; soap opera, serial
soapy: sudsy, foamy
soar: rise, surge, climb, skyrocket; fly, glide
soaring: rising, skyrocketing, surging; towering
sober: not drunk, clear-headed; serious, solemn; plain, subdued
soccer: football
sociable: friendly, outgoing, gregarious
social: societal, communal, community; sociable, outgoing, gregarious; interpersonal
socialize: mix, mingle, meet people
societal: social, public, communal
society: community, the public, population; culture, civilization; association, club, organization, group
socioeconomic: social and economic
sociologist: social scientist
sock: punch, hit
socket: outlet, power point, port; cavity
soda: soft drink, pop, fizzy drink
sodden: soaked, drenched, soggy, saturated
sofa: couch, settee
soft: tender, squishy, spongy, supple; smooth, silky, fluffy; quiet, low, faint, hushed; gentle, mild, light; muted, subdued; lenient, easy
soften: ease, cushion, tone down, moderate; relent, mellow; tenderize
softener: conditioner
softly: gently, lightly, tenderly; quietly, faintly
software: program, application, app, code
soggy: soaked, sodden, wet, waterlogged
soil: earth, dirt, ground; land, territory; dirty, stain
solace: comfort, consolation, relief
solar: sun-powered, photovoltaic
sold: convinced, persuaded, won over
solder: join, fuse
soldier: serviceman, servicewoman, fighter, warrior, trooper
sole: only, single, lone; exclusive; underside, bottom
solely: only, exclusively, entirely, purely, just
solemn: serious, grave, somber; formal, dignified; sincere
solemnly: gravely, seriously, earnestly; formally
solenoid: coil, electromagnet
solicit: seek, request, ask for, invite
solicitor: lawyer, attorney, legal adviser
solid: hard, firm, dense; sturdy, strong, stable; sound, reliable, dependable; continuous, unbroken; pure
solidarity: unity, support, togetherness
solidify: harden, set; strengthen, cement, consolidate
solidly: firmly, sturdily, securely; steadily, consistently
soliloquy: monologue, speech
solitary: lone, single, sole; lonely, isolated, reclusive
solitude: isolation, seclusion, privacy, aloneness
solo: alone, single-handed, unaccompanied; individual
soloist: solo performer, solo artist
solution: answer, fix, remedy, resolution; mixture, liquid
solve: resolve, fix, settle, sort out; work out, figure out, crack, answer
solved: resolved, settled, worked out
solvent: thinner; financially sound, in the black
somber: solemn, gloomy, grave, sad; dark, drab
some: a few, certain, several; a little; about, roughly; a number of; a bit of; around, approximately
somebody: someone, a person; some person
someday: one day, sometime, eventually
somehow: in some way, one way or another; for some reason
someone: somebody, a person, an individual
someplace: somewhere
sometime: at some point, someday, one day; former
sometimes: occasionally, at times, now and then; from time to time
somewhat: slightly, rather, a little, fairly; a bit
somewhere: someplace; in some place; approximately, roughly
son: boy, child
song: tune, track, melody, number
songbird: bird
sonic: sound, acoustic
sonnet: poem
soon: shortly, before long, in a while, presently; quickly, early, promptly
sooner: earlier, faster, more quickly; rather, preferably
soonest: earliest, quickest
soot: grime, carbon
soothe: calm, comfort; ease, relieve
soothing: calming, comforting, relaxing
sophisticated: advanced, complex, elaborate; refined, cultured, worldly, elegant
sophistication: refinement, elegance, polish; complexity, intricacy
sorbet: water ice, fruit ice
sorcerer: wizard, magician, warlock, enchanter
sorcery: magic, witchcraft, wizardry
sore: painful, aching, tender; annoyed, upset; ulcer, lesion
sorely: badly, greatly, desperately
soreness: pain, ache, tenderness, discomfort
sorrow: sadness, grief, heartache, regret
sorry: apologetic, regretful, remorseful; sad, saddened; pitiful, wretched, miserable
sort: kind, type, variety; arrange, organize, order, classify; resolve, fix, deal with
sort of: kind of, somewhat, rather
sort out: resolve, fix, settle; organize, arrange; deal with; tidy
sorted: arranged, organized, ordered; settled, resolved
sortie: mission, raid, foray
sought-after: popular, desirable, coveted, in demand
souk: market, bazaar, marketplace
soul: spirit, psyche, inner self; person, individual; essence, heart; feeling, passion
soul-searching: self-examination, introspection, reflection
sound: noise, tone, audio; seem, appear; solid, sensible, reliable, valid; healthy, intact, sturdy; ring, go off; deep
soundly: deeply, peacefully; thoroughly, decisively; solidly
soundness: validity, reliability; strength, stability, health
soundtrack: score, music
soup: broth
sour: tart, acidic, sharp; spoiled, rancid; bitter, resentful; spoil
source: origin, root, cause; supply, supplier, provider; reference, authority; informant, contact; obtain, get, procure
south: southern, southerly; southward
southern: south, southerly
southward: south, southbound
souvenir: memento, keepsake, reminder
sovereign: independent, self-governing, autonomous; supreme; monarch, ruler
sovereignty: independence, autonomy, self-rule; authority, supremacy
sow: plant, scatter, seed; spread, stir up
sown: planted, seeded
soy: soybean
soybean: soy, soya
spa: health resort; hot tub
space: room, capacity; area, place, spot; gap, opening, blank; outer space, cosmos; period, span, interval; spread, separate
spacecraft: spaceship, space vehicle
spaceship: spacecraft, starship
spacious: roomy, large, ample, expansive
spade: shovel
spaghetti: pasta
spam: junk mail, junk email; flood
span: cover, extend over, cross, bridge; period, length, duration; width
spar: argue, squabble, bicker; box, fight; pole
spare: extra, additional, backup, reserve, surplus; free, available, unused; save, protect; afford, give, do without; pardon, let off; lean, sparse
sparingly: in moderation, frugally, lightly
spark: trigger, set off, provoke, prompt, ignite; flash, flicker, glimmer; energy, liveliness
sparkle: glitter, twinkle, shimmer, shine; vitality, liveliness
sparkling: glittering, twinkling, gleaming; fizzy, carbonated; lively, brilliant
sparse: scant, scattered, thin, meager
sparsely: thinly, lightly, scantily
spasm: cramp, twitch, convulsion; fit, burst
spat: quarrel, squabble, argument, tiff
spate: series, wave, string, rash
spatial: geographic, positional
spatter: splash, splatter, spray, sprinkle
spawn: generate, produce, give rise to, create; breed; eggs, offspring
speak: talk, converse, chat; say, utter, express, voice; give a speech, lecture
speak for: represent, speak on behalf of
speak out: speak up, protest, take a stand
speak up: speak out, protest; talk louder
speaker: presenter, lecturer, orator; loudspeaker
speakerphone: speaker
speaking: talking, speech
spear: lance, javelin; stab, pierce, skewer
spearhead: lead, head, drive; vanguard
spec: specification, requirement
special: exceptional, unique, extraordinary, remarkable; particular, specific, distinct; important, memorable, significant; dear, cherished; deal, offer
specialise: focus, concentrate
specialist: expert, professional, authority, consultant; specialized
speciality: forte, strength, field, area of expertise; signature dish
specialization: specialty, field, area of expertise
specialize: focus, concentrate
specialized: specialist, expert, technical, dedicated
specially: specifically, expressly; particularly
specialty: field, area of expertise, forte; signature dish
species: type, kind, variety
specific: particular, certain, given, individual; precise, exact, detailed, explicit; unique, peculiar; detail
specifically: particularly, especially, expressly; precisely, explicitly; namely
specification: requirement, standard, description, spec
specified: stated, given, designated, set
specify: state, define, indicate, identify, stipulate
specimen: sample, example
speck: spot, dot, fleck, particle
spectacle: show, display, sight, scene
spectacles: glasses, eyeglasses
spectacular: stunning, impressive, dramatic, breathtaking
spectator: viewer, onlooker, observer, watcher
specter: threat, prospect, shadow; ghost, phantom
spectral: ghostly, eerie, phantom
spectrum: range, array, gamut, continuum
speculate: guess, theorize, conjecture, wonder; gamble
speculation: conjecture, guesswork, rumor; gambling
speculative: hypothetical, conjectural, theoretical; risky, uncertain
speech: address, talk, lecture, presentation; speaking, language, expression; diction, pronunciation
speechless: dumbstruck, lost for words, dumbfounded, silent
speed: pace, rate, velocity; quickness, swiftness, haste; race, rush, hurry; accelerate, hasten
speed up: accelerate, quicken, hasten, expedite; hurry up
speedy: quick, fast, swift, rapid, prompt
spell: period, stretch, stint, bout; charm, enchantment, curse; mean, signal; write out
spell out: explain, specify, detail, clarify
spellbound: captivated, fascinated, enthralled, mesmerized
spelling: orthography
spend: pay, pay out, expend, lay out; pass, devote, put in; use, use up, exhaust
spending: expenditure, outlay, expenses
spew: pour out, belch, spout, gush; vomit
sphere: field, area, domain, realm; ball, globe
spherical: round, globular, ball-shaped
spice: seasoning, flavoring; season; excitement, zest
spicy: hot, fiery, peppery; racy
spider: arachnid
spike: surge, jump, sharp rise; soar; point, prong, barb
spill: slop, overflow, pour; leak, discharge; reveal; fall, tumble
spillage: spill, leak, overflow
spin: turn, rotate, whirl, twirl; rotation; slant, angle; ride
spinal: vertebral
spindle: shaft, rod, axle
spine: backbone, spinal column, back; thorn, spike
spinner: spin bowler; lure
spinning: rotating, revolving, whirling, turning
spiral: coil, helix; wind, twist; escalate, soar; winding
spire: steeple
spirit: soul, psyche; mood, attitude, atmosphere; courage, determination, energy, enthusiasm; ghost, phantom; essence, intent; liquor
spirits: mood, morale; liquor, hard liquor
spiritual: religious, sacred, divine; inner, mystical
spirituality: faith, religiousness, inner life
spit: saliva, spittle; sputter, spew; skewer
spite: malice, ill will, resentment; annoy, upset
spitting: drizzling; sputtering
splash: splatter, spray, spatter, slosh; dash, drop; sensation
splatter: splash, spatter, spray
splendid: magnificent, wonderful, superb, excellent, grand
splendor: magnificence, grandeur, glory
splendour: magnificence, grandeur, glory, beauty
splint: brace, support
splinter: sliver, shard, fragment; shatter, split
split: divide, separate, break up; share; crack, break, tear, rip; part; division, rift, separation, breakup
split up: separate, break up, part; divide
splitting: dividing; division, separation; severe, pounding
spoil: ruin, wreck, mar; pamper, indulge; go bad, rot
spoiled: pampered, overindulged; rotten, bad
spoiler: giveaway
spoken: oral, verbal
spokesman: spokesperson, representative
spokesperson: representative, spokesman, spokeswoman
spokeswoman: spokesperson, representative
sponge: wipe, wash, mop; scrounge, freeload
spongy: soft, springy, squishy, porous
sponsor: backer, patron, supporter; fund, finance, back, support
sponsorship: backing, funding, support, patronage
spontaneity: naturalness, impulsiveness
spontaneous: unplanned, impromptu, impulsive; natural, unprompted
spoon: scoop, ladle; spoonful
spoonful: spoon, scoop, dollop
sporadic: occasional, intermittent, irregular, scattered
sport: game, athletics, physical activity; fun, amusement; wear, display, show off
sporting: athletic, sports; fair, sportsmanlike
sportswear: activewear, athletic wear
spot: place, location, site, position; notice, see, detect, identify, recognize; mark, stain, dot, speck; slot, opening; pimple, blemish; predicament, situation
spotless: immaculate, pristine, clean; unblemished, flawless
spotlight: limelight, attention, public eye; highlight, feature
spotted: dotted, speckled, spotty, dappled
spotting: noticing, detecting, identifying
spouse: partner, husband or wife
sprain: twist, wrench, turn
sprawl: spread, stretch, extend; lounge, slump; expansion
sprawling: vast, extensive, rambling, spread-out
spray: sprinkle, squirt, spritz, shower; mist; aerosol
spread: expand, extend, grow, proliferate; circulate, transmit, pass on, disseminate; distribute, scatter, disperse; apply, smear; unfold, open out, lay out; expansion, growth, transmission; range, span; paste; feast
spread out: scatter, disperse, fan out; unfold, lay out
spreadsheet: worksheet, table
sprig: stem, twig, shoot
spring: springtime; leap, jump, bound; arise, stem, originate, come; coil; source, fountain; bounce, elasticity
spring up: appear, emerge, arise
springy: bouncy, elastic, resilient
sprinkle: scatter, dust, strew; dash, pinch
sprinkler: sprayer
sprint: dash, run, race
sprinter: runner
sprout: grow, germinate, spring up; shoot, bud
spruce: neat, smart; smarten, tidy
spur: encourage, prompt, stimulate, drive; incentive, stimulus
spurious: false, bogus, fake, unfounded
spurn: reject, rebuff, snub, scorn
spurt: burst, surge; squirt, gush, jet
sputter: splutter, spit; falter, stutter
spy: secret agent, agent, mole; snoop; spot, notice
spyglass: telescope
squabble: quarrel, argument, spat; argue, bicker
squad: team, unit, crew, group
squadron: unit, squad, force
squander: waste, fritter away, throw away
square: plaza, piazza; box; fit, agree, tally; reconcile; even, level; settle, pay; fair, honest
squarely: directly, firmly, straight
squash: crush, flatten; squeeze, cram; suppress
squat: crouch, hunker down; stocky, stubby
squatting: crouching; illegal occupation
squeak: squeal, creak, peep
squeaky: creaky, high-pitched, shrill
squeal: shriek, screech, squeak; inform, snitch
squeeze: press, compress, grip, pinch; cram, pack; extract, wring
squid: calamari
squint: peer, narrow one's eyes
stabbing: knife attack, knifing; sharp, piercing, shooting
stability: steadiness, security, balance, constancy
stabilize: steady, secure, balance; level off, settle
stable: steady, constant, secure, firm; balanced, calm; barn
stack: pile, heap, mound; pile up
stadium: arena, ground, venue
staff: employees, personnel, workers, workforce, team; operate, run; stick, rod, pole
stage: phase, step, point, period; platform, podium; put on, hold, organize, mount; leg, section; theater; fake, simulate
stagecoach: coach, carriage
staged: faked, contrived; phased
stagger: stumble, lurch, totter; astonish, stun; space out
staging: production, presentation, performance
stagnant: still, standing, stale; sluggish, static, flat
stagnate: stall, stand still, languish
stagnation: standstill, inactivity, lack of growth, sluggishness
stain: mark, spot, blemish; discolor, soil; dye, tint
stained: discolored, marked, soiled; tinted
stainless: rustproof; spotless
stair: step, tread
staircase: stairs, stairway, steps
stairs: steps, staircase, stairway
stairway: staircase, stairs, steps
stairwell: staircase, stairway, stairs
stake: share, interest, investment; bet, wager, risk; post, pole
stakeholder: interested party, participant; shareholder
stakes: risks
stale: old, dry; musty, stuffy; tired, outdated
stalemate: deadlock, impasse, standoff
stalk: stem; follow, track, hunt; stride, march
stall: stand, booth, kiosk; delay, hold up; stop, cut out; cubicle
stamina: endurance, staying power, energy, strength
stammer: stutter, falter, splutter
stamp: mark, imprint, seal; stomp, tramp; print
stamp out: eliminate, eradicate, suppress
stance: position, attitude, view, stand; posture, pose
stand: get up, rise, be upright; bear, tolerate, endure, put up with; remain, stay; position, stance; stall, booth, kiosk; rack, holder, base; place, put; run; hold, apply
stand by: support, stick by; uphold, stick to; wait, be ready
stand down: resign, step down, withdraw
stand for: represent, mean, signify; tolerate, accept; put up with; support
stand in: fill in, substitute, cover
stand out: be noticeable, stick out; excel, shine
stand up: rise, get up, stand; hold up
stand up for: defend, support, champion; stick up for
stand up to: confront, resist, defy; withstand
stand-in: substitute, replacement, proxy, double
standard: level, quality, grade; benchmark, criterion, norm, requirement, guideline; normal, usual, regular, typical, conventional; principle, ideal; flag, banner
standardization: harmonization, normalization, uniformity
standardize: make uniform, normalize, harmonize
standardized: uniform, standard, consistent
standby: backup, reserve, spare; alert
standing: status, reputation, position, rank; upright, erect; permanent, ongoing; stagnant, still
standpoint: perspective, point of view, viewpoint, angle
standstill: halt, stop; deadlock, impasse
stanza: verse
staple: basic, standard, main; mainstay, essential; fasten
star: celebrity, superstar, big name; lead, leading actor; feature, appear; leading, top; asterisk
starch: carbohydrate; stiffen
stardom: fame, celebrity
stare: gaze, gape, look, gawk
stargaze: watch the stars; daydream
staring: gazing, gaping
stark: sharp, clear, striking; harsh, grim; bare, bleak
starkly: sharply, strikingly, clearly; bluntly, plainly
starred: asterisked
start: begin, commence, get going; beginning, outset, opening, onset; launch, set up, found, establish; trigger, initiate, spark; turn on, switch on, activate; set off, set out; jump, jolt
start out: begin, set out, start off
start over: start again, begin again, restart
starter: appetizer, first course; introductory, beginner
starting: initial, opening, beginning
startle: surprise, alarm, frighten, shock
startled: surprised, alarmed, shocked, taken aback
startup: new business, new company, venture; launch
starvation: hunger, famine
starve: go hungry, die of hunger; deprive
starved: famished, ravenous; deprived
starving: famished, ravenous, very hungry; malnourished
stash: hide, store, stow; hoard, cache, supply
state: say, declare, assert, specify, announce; condition, situation, status, shape; country, nation; government, authorities; public, official, national
stated: declared, specified, professed
stately: grand, dignified, majestic, imposing
statement: announcement, declaration, remark, comment; claim, assertion; account, report, testimony
statesman: political leader, leader, politician
static: fixed, unchanging, stationary, constant; interference, noise
station: stop, terminal, depot; base, post, facility; channel, broadcaster; position, place, deploy; rank, status
stationary: still, motionless, fixed, static
statistic: figure, number, data point
statistical: numerical, quantitative
statistically: numerically
statistics: figures, data, numbers, stats
statue: sculpture, figure, monument
stature: standing, status, reputation; height, size, build
status: standing, position, rank, prestige; state, condition, situation
statute: law, act, regulation
statutory: legal, mandatory, legally required
staunch: loyal, firm, steadfast, committed; stop, stem
stave off: avert, prevent, fend off
stay: remain, keep, continue to be; wait, linger, stick around; lodge, reside, board; visit, stopover; suspension, postponement, reprieve
stay away: keep away, steer clear, keep out
steadfast: firm, unwavering, resolute, loyal, staunch
steadily: gradually, consistently, continuously; firmly
steadiness: stability, firmness; consistency, constancy; calmness
steady: constant, consistent, regular, continuous; stable, firm, secure; calm, reliable; stabilize, balance
steak: beefsteak, fillet
steal: take, rob, swipe, pinch; sneak, creep; bargain
stealing: theft, thieving
steam: vapour, mist, condensation; energy, momentum
steamer: steamship, steamboat
steamship: steamer, steamboat
steel: brace, prepare, nerve; metal
steelworks: steel mill, steel plant
steep: sheer, precipitous; sharp, dramatic, rapid; high, expensive, excessive; soak, infuse, brew
steeper: sharper, more abrupt; higher
steeple: spire, church tower
steeply: sharply, dramatically, precipitously
steer: guide, direct, lead; drive, pilot, navigate; bullock
steer clear of: avoid, stay away from, keep away from
stellar: outstanding, excellent, superb; astral
stem: arise, derive, originate, come; stalk, shoot; stop, halt, curb, check
stem from: arise from, come from, result from; originate in
stench: stink, reek, smell, odor
step: measure, action, move; stage, phase; pace, stride, footstep; stair, rung; walk, tread
step down: resign, quit, stand down, retire
step in: intervene, get involved; stand in, take over; intercede; substitute, fill in
step up: increase, intensify, boost; come forward, take responsibility
steppe: grassland, plain, prairie
steps: measures, action; stairs
stereo: sound system, hi-fi
stereotype: cliche, generalization; typecast, pigeonhole
sterile: germ-free, sterilized, aseptic; infertile, barren; lifeless, fruitless
sterilise: disinfect, sanitize; neuter
sterilization: disinfection, decontamination; neutering
sterilize: disinfect, sanitize; neuter
stern: strict, severe, harsh, serious; rear
sternly: firmly, severely, harshly, strictly
stew: casserole; simmer, braise; fret, brood
steward: attendant; custodian, caretaker; marshal; manage
stewardship: management, care, guardianship, oversight
stick: adhere, cling, attach, glue, paste; branch, twig, rod, cane; put, place; poke, push, thrust; jam, catch; stay, remain, keep
stick out: protrude, jut out; stand out; endure; extend
stick to: keep to, follow, adhere to, abide by; cling to
sticker: label, decal, tag
sticking: clinging, adhering; jamming
sticky: tacky, gooey, adhesive; humid, muggy; awkward, tricky
stiff: rigid, firm; sore, tight; tough, severe; formal
stiffen: harden, tense, tighten; strengthen, toughen
stiffness: rigidity, tightness; formality
stifle: suppress, restrain, hold back, hinder; smother, suffocate
stifling: suffocating, sweltering, stuffy; oppressive, restrictive
stigma: shame, disgrace, taint
still: even now, yet; nevertheless, nonetheless, even so, all the same; even; motionless, stationary, unmoving; calm, quiet, peaceful
stillness: calm, quiet, silence, tranquility
stilt: pole, post, pile
stilted: stiff, awkward, unnatural, wooden
stimulate: encourage, boost, spur, trigger; excite, arouse, inspire
stimulation: excitement, arousal, stimulus; encouragement
stimulus: incentive, spur, boost, impetus; trigger
sting: prick, bite; smart, burn, hurt; pain; undercover operation
stingy: miserly, cheap, mean, tight-fisted; meager
stink: reek, smell; stench, odour; fuss
stint: spell, period, stretch, term; skimp
stipend: allowance, grant, payment, salary
stipulate: specify, require, state, lay down
stipulation: condition, requirement, provision, proviso
stir: mix, blend; move, budge; arouse, provoke; commotion, sensation
stir up: provoke, incite, arouse
stirred: moved, roused, touched
stirring: rousing, inspiring, moving
stitch: sew; suture
stitching: stitches, sewing, needlework
stochastic: random, probabilistic
stock: supply, inventory, store, reserve; share, equity; carry, sell, keep; fill, equip; broth; livestock; ancestry, descent; standard, routine
stock up: lay in supplies, load up
stockholder: shareholder, investor
stocking: sock
stockpile: store, reserve, supply; hoard, amass, stock up on
stockroom: storeroom, storage room
stocks: shares, equities; supplies, reserves
stocky: sturdy, thickset, burly, stout
stoke: fuel, feed, stir up, inflame
stomach: belly, tummy, abdomen, gut; tolerate, bear, stand
stomachache: bellyache, stomach pain, tummy ache
stomp: stamp, tramp, trample
stone: rock, pebble, boulder; gem, jewel, gemstone; pit, seed
stonemason: mason, stoneworker
stony: rocky, pebbly; cold, icy, expressionless
stool: seat; feces
stoop: bend, bend down, hunch; sink, descend; porch, doorstep
stop: halt, end, cease, quit, discontinue; prevent, block, keep; pause, wait; pull up, pull over; standstill, break; station; stopover, visit
stop by: visit, drop by, drop in; come by
stopcock: valve, shutoff valve
stopgap: temporary fix, quick fix, makeshift; temporary, interim
stopover: layover, stop, break
stoppage: halt, interruption; strike, walkout; blockage
stopped: halted, stationary, at a standstill; blocked, clogged
storage: space, storage space, capacity; storing, keeping, safekeeping; memory
store: shop, outlet, retailer; keep, save, hold, stow; supply, stock, reserve; warehouse, storeroom
storehouse: warehouse, depot; repository, treasury
storeroom: stockroom, storage room, store
storey: floor, level
storm: tempest, gale, thunderstorm; uproar, outcry, furor; attack, raid, rush; march, stomp
stormy: blustery, wild, rough; turbulent, tempestuous
story: tale, narrative, account, anecdote; article, report, piece; plot, storyline; history; floor, level; lie, excuse
storyline: plot, story, narrative
storyteller: narrator, raconteur
stove: cooker, range, cooktop; heater
stow: store, pack, put away, stash
stowaway: hidden passenger
straggle: trail, lag, stray; sprawl
straight: directly, right, immediately; direct, unbending; level, even, upright; consecutive, successive, in a row; honest, frank, straightforward; clearly, properly; heterosexual; neat, undiluted
straight away: immediately, at once, right away
straighten: align, unbend; tidy, adjust, neaten
straightforward: simple, easy, uncomplicated; direct, frank, honest
strain: pressure, stress, tension, burden; stretch, tax, overload; variety, type, variant; sprain, pull, injure; struggle, strive; filter, drain, sieve
strained: tense, uneasy, awkward; forced, unnatural
strainer: sieve, colander, filter
strait: channel, passage, sound
strand: thread, fibre, lock; element, aspect; maroon, leave stuck
stranded: stuck, marooned, trapped; beached
strange: odd, unusual, weird, peculiar, bizarre; unfamiliar, unknown, new, foreign
strangely: oddly, curiously, unusually, weirdly
stranger: unknown person, outsider, newcomer
strap: band, belt; fasten, secure, tie
strategic: tactical, calculated, planned, deliberate; key, crucial, vital
strategically: tactically, carefully, deliberately
strategy: plan, approach, tactic, policy, method
stratum: layer, bed, seam; class, level, tier
stray: wander, drift, deviate; homeless, lost; random, isolated
streak: stripe, line, band; run, spell; trait; race, dash
stream: brook, creek, rivulet; flow, flood, rush, current; series, succession, string; pour, run, gush; broadcast, transmit
streaming: online broadcasting, webcasting; running, flowing
streamline: simplify, make more efficient, rationalize
streamlined: efficient, simplified; sleek, aerodynamic
street: road, avenue, lane
streetcar: tram, trolley
streetlight: streetlamp
strength: power, force, might, muscle; toughness, durability, sturdiness; courage, resilience, fortitude; advantage, asset, strong point; intensity, potency
strengthen: reinforce, bolster, boost, fortify, build up; intensify, grow, increase
strengthened: reinforced, fortified, bolstered
strenuous: arduous, demanding, exhausting; vigorous, determined
stress: pressure, strain, tension, anxiety, worry; emphasize, highlight, underline, underscore; emphasis, importance, accent
stress out: worry, overwhelm, fret
stressed: anxious, tense, under pressure, strained; emphasized, accented
stressful: demanding, taxing, tense, nerve-racking, trying
stressor: source of stress, pressure, strain
stretch: extend, reach, spread; lengthen, elongate, expand; section, length, expanse; period, spell, stint; strain, tax; limber up, loosen up; exaggeration
stretch out: extend, hold out; lie down, sprawl; prolong, drag out
stretched: strained, overextended; taut, extended
stretchy: elastic, stretchable, flexible
strew: scatter, spread, litter
strict: stern, firm, severe; rigorous, stringent, tight; exact, precise
strictly: rigorously, firmly, rigidly; purely, solely; precisely
stride: march, walk; step, pace; advance
strife: conflict, discord, friction, unrest
strike: hit, knock, smack, collide with; walkout, stoppage, industrial action; attack, assault, raid; occur to, dawn on; impress; afflict, affect; walk out, stop work; reach, make; delete, remove
striker: forward, attacker; striking worker
striking: remarkable, noticeable, dramatic, impressive; stunning, eye-catching
strikingly: remarkably, noticeably, markedly, stunningly
string: cord, twine, thread; series, succession, chain, sequence, run; hang, suspend
stringent: strict, rigorous, tough, tight
strings: conditions, restrictions
strip: band, ribbon, stretch; remove, peel; undress; deprive
stripe: band, strip, streak, line; kind, type
striped: stripy, banded
stripes: bands, lines, streaks
stripped: bare, naked, undressed; deprived
stripping: removal, peeling; undressing
strive: try, aim, endeavor, work, struggle
stroke: pet, caress, rub; blow, hit; line, mark
stroll: walk, wander, amble, saunter
stroller: pushchair, buggy, pram
strong: powerful, mighty, muscular; sturdy, solid, robust, tough, durable; intense, deep, fierce; convincing, compelling, persuasive; firm, determined, resilient; good, excellent, impressive; potent, concentrated, pungent; marked, pronounced
strongbox: safe, lockbox
stronghold: bastion, heartland; fortress, fort
strongly: firmly, highly, deeply, powerfully, forcefully
strongroom: vault
structural: systemic, organizational; architectural
structurally: in structure, architecturally
structure: organization, arrangement, framework, form, makeup; building, construction, edifice; organize, arrange, design, shape
structured: organized, ordered, systematic, planned
struggle: have trouble, have difficulty, strive, labor; fight, battle, wrestle, grapple; conflict, clash, scuffle; difficulty, challenge, effort, hardship
struggling: ailing, troubled, faltering, floundering
stub: butt, stump, end; counterfoil, receipt; bump, knock
stubble: bristles, whiskers; stalks
stubborn: obstinate, headstrong, inflexible; persistent, tenacious
stubbornly: obstinately, doggedly, persistently
stubbornness: obstinacy, inflexibility, pigheadedness; persistence
stuck: trapped, stranded, caught; jammed, wedged, lodged; stumped, baffled, at a loss; saddled, burdened
stud: rivet, boss; dot, sprinkle; stallion; post, upright
student: pupil, learner, undergraduate, scholar
studied: deliberate, calculated; examined
studio: workshop, workroom; production company
study: investigation, analysis, research, survey, report; examine, investigate, analyze, look at; learn, review, revise; learning, education; office, den
stuff: things, belongings, items, gear; material, substance; fill, pack, cram, shove
stuffed: filled, packed, crammed; full
stuffy: airless, stifling, close; staid, formal, pompous; blocked, congested
stumble: trip, stagger, lurch; falter, slip, blunder; chance, happen; misstep, mistake
stumble upon: come across, find, discover
stump: baffle, puzzle, perplex; stub, remnant; campaign
stun: shock, astonish, amaze, astound; daze, knock out
stung: hurt, wounded, offended
stunned: shocked, astonished, amazed; dazed
stunning: beautiful, gorgeous, spectacular; astonishing, shocking
stunt: trick, feat; gimmick, ploy; hinder, inhibit
stupid: foolish, silly, dumb, idiotic, unintelligent
sturdy: strong, solid, robust, durable
style: manner, way, approach, method; design, type, kind, form; fashion, look, trend; elegance, flair; shape, arrange
stylish: fashionable, elegant, chic, smart
stylist: hairdresser, hairstylist; designer
stylus: pen; needle
sub: substitute, replacement; submarine; fill in
subconscious: unconscious, subliminal, instinctive
subcontractor: contractor, outside supplier
subdue: overpower, restrain, quell, suppress
subdued: quiet, restrained, downcast; muted, soft, dim
subject: topic, theme, issue, matter; discipline, field, course; participant, volunteer; citizen, national; expose, submit; liable, prone, susceptible; dependent, conditional
subjective: personal, individual, biased
subjugation: domination, oppression, conquest, enslavement
sublease: sublet
sublet: sublease, rent out
sublime: magnificent, glorious, superb, transcendent
submarine: sub, submersible; undersea, underwater
submerge: immerse, dunk; flood, inundate; sink, dive
submerged: underwater, sunken, immersed, flooded
submission: entry, proposal, application; filing; surrender, obedience
submit: send in, hand in, file, present; yield, give in, surrender
subordinate: junior, lower-ranking; secondary, lesser; underling, assistant
subscribe: sign up, enroll; agree, adhere; contribute
subscriber: member, customer, user, follower
subscription: membership, plan; dues, fee
subsequent: later, following, ensuing, next
subsequently: later, afterwards, then, after that
subset: subgroup, portion, part
subside: ease, die down, abate, recede; sink, settle
subsidence: sinking, settling
subsidiary: affiliate, division, offshoot; secondary, subordinate
subsidize: fund, finance, support, underwrite
subsidy: grant, funding, financial aid, allowance
subsist: survive, live, get by, exist
substance: material, matter, compound; content, essence; validity, weight
substandard: inferior, poor, inadequate, shoddy
substantial: significant, considerable, large, sizable; solid, sturdy
substantially: considerably, significantly, greatly; largely, essentially
substantiate: support, prove, back up, confirm, verify
substitute: replacement, alternative, stand-in; swap, exchange; fill in
substitution: replacement, swap, exchange, switch
substrate: base, underlying layer, surface, medium
subtitle: caption; subheading, secondary title
subtle: slight, delicate, faint, understated; indirect, clever
subtlety: nuance, fine point; delicacy, finesse
subtly: slightly, delicately, faintly; discreetly
subtract: deduct, take away, take off
suburb: outskirts, residential area
suburban: residential, outlying
subvert: undermine, overturn, destabilize, sabotage
subway: metro, underground, tube; underpass
succeed: be successful, do well, thrive, prevail; manage; work, pay off; follow, replace, take over from
success: achievement, accomplishment, triumph, victory; hit, winner; prosperity
successful: effective, fruitful, productive; thriving, prosperous, flourishing, profitable; accomplished; winning, victorious
successfully: effectively, with success
succession: series, sequence, string; accession, inheritance
successive: consecutive, straight, sequential
successor: replacement, heir
succinct: concise, brief, short, pithy
succulent: juicy, moist, luscious
succumb: give in, yield, surrender, submit; die
such: this kind of, that kind of, similar
such as: like, including, for example
suck: draw, pull, sip; be awful, stink
suction: sucking, vacuum
sudden: abrupt, unexpected, rapid, swift
suddenly: abruptly, all of a sudden, unexpectedly, all at once
sue: take to court, take legal action, file suit
suffer: experience, endure, undergo, sustain, go through; hurt, be in pain, struggle; decline, deteriorate, worsen
sufferer: patient, victim
suffering: pain, hardship, misery, distress
suffice: be enough, do, be sufficient
sufficient: enough, adequate, ample
sufficiently: adequately, enough, suitably
suffocate: smother, choke, asphyxiate, stifle
suffrage: right to vote, voting rights, franchise
suffragette: suffragist
suffragist: suffrage campaigner, voting rights activist
sugar: sucrose, sweetener; glucose; sweeten
sugary: sweet, sweetened; sentimental, saccharine
suggest: propose, recommend, advise, put forward; indicate, imply, hint, point to; evoke, bring to mind
suggestion: proposal, recommendation, idea, tip; hint, implication, trace
suit: fit, be right for, be convenient for; flatter, look good on; outfit, costume; lawsuit, case
suitability: appropriateness, fitness, fit
suitable: appropriate, fitting, right, fit, proper, acceptable
suitcase: case, bag, luggage
suite: set, collection, package; rooms, apartment
suited: suitable, appropriate, fit
sum: amount, figure, quantity; total, aggregate; calculation, problem; add up
sum up: summarize, recap, encapsulate; capture
summarise: sum up, outline, recap, condense
summarize: sum up, outline, recap, condense
summary: overview, outline, synopsis, recap, abstract
summation: summary, summing-up; sum, total, addition
summer: summertime
summertime: summer
summit: peak, top; conference, meeting, talks
summon: call, send for, convene; muster, gather
sump: pit, reservoir; oil pan
sun: sunshine, sunlight
sunblock: sunscreen, sun cream
sundown: sunset, dusk, nightfall
sunglass: shades
sunglasses: shades, dark glasses
sunk: submerged; doomed, ruined
sunken: submerged, underwater; hollow, deep-set; recessed, lowered
sunlight: sunshine, sun, daylight
sunny: bright, sunlit, clear; cheerful, upbeat
sunrise: dawn, daybreak, first light
sunscreen: sunblock, sun cream
sunset: sundown, dusk, nightfall
sunshine: sunlight, sun
super: great, excellent, fantastic; very, really, extremely
superb: excellent, outstanding, magnificent, wonderful
superbly: brilliantly, excellently, wonderfully, magnificently
superficial: shallow, cursory; surface, slight, cosmetic
superfluous: unnecessary, redundant, surplus, excess
superior: better, greater, higher; excellent; boss, supervisor; condescending
superiority: supremacy, dominance, advantage; arrogance
supermarket: grocery store, store, superstore
supernatural: paranormal, otherworldly, magical, unearthly
supernova: exploding star, stellar explosion
superpower: world power, great power; special ability
supersede: replace, supplant, succeed
superstition: myth, folk belief, old wives' tale
supervise: oversee, manage, monitor, watch over
supervision: oversight, monitoring, management, guidance
supervisor: manager, boss, overseer; adviser
supervisory: managerial, regulatory, oversight
supper: dinner, evening meal
supple: flexible, pliable, lithe, soft
supplement: add to, augment, top up; addition, extra; insert
supplementary: additional, extra, further, added
supplier: provider, vendor, seller, distributor, source
supply: provide, give, deliver, furnish; equip; stock, store, reserve; provision, delivery
support: help, assist, aid; back, endorse, champion, favor; assistance, backing, encouragement, approval; confirm, back up, substantiate, corroborate; hold up, bear, carry; provide for, fund, finance, sustain; prop, brace
supported: backed, assisted
supporter: backer, advocate, proponent; fan, follower
supporting: secondary; corroborating; load-bearing
supportive: encouraging, helpful, caring, sympathetic
suppose: guess, think, assume, presume, believe; imagine, say
supposed: alleged, presumed, so-called; meant, expected
supposedly: allegedly, reportedly, apparently, purportedly
supposition: assumption, belief, guess, conjecture
suppress: crush, quell, put down; hold back, stifle, restrain; conceal, censor
suppression: repression, crushing, restraint; concealment, censorship
supra: above
supremacy: dominance, superiority, primacy
supreme: highest, top, ultimate; greatest, utmost
surcharge: extra charge, additional fee, supplement
sure: certain, confident, positive, convinced; guaranteed, bound; reliable, dependable; of course, certainly, yes
surely: certainly, undoubtedly, definitely, no doubt
surety: guarantee, security, bond; guarantor; certainty
surf: waves, breakers; browse; ride the waves
surface: exterior, outside, top, face; appearance, facade, veneer; emerge, appear, arise, come up; superficial, outward, outer; pave
surfboard: board
surge: rise, increase, spike, jump, upswing; soar, climb, shoot up; rush, wave, flood; pour, stream
surgeon: doctor
surgery: operation, procedure; clinic, practice, doctor's office
surgical: operative; precise
surmount: overcome, conquer, get over; top, crown
surname: last name, family name
surpass: exceed, beat, outdo, top, outstrip
surplus: excess, glut; extra, spare, leftover
surprise: astonish, amaze, startle, shock, stun; astonishment, amazement; revelation, bombshell; catch off guard; unexpected, sudden
surprised: astonished, amazed, startled, taken aback
surprising: unexpected, astonishing, startling, remarkable
surprisingly: unexpectedly, remarkably, astonishingly
surreal: dreamlike, bizarre, unreal, strange
surrender: give up, give in, yield; hand over, relinquish; capitulation, submission
surround: encircle, enclose, ring, circle, envelop; besiege, hem in; border, edging
surrounded: encircled, enclosed, ringed; besieged
surrounding: nearby, neighboring, adjacent; around
surroundings: environment, setting, vicinity
surveillance: monitoring, observation, watch, spying
survey: poll, questionnaire, study; question, interview; examine, inspect, scan, look over; overview, review; inspection; map, measure
surveyor: inspector, assessor
survival: continued existence, staying alive, endurance; relic
survive: live, stay alive, pull through; last, endure, persist, remain; withstand, live through, weather; get by, manage, cope; outlive
surviving: remaining, living, extant
sus: suspicious, shady
susceptibility: vulnerability, sensitivity, proneness
susceptible: vulnerable, prone, liable, open; impressionable
suspect: think, believe, guess, suppose; doubt, distrust, mistrust; suspicious, questionable, dubious; alleged offender, accused
suspected: alleged, presumed, possible
suspend: halt, pause, freeze, put on hold; bar, exclude, ban; hang, dangle
suspended: hanging, dangling; halted, paused, on hold; banned
suspense: tension, anticipation, uncertainty
suspension: halt, pause, interruption; ban, exclusion
suspicion: distrust, doubt, mistrust; feeling, hunch, inkling
suspicious: wary, distrustful, skeptical; questionable, dubious, suspect, shady
suspiciously: warily, distrustfully, skeptically; strangely, oddly
sustain: maintain, keep up; support, nourish; suffer, receive; uphold
sustainability: long-term viability, durability; eco-friendliness
sustainable: eco-friendly, green, environmentally friendly, renewable; viable, maintainable, lasting
sustained: continuous, prolonged, steady, ongoing
sustenance: food, nourishment; support, subsistence
suture: stitch, sew up
swab: wipe, clean, mop; pad; sample
swallow: gulp, down, ingest; accept, believe; engulf; suppress
swamp: marsh, bog, wetland; overwhelm, flood, inundate
swap: exchange, trade, switch, replace, substitute
swarm: horde, crowd, cloud; flock, throng; teem
swatch: sample, patch
sway: swing, rock; influence, persuade; control, power
swear: promise, vow, pledge; insist; curse
sweat: perspiration; perspire; toil, effort; worry, fret
sweater: jumper, pullover, jersey
sweatshirt: pullover, top
sweep: brush, clean; spread, rush; carry; search; range, scope
sweeper: cleaner
sweeping: broad, extensive, far-reaching, wide-ranging; overgeneralized
sweet: sugary, sweetened; kind, thoughtful, nice; cute, adorable, charming; pleasant, delightful; fragrant; candy; dessert
sweeten: sugar, add sugar to; improve, enhance
sweetener: sugar substitute; incentive, inducement
sweetheart: darling, dear, love, honey
sweetness: sugariness; charm, kindness, gentleness
swell: expand, bulge, puff up, inflate; grow, increase, rise; surge, wave; great, excellent
swelling: inflammation, puffiness; lump, bump
swelter: bake, roast, boil
sweltering: scorching, boiling, stifling, very hot
swerve: veer, turn sharply, swing
swift: quick, fast, rapid, prompt, speedy
swiftly: quickly, rapidly, promptly, fast
swim: bathe, take a dip; dip; spin, reel
swimmer: bather
swimming: bathing
swimwear: swimsuits, bathing suits
swindle: cheat, defraud, con; scam, fraud
swindler: fraudster, con artist, cheat, scammer
swing: sway, rock; turn, pivot; shift, change, fluctuation
swipe: slide, flick; steal, pinch; swing, blow; dig, jab
swirl: whirl, spin, twirl, eddy
switch: change, shift, move, convert; swap, exchange, trade; transition, changeover; button, toggle, control
switch off: turn off, shut off; relax, unwind; power down
switch on: turn on, power up, activate
swivel: turn, rotate, pivot, spin
swollen: puffy, inflamed, enlarged, bloated
swoop: dive, plunge, pounce, descend; raid
sword: blade
sworn: avowed, declared
syllabus: curriculum, course outline, program
syllogism: deductive argument, deduction
symbiotic: mutually beneficial, interdependent
symbol: sign, emblem, representation, token; character, mark, icon, logo
symbolic: representative, emblematic, figurative; token
symbolism: imagery; significance, meaning
symbolize: represent, stand for, signify, embody
symmetry: balance, regularity, evenness
sympathetic: compassionate, understanding, caring; supportive; likable
sympathize: empathize, commiserate; agree, identify, side
sympathy: compassion, pity, understanding; condolences; support, agreement
symphony: orchestral work; orchestra
symposium: conference, seminar, forum
symptom: sign, indication, indicator, manifestation
synagogue: temple, shul
sync: synchronize, align, match; harmony, step
synchronize: sync, coordinate, align, match
synchrotron: particle accelerator
syndicate: consortium, group, association; ring, cartel; distribute
syndrome: condition, disorder
synergy: cooperation, collaboration, combined effect
synonym: equivalent term, another word; byword
synonymous: equivalent, interchangeable; closely associated
synopsis: summary, outline, overview, abstract
syntax: sentence structure, grammar
synthesis: combination, blend, fusion, integration; production, creation
synthesize: combine, integrate, blend; produce, make, manufacture
synthesizer: synth
synthetic: artificial, man-made, manufactured
system: method, process, procedure, approach; structure, framework, setup, arrangement; network; mechanism, apparatus
systematic: methodical, organized, structured, orderly
systematically: methodically, consistently, thoroughly
systemic: structural, system-wide, institutional, pervasive
tab: bill, check; flap, tag, label
tabby: cat, striped cat
tabernacle: shrine, sanctuary, place of worship
table: desk, counter; chart, grid, list; propose, submit, put forward
tableau: scene, picture
tablecloth: table cover
tablet: pill, capsule; slab, plaque; tablet computer
tabletop: table, table surface
tabloid: newspaper, scandal sheet; sensational, sensationalist
tacit: unspoken, implicit, implied, unstated
tack: pin, nail; approach, course, tactic; attach, fasten
tackle: address, deal with, confront, take on, handle; bring down, challenge; gear, equipment
tacky: tasteless, gaudy, cheap, vulgar; sticky
tact: diplomacy, sensitivity, discretion
tactful: diplomatic, discreet, considerate, sensitive
tactfully: diplomatically, discreetly, delicately, politely
tactic: strategy, approach, method, ploy, maneuver
tactical: strategic, calculated, shrewd
tactics: methods, strategies, techniques, maneuvers
tad: bit, little, touch
tadpole: polliwog
tag: label, sticker; mark, flag, identify
tagged: labeled, marked
tahini: sesame paste
tail: rear, end, back; follow, shadow, trail
tailback: traffic jam, queue, backup; running back
tailor: adapt, customize, adjust, fit; outfitter
tailored: customized, personalized, bespoke; fitted
tails: tailcoat
taint: contaminate, pollute; tarnish, spoil; stain
tainted: contaminated, polluted; tarnished, corrupted
take: grab, grasp, seize; require, need, demand; carry, bring, transport; lead, escort, accompany; accept, receive; remove, steal; choose, pick; endure, bear, tolerate; capture, conquer; use, catch; swallow, consume; view, opinion
take advantage of: use, make use of, capitalize on; exploit
take after: resemble
take apart: dismantle, disassemble
take away: remove, confiscate; subtract; learn; deduct
take back: retract, withdraw; return; reclaim, regain
take care of: look after, care for, tend; handle, deal with, see to
take down: remove, dismantle; write down, record; defeat; note
take in: absorb, understand, grasp; shelter; deceive, fool; include; house
take into account: consider, allow for, factor in, bear in mind
take off: remove, shed; depart, lift off, leave; succeed, catch on; boom
take on: accept, undertake, assume; hire, employ; challenge, confront; acquire
take out: remove, extract, withdraw; obtain, get; destroy, eliminate
take over: take control, take charge; acquire, buy; assume, seize; buy out
take part: participate, join in, get involved
take place: happen, occur
take up: start, begin, adopt; occupy, fill, consume; accept; use
takeaway: lesson, key point, conclusion; takeout
taken: occupied, reserved, in use; charmed, impressed
takeoff: departure, liftoff; parody
takeout: takeaway, carryout
takeover: acquisition, buyout; seizure, coup
taker: buyer, customer
takings: earnings, proceeds, receipts, revenue
tale: story, narrative, account, yarn; lie, fib
talent: gift, ability, skill, aptitude, flair
talented: gifted, skilled, accomplished, able
talk: speak, chat, converse, communicate; conversation, discussion; speech, lecture, presentation; negotiation, dialogue; rumor, gossip, speculation
talk about: discuss, speak about, mention
talk into: persuade, convince, coax into
talk over: discuss, talk through
talkative: chatty, garrulous, loquacious
talks: negotiations, discussions
tall: high, towering, lofty; big, lanky
tally: count, total, score; add up; match, agree
tame: domesticated, docile; dull, bland; domesticate; control, subdue
tamper: interfere, meddle, tinker, fiddle
tan: suntan; light brown, tawny; bronze
tandem: joint, paired; conjunction, unison
tang: sharpness, zest, bite; taste, smell
tangible: concrete, real, palpable; physical
tangle: knot, snarl, jumble, mess; entangle, twist
tangled: knotted, twisted, matted; complicated, convoluted
tangy: sharp, tart, zesty, piquant
tank: container, reservoir, vat, cistern; aquarium; armored vehicle; plummet, collapse, flop
tanker: ship, vessel; truck
tantrum: outburst, fit, meltdown
tap: knock, rap, pat; touch, press; faucet, spigot; use, draw on, exploit, harness; choose, select; bug, wiretap
tap into: draw on, use, access, harness
tape: record; stick, fasten; recording, cassette; ribbon, strip
taper: narrow, thin; decrease, diminish, reduce; candle
tapestry: wall hanging, weaving; mosaic, patchwork
tapped: bugged; chosen, selected
tapping: knocking, rapping, drumming
tar: pitch, bitumen; tarnish, smear
tardiness: lateness, unpunctuality, slowness
target: goal, objective, aim; aim at, focus on, single out; mark; victim, object; intended
tariff: duty, tax, levy; rate, price plan
tarmac: asphalt; runway
tarnish: damage, stain, taint, sully; discolor, dull
tarp: tarpaulin, cover, sheet
tart: sour, sharp, tangy; pie, flan; cutting
task: job, chore, assignment, duty; assign, charge, entrust
taste: flavor; try, sample; liking, preference, fondness, appetite; style, discernment, judgment; bite, sip; experience, glimpse
tasteless: bland, flavorless, insipid; vulgar, crass, tacky
tasting: sampling
tasty: delicious, flavorful, appetizing
tattoo: ink
taunt: mock, tease, goad; jeer, insult
tavern: pub, bar, inn
tax: levy, duty, charge, tariff; strain, stretch, burden, test
taxable: subject to tax
taxation: taxes, tax
taxi: cab, taxicab
teach: instruct, educate, train, tutor, coach; show, explain
teacher: instructor, educator, tutor, schoolteacher
teaching: instruction, education, tuition; doctrine, lesson
team: group, crew, unit, staff; squad, side, club; partner, join forces, pair
team up: join forces, partner, collaborate
teammate: fellow player, colleague, partner
teamwork: cooperation, collaboration
tear: rip, split, shred; hole, slit, rupture; pull, snatch, yank; race, rush, dash; teardrop
tear apart: rip apart, destroy; divide, split
tear down: demolish, knock down, dismantle
tear up: rip up, shred; cancel, scrap
tearful: weeping, crying, teary; emotional, sad
tears: crying, weeping; teardrops
tease: make fun of, mock, taunt, kid; hint at
teasing: mockery, ribbing, banter; playful, mocking
teaspoon: teaspoonful, small spoon
tech: technology; technical, technological; technician
technical: technological, mechanical, scientific; specialized, specialist
technically: strictly speaking, officially, in theory; technologically
technician: engineer, specialist, mechanic, operator
technique: method, approach, procedure, way, strategy; skill, ability, craft
technological: technical, high-tech
technologically: technically
technology: tech, equipment, machinery; technique
teddy: teddy bear, stuffed bear
tedious: boring, dull, monotonous, tiresome
teem: swarm, abound, overflow; pour
teen: teenager, adolescent; teenage
teenage: adolescent, teen
teenager: teen, adolescent, youth, young person
teens: teenagers, adolescents; adolescence, teenage years
teeter: wobble, totter, sway; waver, hover
teethe: cut teeth
telecom: telecommunications
telecommunication: telecom, communication
telegram: wire, cable
telegraph: wire, cable; signal
telephone: phone; call, ring
televise: broadcast, air, show, screen
television: tv, telly, small screen
tell: inform, notify, advise; recount, relate, narrate; instruct, order, direct; reveal, disclose; see, determine, work out; distinguish, differentiate
tell apart: distinguish, differentiate
tell off: scold, reprimand, rebuke
telling: revealing, significant, striking; narration
telly: television, tv
temp: temporary worker; temporary; temperature
temper: anger, rage; mood, disposition; composure; moderate, soften
temperament: nature, disposition, character, personality
temperature: heat, warmth; fever
tempest: storm, gale; uproar, furor
template: model, pattern, blueprint, guide
temple: shrine, place of worship, sanctuary
tempo: pace, speed, rhythm, beat
temporal: time-related, chronological; worldly, secular, earthly
temporarily: for now, for the time being, briefly, for a while
temporary: short-term, provisional, interim; brief, passing, short-lived
tempt: entice, lure, attract, persuade
temptation: urge, impulse, desire; lure, attraction, enticement
tempting: enticing, appealing, attractive, inviting
tenacity: persistence, determination, perseverance, grit
tenancy: lease, rental, occupancy
tenant: renter, occupant, resident, lessee
tend: be inclined, be likely, be apt, be prone; look after, care for, attend to; lean, incline
tendency: inclination, propensity, habit; trend
tender: gentle, loving, affectionate; soft; sore, sensitive; bid, offer
tenderness: affection, gentleness, warmth; soreness, sensitivity; softness
tendon: sinew
tenet: principle, belief, doctrine
tenor: tone, drift, gist, character
tense: nervous, anxious, on edge; strained, stressful; tight, taut; tighten
tension: strain, stress, anxiety; friction, hostility; tightness, tautness
tent: shelter, marquee
tentative: provisional, preliminary; hesitant, cautious, uncertain
tentatively: provisionally; hesitantly, cautiously, uncertainly
tenure: term, time in office, incumbency; occupancy, tenancy; permanent status
tepid: lukewarm; half-hearted, unenthusiastic
term: word, expression, phrase, name; period, duration, span, tenure; semester, session; condition, provision, stipulation; call, label, dub
terminal: station, depot; fatal, incurable; final, last; console, workstation; connector
terminate: end, stop, cancel, discontinue; dismiss, fire
termination: end, ending, cancellation; dismissal, firing; abortion
terminology: terms, vocabulary, language, jargon
terminus: terminal, last stop, end point
termite: white ant
terms: conditions, provisions, stipulations
terrace: patio, deck, veranda; row
terrain: land, ground, landscape, territory
terrestrial: land-based, land; earthly, earthbound
terrible: awful, dreadful, horrible, appalling; severe, extreme
terribly: very, extremely, awfully; badly, dreadfully
terrific: great, excellent, fantastic, wonderful; tremendous, huge
terrified: petrified, frightened, scared, very afraid
terrify: frighten, scare, petrify
terrifying: frightening, horrifying, scary, petrifying
territorial: regional; possessive, protective
territory: land, area, region; domain, field
terror: fear, dread, horror, panic; terrorism
terrorism: terror, terrorist activity
terrorist: violent extremist, militant
tersely: curtly, briefly, abruptly, brusquely
test: exam, examination, quiz, assessment; trial, experiment, check; try out, examine, assess, evaluate; challenge, strain
testament: proof, evidence, tribute, testimony; will
tested: proven, tried, verified
tester: examiner, evaluator; sample
testify: give evidence, state, swear; attest, bear witness
testimonial: endorsement, recommendation, reference; tribute
testimony: evidence, statement, account; proof, testament
testing: trials, evaluation, assessment; difficult, challenging, demanding
tetanus: lockjaw
tether: tie, fasten, secure; leash, rope
text: writing, wording, words, content; passage, document; book, work, textbook; message
textbook: coursebook, schoolbook, manual; classic, typical, perfect
textile: fabric, cloth, material
texture: feel, consistency, surface, grain
thank: express gratitude to, acknowledge, credit
thankful: grateful, appreciative, glad, relieved
thankfulness: gratitude, appreciation, gratefulness
thanks: gratitude, appreciation; thank you
thanks to: because of, due to, owing to
thatch: straw, straw roofing; mop, shock
thaw: melt, defrost, unfreeze; ease
theater: playhouse, auditorium; drama, stage; cinema; arena, field
theatre: playhouse, auditorium; drama, the stage; cinema; operating room; arena
theatrical: stage, dramatic; melodramatic, exaggerated, showy
theft: stealing, robbery, larceny
thematic: theme-based, topic-based
theme: subject, topic, idea, motif; melody, tune; style, look
then: next, afterward, after that; at that time, at that point; in that case; subsequently; therefore
theologian: religious scholar
theological: religious, doctrinal
theology: divinity, religious studies; doctrine, religious belief
theorem: proposition, principle, rule
theoretical: hypothetical, abstract, conceptual, academic
theoretically: in theory, in principle, hypothetically
theory: hypothesis, idea, explanation, notion; principle, concept, model
therapeutic: healing, curative, medicinal; soothing, restorative
therapist: counselor, psychotherapist; practitioner
therapy: treatment; counseling, psychotherapy
there: in that place, at that point, to that place; present, available
thereafter: afterward, after that, subsequently, from then on
thereby: thus, in this way, in doing so, as a result
therefore: so, thus, consequently, as a result; hence
thereof: of it, of that, of them
thermal: heat; insulated, warm
thermometer: temperature gauge
thermostat: temperature control
thesis: dissertation, paper; argument, theory, claim
thick: dense, heavy; chunky, bulky, fat, wide; viscous, stiff; bushy, lush; strong, pronounced; stupid, dim
thicken: set, congeal, stiffen; deepen, intensify
thicket: copse, brush, undergrowth; tangle
thickly: densely, heavily, generously
thickness: depth, width; density, consistency; layer
thief: robber, burglar, crook
thieve: steal, pilfer
thigh: upper leg
thin: slim, slender, skinny, lean; fine, narrow; light, flimsy, sheer; sparse, scanty; watery, runny; dilute, water down; weak, unconvincing
thing: item, object, article; matter, issue, point, detail; act, action, task; event, occurrence; aspect, feature, factor
things: belongings, possessions, stuff; matters, circumstances
think: believe, feel, suppose, reckon; consider, reflect, ponder; imagine, expect
think about: consider, contemplate, reflect on
think over: consider, ponder, reflect on; mull over, weigh up
think up: invent, devise, come up with
thinker: philosopher, intellectual, theorist
thinking: reasoning, thought, reflection; opinion, view; rational
thinly: finely, lightly; sparsely; barely
thinner: slimmer, leaner, narrower; sparser; solvent
thinning: receding, dwindling; reduction, dilution
thirst: craving, hunger, desire, longing
thirsty: parched, dry; eager, hungry
thorn: prickle, spine, barb
thorough: comprehensive, detailed, exhaustive, careful; complete
thoroughly: carefully, fully, in depth; completely, totally, utterly
though: although, even though, while, even if; however, nevertheless, still, yet; but, albeit
thought: idea, notion; opinion, view, belief; consideration, reflection, thinking, contemplation
thought-provoking: stimulating, intriguing, interesting, challenging
thoughtful: considerate, kind, caring; reflective, pensive; careful
thoughtfully: pensively, reflectively; carefully; considerately, kindly
thrash: beat, whip, flog; trounce, rout; flail, writhe
thread: strand, yarn, fiber, string; theme, line; discussion, conversation; weave, wind, pass
threadbare: worn, shabby, tattered; stale, hackneyed
threat: danger, risk, hazard, menace; warning, ultimatum
threaten: endanger, jeopardize, put at risk; intimidate, menace, bully; warn; loom
threatened: endangered, at risk, vulnerable; intimidated
threatening: menacing, intimidating, hostile; ominous
three-dimensional: solid; lifelike, fully developed
three-quarters: three-fourths
threefold: triple, treble; three times
thresh: flail, beat
threshold: limit, level, cutoff; doorway, doorstep; brink, verge
thrift: frugality, economy, prudence
thrill: excitement, rush, kick; excite, delight, exhilarate
thrilled: delighted, excited, overjoyed, elated
thriller: suspense story, suspense film; nail-biter
thrilling: exciting, exhilarating, gripping
thrive: flourish, prosper, do well, succeed, blossom
thriving: flourishing, booming, prosperous, successful
throat: gullet, neck
thrombosis: blood clot, clotting
throne: crown, monarchy
throng: crowd, mass, horde; flock, swarm
throttle: accelerator; choke, strangle; limit, restrict, slow
through: via, by means of, by way of; across; throughout, during; finished; because of, thanks to; done
throughout: all through, during; across, all over; over the course of; from start to finish, the whole time; everywhere
throw: toss, hurl, fling, pitch, lob; host, hold, give; cast, project; confuse, unsettle; shot
throw away: discard, throw out, get rid of, dispose of; waste, squander
throw out: discard, throw away; expel, eject; reject, dismiss
throw up: vomit, be sick; produce; raise
thrust: push, shove, plunge; force, propulsion; gist, main point
thruster: engine, rocket
thud: thump, bump, clunk, bang
thumb: leaf, flip, flick
thumbnail: preview, miniature; brief, concise
thump: hit, pound, bang; thud; throb
thunder: rumble, roar, boom; bellow
thunderous: deafening, booming, resounding, loud
thunderstorm: storm, electrical storm
thus: therefore, so, consequently, hence; in this way
thwart: foil, frustrate, block, prevent, stymie
thyroiditis: thyroid inflammation
tick: check, mark; check mark; click; moment, second
ticket: pass, voucher; fine, citation, penalty notice; tag, label; request, case
tickle: amuse, delight, please; tingle, itch
ticklish: tricky, delicate, sensitive, awkward
tide: current, flow; wave, surge, trend
tidily: neatly, in an orderly way
tidy: neat, orderly, organized; clean up, straighten; sizable
tidy up: clean up, straighten up, neaten
tie: fasten, bind, knot, attach, secure; link, connect, relate; bond, connection, relationship; draw, dead heat; equal, match; necktie; game, fixture
tie up: bind, fasten, secure; occupy; finalize
tied: level, even; linked, connected, bound
tier: level, layer, rank, row
tiger: big cat
tight: close-fitting, snug, cramped; firm, secure; taut, stretched; strict, rigorous; limited, scarce; close, narrow; firmly, securely; stingy
tighten: secure, fasten; toughen, strengthen; tense, constrict
tightly: firmly, securely; closely, strictly; densely
tightness: tension, stiffness, constriction, tautness
tile: slab, square
till: until, up to; cash register; cultivate, plow; register, checkout; work
tilt: tip, lean, slant; angle, slope
timber: wood, lumber; beam
time: period, while, spell, stretch; occasion, instance; moment, point; era, age; duration; experience; schedule, plan; clock, measure
time-consuming: lengthy, slow, laborious
timeless: enduring, classic, ageless, eternal
timeline: schedule, timetable, time frame; chronology
timely: prompt, punctual; well-timed, opportune
timer: clock, stopwatch
times: era, age, period
timetable: schedule, timeline, program
timid: shy, fearful, nervous, hesitant, meek
timing: scheduling, pacing
tin: can, container
tine: prong, spike
tinge: hint, trace, touch; tint, color
tingle: prickle, sting; thrill, shiver
tinker: fiddle, play around, tamper, experiment
tinnitus: ringing ears
tinny: thin, metallic
tint: shade, hue, tinge; color, dye
tiny: very small, little, minute, miniature, minuscule
tip: hint, suggestion, pointer, piece of advice; end, point, top; gratuity; tilt, lean, topple; pour, empty; tip-off, lead; dump
tip off: alert, warn, inform
tipsy: slightly drunk, merry, buzzed
tiptoe: creep, sneak, steal
tire: exhaust, wear out, weary, fatigue; flag, weaken; get bored
tired: weary, exhausted, sleepy, worn out; fed up, sick; stale, overused
tiredness: fatigue, weariness, exhaustion, sleepiness
tireless: untiring, unflagging, relentless, energetic
tirelessly: relentlessly, untiringly, diligently, ceaselessly
tiresome: tedious, boring, wearisome; annoying, irritating
tiring: exhausting, draining, wearying, taxing
tissue: paper handkerchief, wipe; flesh
titan: giant, colossus, heavyweight
title: name, heading; championship, crown; rank, designation; book, publication; ownership, deed; call, entitle
titled: called, named, entitled; noble, aristocratic
titre: concentration, level
titter: giggle, snicker, chuckle
titular: nominal, in name only; eponymous, title
to a degree: to some extent, somewhat, partly
to be honest: honestly, frankly, to tell the truth
to begin with: first, to start with, for a start; initially, at first
to date: so far, until now, thus far
to some extent: to some degree, partly, somewhat
to sum up: in summary, in short, in conclusion
to-do: fuss, commotion; task
toast: brown, grill; drink to, salute; tribute
today: now, nowadays, these days, at present; this day, the present
toddler: small child, young child, little one, tot
tofu: bean curd
together: jointly, collectively, as a group, side by side; at once, simultaneously, at the same time; combined, in total
together with: along with, as well as, in addition to
togetherness: closeness, unity, solidarity, fellowship
toggle: switch, flip, alternate
toil: work, labor, slog; hard work, drudgery
toilet: lavatory, bathroom, restroom, loo
toiletry: personal care product
token: symbol, sign, mark; voucher, counter; symbolic, nominal
tolerance: acceptance, open-mindedness, patience; resistance, endurance; margin
tolerant: open-minded, accepting, patient; resistant
tolerate: put up with, accept, allow; bear, endure, withstand
toll: fee, charge; cost, damage; count; ring, chime
tomb: grave, crypt, burial chamber, mausoleum
tome: book, volume
tomorrow: the next day; the future
ton: lot, load, heap
tone: manner, voice, attitude; mood, spirit, feel, character; sound, pitch, note; shade, hue, tint; firm, strengthen
tone down: moderate, soften, temper
toneless: flat, expressionless, monotonous
toner: ink; astringent
tongue: language, dialect
tonight: this evening
tonne: metric ton
tons: lots, loads, plenty
too: also, as well; overly, excessively; in addition; unduly
tool: instrument, implement, device, utensil; means, aid, resource; utility, program; pawn, puppet
toolbox: toolkit, tool chest
tooth: fang; prong, cog
toothache: tooth pain, dental pain
top: leading, best, foremost, chief; highest, upper, uppermost, maximum; peak, summit, tip, head; lid, cap, cover; exceed, surpass, beat; lead; shirt, blouse; garnish, crown
top up: refill, replenish; supplement; fill up
top-down: hierarchical, centralized
top-notch: excellent, first-rate, outstanding, first-class
topic: subject, theme, issue, matter, question
topology: layout, structure, configuration
topped: covered, crowned, capped, garnished
topping: garnish, covering
topple: overthrow, oust, bring down; fall, tip over, knock over
tops: at most, maximum
topsoil: soil, surface soil
torch: flashlight; burn, set fire to
torment: agony, anguish, suffering; torture, plague, harass
tormented: tortured, anguished, troubled
torn: ripped, tattered; undecided, divided, conflicted
tornado: twister, whirlwind
torque: turning force, rotational force
torrent: flood, deluge, stream, rush
torrential: heavy, pouring, driving
tort: civil wrong, wrongful act
tortilla: wrap, flatbread
torture: abuse, torment; agony, suffering
toss: throw, fling, flip; discard, throw away; mix
total: overall, entire, whole, combined, full; complete, absolute, utter; sum, amount, aggregate; add up to, amount to, come to; wreck, write off
totalitarian: authoritarian, dictatorial, tyrannical, autocratic
totality: whole, entirety, sum
totally: completely, entirely, absolutely, utterly
tote: carry, haul, lug; bag
touch: feel, handle, tap, brush; move, affect, stir; contact, communication; hint, trace, bit, dash; detail, flourish; reach, meet; skill, knack
touch down: land, arrive
touch on: mention, refer to, allude to
touch up: retouch, freshen up, improve
touchdown: landing
touched: moved, affected
touching: moving, poignant, heartwarming
touchscreen: touch display
touchy: oversensitive, irritable, prickly; sensitive, delicate, tricky
tough: hard, difficult, challenging, demanding; strong, durable, sturdy, resilient; strict, firm, harsh; rough; chewy, leathery
toughen: strengthen, harden, reinforce; tighten, stiffen
toughness: strength, resilience, durability; strictness
tour: trip, journey, excursion, visit; walk-through, circuit; explore, travel around, go around; stint, posting
tourism: tourist trade, travel, sightseeing
tourist: visitor, traveller, sightseer, holidaymaker
tournament: competition, contest, championship
tout: promote, hail, praise, advertise; scalper
tow: pull, haul, drag, tug
toward: in the direction of, to; regarding, with regard to
towards: in the direction of, to; regarding, with regard to
towel: cloth; dry, wipe
tower: spire, turret; skyscraper, high-rise; mast; loom, rise, soar
towering: tall, soaring, lofty; outstanding, great
town: community, municipality, settlement, city; downtown, town center
township: town, municipality, settlement
townspeople: townsfolk, residents, locals, citizens
toxic: poisonous, harmful, noxious; destructive, unhealthy
toxin: poison, toxic substance
toy: plaything; play, fiddle; model, miniature
trace: track, follow, track down, locate; sign, evidence, mark, remnant; hint, touch, bit; outline, draw, copy
track: path, trail, route; follow, trace, monitor; song, recording, tune; line, rail; course, circuit; footprint, mark
track down: find, locate, trace
tracked: monitored, traced, followed
tracker: monitor, tracking device; hunter
tracking: monitoring, tracing
tract: area, stretch, expanse; pamphlet, treatise
traction: grip, friction; momentum, support, acceptance
trade: commerce, business, dealing; exchange, swap, barter; deal, do business; profession, craft, occupation; industry, sector
trade-in: exchange, part exchange
trade-off: compromise, balance, exchange
trademark: brand name, logo; hallmark, signature
trader: dealer, merchant, seller, broker
tradespeople: skilled workers, tradesmen; traders, merchants
trading: trade, commerce, business, dealing
tradition: custom, practice, convention, ritual; heritage, folklore
traditional: conventional, customary, classic, established, old-fashioned
traditionally: customarily, conventionally, historically
traffic: vehicles, cars; congestion, gridlock; visitors, visits; trade, dealing; smuggle, deal
trafficker: smuggler, dealer
tragedy: disaster, catastrophe, calamity, misfortune
tragic: sad, heartbreaking, terrible, disastrous
trail: path, track, route, footpath; trace, scent; stream, line, wake; follow, tail, pursue; lag, fall behind; drag, dangle
trailblazer: pioneer, innovator, groundbreaker
trailer: preview, teaser; caravan, mobile home, camper
train: teach, instruct, coach, educate, prepare; practice, exercise, work out; study, learn; rail; chain, series, sequence; aim, point, focus
trained: qualified, skilled, schooled
trainee: apprentice, learner, intern, recruit
trainer: coach, instructor; sneaker, running shoe
training: instruction, coaching, education, teaching; exercise, practice
trait: characteristic, quality, feature, attribute
traitor: betrayer, turncoat
trajectory: path, course, route, direction
tram: streetcar, trolley
trample: crush, tread on, stamp on, flatten; violate
tramway: tramline, streetcar line
tranquil: peaceful, calm, serene, quiet
tranquility: peace, calm, serenity, quiet
transaction: deal, exchange, payment, trade
transcend: go beyond, rise above, surpass, exceed
transcendent: sublime, supreme, extraordinary; spiritual, otherworldly
transcribe: write out, type up, copy
transcript: record, written record, transcription, text
transcription: transcript, written record; arrangement
transfer: move, shift, relocate; send, transmit, wire; hand over, pass, assign; change, switch; relocation, handover; payment, remittance; connection
transferable: portable, movable, assignable
transform: change, convert, turn, alter; reshape, revolutionize, overhaul
transformation: change, conversion, overhaul, metamorphosis
transformed: changed, altered, converted
transformer: voltage converter
transfusion: infusion, injection
transgender: trans
transgression: offense, wrongdoing, violation, sin, misdeed
transient: temporary, fleeting, short-lived, brief; drifter, vagrant
transit: transport, transportation; passage, shipment
transition: change, shift, move, changeover; switch
transitional: interim, temporary, provisional; intermediate
translate: interpret, render; convert, turn, transform
translation: rendering, version, interpretation; conversion
translator: interpreter
translucent: semitransparent, sheer
transmissible: contagious, infectious, communicable
transmission: spread, transfer; broadcast, communication; gearbox
transmit: send, broadcast, convey; spread, pass on
transmitted: sent, broadcast; spread, passed on
transmitter: sender, beacon; carrier
transmitting: sending, broadcasting, relaying
transparency: openness, clarity, candor
transparent: clear, see-through; open, candid; obvious
transpire: happen, occur, take place; emerge, turn out
transplant: graft; move, relocate, transfer; replant
transplantation: transplant, grafting; relocation, transfer
transport: carry, move, ship, convey, transfer; transit, travel, conveyance; shipping, shipment, delivery
transportation: transport, transit, travel; shipping, carriage
transpose: swap, switch, reverse; transfer, shift
transverse: crosswise, cross
trap: snare; trick, ambush; pitfall; catch, confine, capture
trapped: stuck, caught, stranded, confined
trapping: capture, snaring; symbol, accessory
trash: garbage, rubbish, waste, junk; wreck, destroy; criticize
trauma: shock, distress, ordeal; injury, damage
traumatic: distressing, harrowing, painful, upsetting
travail: hardship, struggle, toil
travel: go, journey, tour, voyage; move, proceed, spread; tourism, touring, trips
traveler: tourist, passenger, visitor, voyager
traveling: touring, itinerant, roving
traveller: passenger, tourist, voyager, visitor
travelling: touring, itinerant, roving, mobile
traverse: cross, travel across, navigate, span
trawler: fishing boat, fishing vessel
tray: platter, pan, sheet
treacherous: dangerous, hazardous, perilous; disloyal, traitorous, deceitful
treachery: betrayal, disloyalty, deceit, treason
tread: step, walk, trample; footstep; grip
treadmill: running machine; grind, routine
treasure: riches, valuables, wealth; cherish, value, prize; gem
treasurer: financial officer, bursar
treasury: exchequer, finance ministry; coffers, funds; collection
treat: handle, deal with, approach; regard, consider, view; care for, tend, attend to; process, coat; indulge, spoil; pleasure, delight, luxury; delicacy, snack
treated: processed
treatise: study, dissertation, essay, work
treatment: therapy, care, remedy, cure, medication; handling, management; processing; coverage, discussion, portrayal
treaty: agreement, pact, accord, convention
treble: triple; threefold; high-pitched
tree: sapling; hierarchy, branching diagram
trek: hike, journey, expedition; walk, trudge
tremble: shake, shiver, quiver, shudder
trembling: shaking, quivering, shivering, shaky
tremendous: huge, enormous, immense; excellent, wonderful
tremor: shake, tremble, quiver; quake, earthquake
trench: ditch, channel, trough
trend: tendency, pattern, movement, shift; fashion, craze, fad; tend, move
trendy: fashionable, stylish, hip, popular
trepidation: fear, apprehension, anxiety, unease
trespass: intrude, encroach; intrusion, unlawful entry; sin, offense
tress: lock, strand
trial: court case, hearing, proceedings; test, experiment, study, pilot; ordeal, hardship, difficulty; try out
tribal: clan; clannish, partisan
tribe: clan, people, group
tribulation: hardship, trouble, suffering, ordeal
tribunal: court, panel, board
tribute: homage, honor, salute; testament
trick: ruse, ploy, prank; fool, deceive, dupe; technique, knack
trickery: deception, deceit, cheating, subterfuge
trickle: drip, dribble, seep; thin stream
trickster: cheat, swindler, con artist; prankster, joker
tricky: difficult, awkward, complicated, delicate; crafty, devious
tried: proven, tested
trigger: cause, spark, prompt, set off, provoke; activate, trip; catalyst, stimulus, cue
trilogy: three-part series
trim: cut, clip, prune; reduce, cut back; edging, border; slim
trimmed: clipped, cut; edged, decorated
trimmer: clipper, cutter
trimming: decoration, edging; accompaniment; cutting, pruning
trinket: bauble, knickknack, ornament
trio: threesome, group of three
trip: journey, visit, excursion, outing, tour; stumble, fall, lose one's footing; trigger, set off, activate
triple: treble; threefold, three times
triplet: trio, triple
tripod: stand
tripping: stumbling
triumph: victory, success, win, achievement; prevail, succeed; elation
triumphant: victorious, successful; jubilant, exultant
triumphantly: victoriously, jubilantly, exultantly
trivia: minutiae, trivialities; general knowledge
trivial: minor, unimportant, insignificant, petty; simple
trolley: cart; tram, streetcar
troop: group, band, unit; march, file
troops: soldiers, forces, military
trophy: cup, prize, award; souvenir
tropical: equatorial; hot and humid, sultry
trot: jog, run, scurry
trouble: difficulty, problems, issues; bother, effort, inconvenience, hassle; danger, distress; unrest, disorder, conflict; worry, concern, disturb, upset
trouble-free: smooth, problem-free, easy, painless
troubled: worried, anxious, distressed; struggling, turbulent
troublesome: difficult, annoying, problematic, bothersome
trough: manger; low point, dip; channel
troupe: company, group, ensemble
trove: hoard, collection, cache, store
truce: ceasefire, armistice, peace
truck: lorry, rig, vehicle; haul, transport
trucker: truck driver, lorry driver
trudge: plod, tramp, slog, traipse
true: correct, accurate, right, factual; real, genuine, actual, authentic; loyal, faithful, devoted
truly: really, genuinely, indeed; sincerely, honestly; absolutely, utterly
trumpet: proclaim, tout, announce; horn
trumpeter: trumpet player
truncate: shorten, cut short, trim, cut off
trunk: chest, case; boot; torso; stem
truss: tie, bind; framework, support, brace
trust: confidence, faith, belief; rely on, depend on, count on, believe, have faith in; hope, assume, expect; entrust; foundation, fund
trusted: reliable, dependable, trustworthy
trustee: custodian, administrator, board member
trustworthiness: reliability, dependability, honesty, credibility
trustworthy: reliable, dependable, honest
trusty: reliable, dependable, faithful
truth: facts, reality; accuracy, validity; honesty; fact, principle
truthful: honest, candid, frank; accurate, true
truthfully: honestly, frankly, candidly, accurately
truthfulness: honesty, candor; accuracy, veracity
try: attempt, seek, aim, strive; test, sample, try out; prosecute, put on trial; go, shot, effort
try out: test, try, sample; audition
trying: difficult, stressful, challenging, taxing
tsar: emperor, ruler; chief
tsunami: tidal wave; flood, deluge
tub: container, pot, carton; bath, bathtub
tube: pipe, cylinder, hose; subway, underground
tuck: slip, push, fold, stow; pleat
tuft: clump, bunch, wisp
tug: pull, yank, jerk; tugboat
tuition: fees, school fees; teaching, instruction, lessons
tumble: fall, topple, roll; drop, plunge, plummet
tumbler: glass; acrobat
tummy: stomach, belly, abdomen
tumor: growth, lump, mass
tumour: growth, mass, lump
tumultuous: turbulent, stormy, chaotic; loud, uproarious
tun: cask, barrel, vat
tune: melody, song, air; adjust, tweak, calibrate; harmony, agreement
tunic: smock
tuning: adjustment, calibration
tunnel: passage, underpass, passageway; dig, burrow, bore
turbulence: turmoil, upheaval, instability; rough air
turbulent: stormy, chaotic, tumultuous, unstable; rough, choppy
turf: grass, sod, lawn; territory, patch
turmoil: chaos, upheaval, confusion, unrest
turn: rotate, spin, twist, swivel; become, go, grow; change, convert, transform; veer, swing; flip; aim, point, direct; bend, curve, corner; chance; rotation, revolution
turn around: reverse, revive, transform; turn back, spin around
turn away: refuse, reject, send away; look away
turn down: reject, refuse, decline; lower, reduce
turn in: submit, hand in; surrender, report; go to bed
turn into: become, change into, transform into
turn off: switch off, shut off, disable; put off, repel; deactivate
turn on: switch on, activate, start; attack; depend on; excite
turn out: prove, emerge; end up; attend, show up; produce; switch off; work out
turn over: flip, overturn; hand over, surrender, transfer
turn to: consult, approach; resort to; move on to
turn up: arrive, appear, show up; find, uncover; increase, raise
turnaround: reversal, recovery, improvement; completion time
turning: turn, turnoff, side road
turnout: attendance, participation, crowd
turnover: revenue, sales; churn, attrition
turquoise: blue-green, aqua
tussle: scuffle, struggle, fight; wrestle, grapple
tutor: teacher, instructor, coach; teach, instruct
tutorial: lesson, guide, walkthrough, class
tweak: adjust, modify, fine-tune; adjustment, change; pinch
tweet: post; chirp, cheep
twice: two times, on two occasions; double, doubly
twig: stick, sprig, small branch
twilight: dusk, nightfall, half-light; decline
twin: double, match, counterpart; dual, matching, paired; pair, link
twine: string, cord; wind, twist, coil
twinge: pang, stab, pain
twinkle: sparkle, glitter, glimmer, gleam
twirl: spin, whirl, twist, turn
twist: turn, rotate, wind, coil; bend, curve; distort, warp, misrepresent; sprain, wrench; surprise, development; variation, spin
twisted: bent, warped, contorted, tangled; perverse, sick; sprained
twisting: winding, meandering
twitch: jerk, quiver; spasm, tic
twitter: chirp, tweet; chatter
two: a couple of, a pair of
two-part: twofold, bipartite
two-way: mutual, reciprocal, bidirectional
twofold: double, dual; doubly
tycoon: magnate, mogul, baron
type: kind, sort, variety, form, category; enter, key in, input, write; print, font, typeface
typeface: font, type
typesetter: compositor
typhoon: tropical cyclone, storm
typical: usual, normal, standard, average; characteristic, representative
typically: usually, normally, generally, commonly; characteristically
typify: exemplify, epitomize, characterize, represent
typing: keyboarding
typo: misprint, typing error, mistake
tyrannical: oppressive, despotic, dictatorial, authoritarian
tyranny: oppression, despotism, dictatorship
ubiquitous: omnipresent, pervasive, everywhere, universal
ugly: unattractive, unsightly, hideous; nasty, unpleasant
ulcer: sore, lesion
ultimate: final, eventual; supreme, greatest, definitive; fundamental
ultimately: eventually, in the end, finally; fundamentally, essentially
ultra: extremely, super; extreme
ultrasonic: ultrasound, high-frequency
ultrasound: sonogram, scan
umbrella: parasol, sunshade; overarching, blanket; aegis, protection
umpire: referee, official, judge; officiate
unable: not able, powerless, not in a position
unacceptable: intolerable, unsatisfactory, inappropriate
unaffected: untouched, unchanged, unmoved; natural, genuine
unafraid: fearless, undaunted, bold
unaided: unassisted, without help, alone
unanimous: united, undivided, in agreement
unanimously: without dissent, with one voice, universally
unannounced: unexpected, surprise; unexpectedly, without warning
unanswered: unresolved, open; ignored, unacknowledged
unanticipated: unexpected, unforeseen, surprising
unarm: disarm
unassuming: modest, humble, unpretentious
unattached: single, unmarried; separate, loose; unaffiliated
unattainable: unachievable, unreachable, out of reach, impossible
unattended: unsupervised, unguarded, unwatched, alone
unattractive: unappealing, ugly, unsightly, plain; undesirable
unauthorized: unapproved, unsanctioned, illegal, unofficial
unavailable: inaccessible, unobtainable, out of stock; busy, occupied
unavoidable: inevitable, inescapable, certain
unavoidably: inevitably, necessarily, inescapably
unaware: ignorant, oblivious, unconscious
unbalance: destabilize, upset, unsettle
unbearable: intolerable, unendurable, insufferable, excruciating
unbeatable: invincible, unstoppable; unmatched, unrivaled
unbeaten: undefeated; unsurpassed
unbelievable: incredible, amazing, astonishing; implausible, far-fetched
unbiased: impartial, neutral, objective, fair
unblemished: spotless, flawless, perfect, untarnished
unblock: clear, unclog, free
unborn: in the womb; future
unbowed: undefeated, defiant, undaunted
unbreakable: indestructible, shatterproof; solid, unshakeable
unbroken: continuous, uninterrupted; intact, whole; unbeaten
uncanny: eerie, strange, weird; remarkable, extraordinary
uncertain: unsure, doubtful, hesitant; unclear, unpredictable
uncertainty: doubt, unpredictability, ambiguity, indecision
unchanged: the same, unaltered, constant, steady
unchanging: constant, fixed, stable, consistent
uncharted: unexplored, unknown, unfamiliar, unmapped
unchecked: uncontrolled, unrestrained, unbridled; unverified
unclaimed: uncollected, unspoken for
unclean: dirty, filthy, impure
unclear: uncertain, vague, ambiguous, confusing, obscure
uncollected: unclaimed, ungathered
uncomfortable: uneasy, awkward, embarrassed; unpleasant, painful, cramped
uncommon: rare, unusual, infrequent; exceptional
uncompleted: unfinished, incomplete
uncompress: decompress, unzip, extract, unpack
uncompromising: unyielding, inflexible, rigid, firm, hard-line
unconditional: absolute, complete, total, unqualified
unconscious: knocked out, senseless; subconscious, involuntary; unaware
uncontrollable: unmanageable, unruly; irrepressible, overwhelming
uncontrolled: unchecked, unrestrained, unregulated, rampant
unconventional: unusual, unorthodox, alternative, offbeat
unconvincing: implausible, weak, unpersuasive, flimsy
uncooked: raw
uncover: discover, reveal, expose, unearth, bring to light; unwrap, bare
uncovered: exposed, open, bare
uncut: unedited, unabridged, complete; rough; untrimmed
undamaged: intact, unharmed, unscathed
undecided: unsure, uncertain, torn; unresolved, unsettled
undecorated: plain, unadorned, bare
undefeated: unbeaten
undemanding: easy, simple, effortless; easygoing, low-maintenance
undemocratic: authoritarian, autocratic, unrepresentative
undeniable: indisputable, unquestionable, irrefutable, clear
undeniably: undoubtedly, unquestionably, indisputably, certainly
undependable: unreliable, untrustworthy, erratic
under: beneath, below, underneath; less than; according to, subject to; fewer than
under control: in hand, in check, contained
under way: in progress, ongoing, happening
undercover: covert, secret, clandestine; secretly, incognito
undercurrent: undertone, hint, suggestion; undertow
undercut: undermine, weaken; undersell, underprice
underdog: outsider, long shot, weaker side
underestimate: underrate, undervalue, misjudge
undergo: go through, experience, have, receive, endure
undergraduate: student, college student, undergrad
underground: subterranean, buried, below ground; secret, clandestine; subway, metro
underlie: underpin, lie behind; lie beneath
underline: emphasize, stress, highlight, underscore
underlying: basic, fundamental, root, core; hidden, latent
undermine: weaken, erode, damage, sabotage
underneath: under, beneath, below; underside
underpass: tunnel, subway
underperform: underachieve, fall short, lag
underpin: support, underlie, sustain, reinforce
underprivileged: disadvantaged, deprived, poor, needy
underrate: underestimate, undervalue
underscore: emphasize, highlight, underline, stress
undersea: underwater, submarine
underside: bottom, underneath, base
understand: grasp, comprehend, follow, see; realize, know, recognize, appreciate; believe, gather, hear; sympathize with; interpret
understandable: natural, reasonable; clear, comprehensible, intelligible
understandably: naturally, unsurprisingly, justifiably
understanding: comprehension, knowledge, grasp; agreement, arrangement; sympathy; sympathetic, compassionate
understate: downplay, play down, minimize
understood: accepted, agreed; implied, implicit, unspoken
understudy: stand-in, substitute, backup
undertake: carry out, conduct, take on, embark on; promise, agree, pledge
undertaking: project, task, venture, endeavor; promise, pledge, commitment
underwater: submerged, undersea, subaquatic
underway: in progress, ongoing, happening
underworld: criminal world, gangland; netherworld, hell
underwrite: finance, fund, back; guarantee, insure
undesirable: unwanted, unwelcome, objectionable, unpleasant
undetected: unnoticed, undiscovered, unseen
undetermined: unknown, undecided, unspecified, uncertain
undisclosed: unspecified, secret, unnamed, confidential
undiscovered: unknown, undetected, hidden, unexplored
undisturbed: untouched, intact; uninterrupted, in peace; untroubled
undo: reverse, cancel; unfasten, untie, open; ruin
undocumented: unrecorded, unreported; unauthorized, without papers
undone: unfinished, incomplete; unfastened, untied; ruined
undoubtedly: certainly, without doubt, definitely, unquestionably
undress: strip, disrobe, get undressed
undue: excessive, unwarranted, unreasonable, improper
unduly: excessively, overly, unreasonably, unnecessarily
undying: eternal, everlasting, enduring, unending
unearth: dig up, excavate; uncover, discover, find
unearthly: eerie, otherworldly, ghostly, uncanny; ungodly
unease: anxiety, discomfort, apprehension, disquiet
uneasy: anxious, nervous, uncomfortable, worried; tense, awkward
unemployed: jobless, out of work
unemployment: joblessness
unending: endless, never-ending, constant, ceaseless
unequal: uneven, different, disparate; unfair, unbalanced
unequivocal: clear, unambiguous, definite, categorical
unethical: immoral, wrong, unprincipled, dishonest
uneven: bumpy, rough, irregular; inconsistent, patchy; unequal, lopsided
unevenly: unequally, irregularly, inconsistently
uneventful: quiet, routine, unremarkable
unexpected: surprising, unforeseen, unanticipated, sudden
unexpectedly: suddenly, surprisingly, without warning
unexplained: mysterious, unaccounted for, unsolved
unexplored: uncharted, unmapped; unexamined, unstudied
unfailing: constant, unwavering, reliable, dependable
unfair: unjust, unreasonable, biased, inequitable
unfairly: unjustly, wrongly, unreasonably
unfairness: injustice, inequity, bias
unfamiliar: unknown, new, strange; unacquainted, unaccustomed
unfasten: undo, open, untie, detach
unfavourable: adverse, poor, disadvantageous; negative, critical, hostile
unfilled: vacant, empty, open; unmet
unfinished: incomplete, uncompleted, unresolved; untreated
unfit: unsuitable, unsuited, unqualified; out of shape, unhealthy
unflinching: unwavering, resolute, steadfast, fearless
unfold: develop, happen, play out; open, spread out, unfurl
unfolding: developing, ongoing
unforeseen: unexpected, unanticipated, unpredicted
unforgettable: memorable, indelible, striking
unforgiving: harsh, merciless, punishing, relentless
unfortunate: unlucky, hapless; regrettable, sad; inappropriate
unfortunately: sadly, regrettably, unluckily
unfounded: baseless, groundless, unsubstantiated
unfreeze: thaw, defrost; release, unblock
unfriendly: hostile, cold, unwelcoming, aloof
unfurl: unroll, unfold, open, spread out
unfurnished: bare, empty
unglamorous: unexciting, mundane, plain, humble
unguarded: unprotected, undefended, unattended; careless, candid
unhappy: sad, miserable; dissatisfied, displeased, upset; unfortunate
unharmed: unhurt, uninjured, safe, unscathed
unhealthy: harmful, unwholesome, damaging; sick, sickly, unwell
unheated: cold, unwarmed
unheeded: ignored, disregarded, unnoticed
unhelpful: useless, counterproductive; uncooperative, obstructive
unholy: wicked, sinful, ungodly; dreadful, terrible
unhurried: leisurely, relaxed, slow
unhurt: unharmed, uninjured, unscathed, safe
unidentified: unknown, unnamed, anonymous
unification: union, merger, integration
unified: united, integrated, cohesive
uniform: outfit, attire, kit; consistent, even, constant, identical, standard
uniformity: consistency, sameness, evenness, homogeneity
uniformly: evenly, consistently, equally
unify: unite, bring together, merge, combine, integrate
unimaginable: inconceivable, unthinkable, unbelievable
unimportant: insignificant, trivial, minor, irrelevant
unimpressed: underwhelmed, unmoved, indifferent
uninformed: ignorant, unaware, ill-informed
uninhabitable: unlivable, unfit to live in
uninjured: unhurt, unharmed, unscathed
uninsured: without insurance, without coverage
unintended: unintentional, accidental, unplanned, inadvertent
unintentionally: accidentally, inadvertently, unwittingly, by mistake
uninteresting: boring, dull, tedious, unexciting
uninterrupted: continuous, unbroken, constant, undisturbed
union: association, alliance, league, federation; merger, joining, combination; marriage
unique: distinctive, one-of-a-kind, distinct, individual; special, exceptional, unparalleled; exclusive, specific, peculiar
uniquely: distinctively, exceptionally, especially; exclusively
uniqueness: distinctiveness, individuality, originality
unisex: gender-neutral
unison: harmony, accord, concert
unit: component, element, part, module; team, division, department, squad; device, machine; measure; item, piece; apartment
unite: join, unify, bring together, combine; come together, join forces
united: unified, joint, combined; in agreement
unity: solidarity, togetherness, harmony, cohesion, oneness
universal: general, worldwide, global, common, all-embracing
universally: generally, globally, everywhere, unanimously
universe: cosmos, world, creation; realm
university: college, school
univocal: unambiguous, unequivocal
unjust: unfair, wrongful, inequitable
unjustly: unfairly, wrongly, wrongfully
unkind: mean, cruel, nasty, hurtful
unknowingly: unwittingly, inadvertently, unintentionally, unconsciously
unknown: unidentified, unnamed, anonymous; unclear, uncertain; unfamiliar, unexplored; obscure, little-known; mystery
unlabeled: unmarked, untagged
unlawful: illegal, illicit, criminal, prohibited
unlawfully: illegally, illicitly, wrongfully
unleash: release, let loose, set off, trigger
unless: except if, except when
unlicensed: unauthorized, unregistered, illegal
unlike: in contrast to, as opposed to; different from
unlikely: improbable, doubtful; implausible, far-fetched; unexpected
unlimited: limitless, unrestricted, endless, infinite
unlit: dark, unlighted
unload: unpack, empty, offload; sell, get rid of
unlock: open, unfasten, unbolt; release, unleash, free up; reveal, uncover
unlocked: open, unsecured, unfastened
unlucky: unfortunate, luckless, hapless; ill-fated
unmanned: uncrewed, pilotless; unstaffed, unattended
unmarked: unlabeled, unidentified, plain; unblemished; unguarded
unmarried: single, unwed
unmask: expose, reveal, uncover
unmatched: unrivaled, unparalleled, unequaled, incomparable
unmistakable: clear, obvious, distinctive, unambiguous
unnamed: anonymous, unidentified, nameless, unspecified
unnatural: abnormal, strange; artificial, forced
unnecessarily: needlessly, unduly, pointlessly
unnecessary: needless, unneeded, superfluous, redundant
unnerve: unsettle, rattle, disturb, disconcert
unnoticed: unseen, undetected, unobserved, overlooked
unobserved: unseen, unnoticed, undetected
unobstructed: clear, open, unimpeded, unblocked
unoccupied: empty, vacant, uninhabited, free
unofficial: informal; unauthorized, unconfirmed
unopened: sealed, closed
unorthodox: unconventional, unusual, irregular
unpack: unload, empty, unwrap; analyze, explain, break down
unpaid: outstanding, owing, overdue; voluntary, unsalaried
unparalleled: unmatched, unequalled, unrivalled, unprecedented
unpasteurised: raw, untreated
unpaved: dirt, unsurfaced
unplanned: unintended, unexpected, unscheduled, spontaneous
unplayable: unusable; unstoppable
unpleasant: nasty, disagreeable, uncomfortable; rude, unfriendly
unplug: disconnect, pull out; unblock; switch off
unpopular: disliked, out of favor, unwelcome
unprecedented: unheard-of, unparalleled, unmatched, record
unpredictability: uncertainty, volatility, randomness
unpredictable: erratic, changeable, uncertain, volatile
unprepared: unready, ill-equipped; unrehearsed, impromptu
unprocessed: raw, unrefined, untreated, natural
unprofitable: loss-making, uneconomic; fruitless, unproductive
unprotected: exposed, vulnerable, defenseless, unguarded
unproven: untested, untried; unverified, unconfirmed, unsubstantiated
unpublished: unreleased, unprinted
unravel: untangle, undo; solve, work out; fall apart, collapse
unreachable: inaccessible, out of reach; unattainable; unavailable
unread: unopened
unreadable: illegible, indecipherable; incomprehensible; inscrutable
unrealistic: impractical, unreasonable, unworkable; implausible, far-fetched
unreasonable: unfair, irrational, unjustified; excessive
unreasonably: excessively, unduly, unfairly; irrationally
unrelated: unconnected, separate, irrelevant
unrelenting: relentless, constant, persistent, incessant; unyielding
unreliable: undependable, untrustworthy, erratic; inaccurate, questionable
unremarkable: ordinary, average, unexceptional, plain
unresolved: unsettled, open, outstanding, unsolved
unresponsive: unconscious; frozen; indifferent, impassive
unrest: turmoil, disorder, upheaval, strife
unrevealed: undisclosed, hidden, secret
unripe: green, immature
unrivaled: unmatched, unparalleled, unequaled, peerless
unroll: roll out, unfurl, spread out, unwind
unruly: disorderly, rowdy, wild, unmanageable
unsafe: dangerous, hazardous, risky; insecure, vulnerable
unscathed: unharmed, unhurt, uninjured, undamaged, intact
unscheduled: unplanned, unexpected, impromptu
unscrew: twist off, loosen, undo
unseal: open; make public, release
unseen: invisible, hidden, unnoticed, unobserved
unsettle: disturb, unnerve, rattle, upset
unsettled: uneasy, anxious, troubled; changeable, unstable; unresolved, undecided
unshared: private, exclusive
unsigned: anonymous
unskilled: untrained, inexperienced, unqualified; menial
unsold: unpurchased, leftover
unsolved: unresolved, unexplained, unanswered, open
unspeakable: horrific, appalling, dreadful; indescribable, inexpressible
unspoken: unstated, tacit, implicit, unsaid
unstable: unsteady, shaky, wobbly; volatile, unpredictable, precarious; unbalanced
unsteady: shaky, wobbly, unstable; irregular
unstoppable: unbeatable, invincible; relentless, inexorable
unsuccessful: failed, fruitless, futile, ineffective
unsuitable: inappropriate, unfit, ill-suited, wrong
unsupervised: unattended, unmonitored, unaccompanied
unsure: uncertain, doubtful, undecided, hesitant
unsurprised: not surprised
unsuspecting: unaware, unwary, unwitting, trusting
untamed: wild, undomesticated; unruly, uncontrolled
untangle: unravel, disentangle; sort out, straighten out
unthinkable: inconceivable, unimaginable, out of the question
unthinkingly: thoughtlessly, automatically, without thinking, blindly
until: till, up to, up until; before
until now: so far, up to now, to date
untimely: premature, early; ill-timed, inopportune
untold: countless, immeasurable, incalculable; unreported
untouched: intact, undisturbed, unspoiled; unaffected; uneaten
untreated: raw, unprocessed; neglected, unattended
untrue: false, incorrect, inaccurate, wrong; unfaithful
untrustworthy: unreliable, dishonest, undependable, deceitful
untruth: lie, falsehood, fabrication
untruthful: dishonest, deceitful, lying; false
unused: spare, leftover, idle, untouched; unaccustomed
unusual: uncommon, rare, strange, odd, atypical
unusually: exceptionally, remarkably, abnormally, uncommonly
unvaccinated: unimmunized
unveil: reveal, introduce, present, announce, launch
unveiled: revealed, announced, uncovered
unveiling: launch, presentation, introduction
unwanted: unwelcome, undesirable, undesired; surplus
unwashed: dirty, unclean
unwavering: steadfast, firm, constant, resolute, unshakable
unwelcome: unwanted, undesirable, unpleasant; uninvited
unwell: ill, sick, poorly, under the weather
unwilling: reluctant, disinclined, loath
unwind: relax, wind down, rest; unroll, uncoil, unravel
unwise: foolish, ill-advised, imprudent, rash
unwittingly: unknowingly, unintentionally, inadvertently, accidentally
unworkable: impractical, unfeasible, impracticable
unwrap: open, unpack, uncover
unwrapped: opened, unpacked, uncovered
unwritten: unspoken, tacit, implicit; oral, unrecorded
unyielding: firm, inflexible, stubborn, resolute; rigid
up: upward, higher, aloft; awake, out of bed; over, finished; increase, raise, boost
up front: in advance, beforehand; frank, honest, open
up to: as many as, as much as; until; capable of
up to date: current, modern, latest; informed; up to speed
upbeat: optimistic, positive, cheerful; lively
upbringing: rearing, childhood, background
upcoming: forthcoming, coming, approaching
update: revise, refresh, upgrade, modernize, amend; inform, brief, fill in; news, report, bulletin; revision, new version, patch
upfront: frank, honest, open; in advance; initial
upgrade: improve, update, modernize, enhance; promote, raise; improvement, enhancement
upheaval: turmoil, disruption, chaos, unrest
uphill: upward, rising; difficult, tough, arduous
uphold: maintain, support, defend, preserve; confirm, affirm, sustain
upholstery: covering, fabric, padding
upkeep: maintenance, care, repair
upland: highland, high ground
uplift: inspire, cheer, elevate, raise; boost, increase
upload: post, transfer, send, submit
upon: on
upper: higher, top, topmost
uppercase: capital, capitalized; capital letters
upright: vertical, erect, straight; honest, honorable
uprise: rise up, revolt
uprising: rebellion, revolt, insurrection
upriver: upstream
uproot: pull up, dig up; displace; eradicate
upscale: upmarket, high-end, luxury, expensive; enlarge
upset: distressed, unhappy, hurt, troubled, annoyed; distress, disturb, bother, offend; disrupt, spoil; knock over, overturn; surprise, shock; unsettled, queasy
upsetting: distressing, disturbing, troubling, painful
upside: advantage, benefit, plus, bright side
upstage: outshine, overshadow, eclipse
upstairs: on the upper floor, above; upper floor, top floor; upper
upstream: upriver, against the current
uptake: adoption, take-up, use; absorption
upturn: improvement, recovery, upswing, rise; overturn
upturned: overturned, upside-down, inverted; raised, turned-up
upward: up, higher; rising, ascending
upwards: up, higher, skyward
urban: city, metropolitan, town
urbanization: urban growth, urban development
urchin: street child, waif, ragamuffin
urge: encourage, press, push, call on; advise, recommend, advocate; desire, impulse, craving, compulsion
urgency: importance, seriousness; haste, hurry; insistence
urgent: pressing, immediate, critical; insistent
urgently: immediately, right away; desperately, badly
urging: encouragement, insistence, prompting
urine: pee
usable: functional, serviceable, workable, available
usage: use, consumption
use: employ, utilize, apply, make use of; consume, spend, use up; exploit, take advantage of; usage, application; purpose, function; point, benefit, value
use up: exhaust, consume, deplete, finish
used: second-hand, pre-owned; accustomed
useful: helpful, valuable, handy, practical, beneficial
usefulness: utility, value, helpfulness, benefit
useless: pointless, worthless, futile, ineffective; incompetent, hopeless
user: customer, consumer, operator
user-friendly: easy to use, intuitive, accessible, straightforward
usher: escort, guide, lead, show; attendant
usher in: introduce, herald, bring in
usherette: usher, attendant
usual: normal, typical, regular, customary, standard
usually: normally, generally, typically, mostly, ordinarily
utensil: tool, implement
utile: useful
utiliser: user
utilitarian: practical, functional, useful
utility: usefulness, value, benefit; public service; tool
utilization: use, usage, application
utilize: use, employ, make use of, apply, harness
utilized: used, employed
utmost: greatest, highest, maximum, extreme; best
utopia: paradise, ideal society, perfect world
utter: complete, total, absolute, sheer; say, speak, voice
utterly: completely, totally, absolutely, entirely
vacancy: opening, position, post; available room
vacant: empty, unoccupied; available, open, unfilled; blank, expressionless
vacate: leave, move out of, clear; give up; annul
vacation: holiday, break, time off, getaway, trip
vacationer: holidaymaker, tourist, visitor
vaccinate: immunize, inoculate
vaccinated: immunized, inoculated
vaccination: immunization, inoculation, shot, jab
vaccine: vaccination, inoculation, shot, jab
vacuum: void, gap, emptiness; hoover, clean
vague: unclear, imprecise, ambiguous; faint, hazy, indistinct
vaguely: slightly, faintly, somewhat; dimly, hazily; imprecisely
vain: conceited, narcissistic, self-admiring; futile, fruitless, useless
vale: valley, dale
valiant: brave, courageous, heroic, gallant
valid: legitimate, sound, reasonable, well-founded, justified; current, in force, effective, binding; acceptable, correct
validate: confirm, verify, prove; approve, endorse; affirm
validation: confirmation, verification; approval, recognition, affirmation
validity: soundness, legitimacy, credibility; legality
valley: vale, glen, dale, basin
valor: bravery, courage, heroism, gallantry
valuable: useful, helpful, important, worthwhile, beneficial; precious, expensive, costly, prized
valuation: appraisal, assessment, estimate; value, worth
value: worth, price, cost; importance, benefit, merit, usefulness, significance; appreciate, prize, cherish, treasure, respect; principle, ideal, standard; number, figure, amount; appraise, assess
valued: appreciated, prized, cherished, respected
values: principles, ideals, morals, standards
valve: tap, stopcock, regulator
vampire: bloodsucker
van: vehicle, truck
vandal: hooligan, wrecker
vandalism: property damage, destruction, defacement
vandalize: damage, deface, wreck, trash
vanguard: forefront, cutting edge, front line; advance guard
vanilla: plain, basic, standard
vanish: disappear, fade, evaporate; die out
vanished: lost, gone, missing
vanity: conceit, pride, narcissism; futility; dressing table
vanquish: defeat, conquer, beat, overcome
vapor: steam, mist, fumes, gas
vapour: steam, mist, fumes, gas
variability: variation, fluctuation, inconsistency
variable: changeable, varying, fluctuating, inconsistent; adjustable, flexible; factor, parameter, element
variance: variation, difference, discrepancy, deviation
variant: version, variation, form, strain; alternative
variation: difference, change, fluctuation; version, variant
varied: diverse, assorted, mixed, wide-ranging
variety: range, assortment, selection, array, mix; diversity, variation; type, kind, sort, strain
various: different, several, diverse, assorted, numerous
varnish: lacquer, finish, polish, gloss
vary: differ, range; change, fluctuate, shift; alter, modify, adjust, diversify
varying: different, differing, variable, changing
vase: urn, pot, vessel
vast: huge, enormous, immense, massive, extensive
vastly: hugely, greatly, enormously, far
vastness: immensity, expanse, magnitude
vat: tub, tank, barrel
vault: strongroom, safe; crypt, tomb; arch; leap, jump
vaulter: jumper
vector: carrier, transmitter; direction, course
veer: swerve, turn, swing, deviate
vegan: plant-based
vegetable: veggie; plant, plant-based
vegetarian: meat-free, meatless
vegetation: plants, plant life, greenery, flora
veggie: vegetable; vegetarian
vehemently: strongly, fiercely, passionately, forcefully
vehicle: car, automobile, motor vehicle; means, medium, channel, instrument
veil: cover, cloak, shroud; hide, conceal, mask
vein: blood vessel; manner, style, spirit; seam, streak
velocity: speed, pace, rate
velvet: soft, smooth
vend: sell, peddle
vendor: seller, supplier, merchant, trader
veneer: facade, front, appearance; coating, covering, layer
vengeance: revenge, retribution, retaliation
venom: poison, toxin; spite, malice
venomous: poisonous, toxic; spiteful, vicious, malicious
vent: outlet, opening, duct; express, release, let out
ventilate: air, air out
ventilation: airflow, air circulation, airing
venture: enterprise, project, undertaking, business; go, set out; dare, risk
venue: location, site, place, setting
veracity: truth, truthfulness, accuracy, honesty
veranda: porch, terrace, deck
verbal: spoken, oral; linguistic
verbally: orally, in words, aloud
verbose: wordy, long-winded, rambling
verdant: green, lush, leafy
verdict: decision, ruling, judgment, finding; opinion, conclusion, assessment
verge: brink, edge, point; roadside; border
verification: confirmation, validation, authentication, proof
verified: confirmed, proven, authenticated, validated
verify: confirm, check, validate, authenticate, prove
vernacular: everyday language, dialect, slang; colloquial, local
versatile: adaptable, flexible, multipurpose, all-around
versatility: flexibility, adaptability
verse: poetry, rhyme; stanza
version: edition, release, variant, form, model; account, story, interpretation; adaptation, rendition
versus: against; compared with, as opposed to
vertex: corner, point, node; apex, peak
vertical: upright, perpendicular; sheer
vertically: upright, straight up, up and down
very: extremely, really, highly; exact, precise; particularly, incredibly; same; mere
vessel: ship, boat, craft; container, receptacle
vest: waistcoat; undershirt; entrust, confer
vestige: trace, remnant, relic, shred
vet: veterinarian; screen, check, examine; veteran
veteran: former soldier, ex-serviceman; old hand; experienced, seasoned
veterinarian: vet, veterinary surgeon, animal doctor
veterinary: vet, animal
veto: reject, block, overrule; rejection, ban
via: through, by way of, by, using
viability: feasibility, practicality, workability, sustainability
viable: feasible, workable, practical; sustainable
viaduct: bridge, overpass
vibe: atmosphere, feeling, mood, feel
vibrancy: vitality, energy, liveliness; brightness, vividness
vibrant: lively, dynamic, energetic, thriving; bright, vivid, colorful, brilliant
vibrate: shake, quiver, tremble, buzz, pulsate
vibration: shaking, tremor, oscillation, pulsation
vibrational: vibratory, oscillatory
vicar: priest, minister, pastor, parson
vice: fault, weakness, bad habit; immorality, wickedness; deputy; clamp
vicinity: area, neighborhood, surroundings, proximity
vicious: brutal, savage, ferocious; cruel, malicious, nasty
victim: casualty, sufferer, injured party; target, prey
victor: winner, champion, conqueror
victorious: winning, triumphant, successful
victory: win, triumph, success
video: clip, recording, footage, film; record, tape
vie: compete, contend, fight
view: opinion, perspective, belief, viewpoint; see, regard, consider; look at, watch, inspect; scene, vista, outlook, panorama; sight, vision
viewer: spectator, watcher, observer, audience member
viewers: audience, spectators
viewing: showing, screening; inspection
viewpoint: point of view, perspective, opinion; lookout
vigil: watch, wake
vigilance: watchfulness, alertness, caution, attention
vigilant: watchful, alert, attentive, on guard
vigilante: self-appointed enforcer
vigor: energy, vitality, strength, force
vigorous: energetic, strenuous, intense; strong, robust, forceful
vigorously: energetically, forcefully, strongly, briskly
villa: house, country house, holiday home
village: hamlet, settlement, small town, community
villager: local, village resident
villain: bad guy, antagonist, criminal, scoundrel
villainous: wicked, evil, nefarious
vine: creeper, climber; grapevine
vintage: classic, retro, antique, old; year
vinyl: records
violate: break, breach, infringe; desecrate
violation: breach, infringement, offense, infraction
violence: brutality, aggression, bloodshed, fighting; force, ferocity, intensity
violent: brutal, aggressive, savage; fierce, intense, powerful
violently: forcefully, fiercely, brutally; intensely
violet: purple, bluish purple
violin: fiddle
violinist: violin player, fiddler
viper: snake, adder
viral: widely shared, trending
virgin: untouched, unspoiled, pristine; chaste
virologist: virus expert
virtual: online, digital, remote, simulated; near, effective
virtually: almost, nearly, practically, effectively; online, remotely
virtue: goodness, morality, integrity; merit, advantage, strength
virtuous: good, moral, righteous, upright
virus: bug, infection, pathogen; malware
visa: entry permit, permit
viscosity: thickness, consistency
viscous: thick, sticky, syrupy
visibility: exposure, prominence, profile; view, clarity
visible: noticeable, apparent, evident, observable; in sight, in view; prominent, conspicuous
visibly: noticeably, clearly, obviously, plainly
vision: sight, eyesight; idea, concept, dream, plan; foresight, imagination; image, picture; apparition, hallucination
visionary: farsighted, forward-thinking, imaginative; pioneer, innovator
visit: go to, see, call on, stop by, tour; trip, stay, call; appointment, consultation; access, browse
visiting: guest
visitor: guest, caller; tourist, traveller, sightseer
visor: eyeshade, face shield; brim, peak
vista: view, panorama, scene; prospect
visual: optical, graphic, pictorial; image, picture, illustration
visualization: visual representation, graphic, depiction; mental imagery, imagining
visualize: picture, imagine, envision; display, illustrate
visually: optically, to the eye, in appearance; graphically
vital: essential, crucial, critical, key, indispensable; lively, energetic, vibrant
vitality: energy, vigor, liveliness, life
vivid: bright, vibrant, brilliant; clear, graphic, lifelike
vividly: clearly, distinctly, graphically; brightly
vocabulary: words, lexicon, terminology
vocal: outspoken, vociferous, forthright; spoken, oral
vocalist: singer
vocation: calling, profession, career, occupation
vocational: occupational, job-related, professional
vogue: fashion, style, trend, craze
voice: express, state, air, articulate; say, input, vote; tone, speech; opinion, view; spokesperson, representative
voicemail: voice message, message
void: emptiness, gap, vacuum; invalid, null; cancel, invalidate
volatile: unstable, unpredictable, turbulent, erratic; explosive
volatility: instability, unpredictability, turbulence
volcanic: igneous; explosive, fiery
volley: barrage, salvo, hail, burst
voltage: potential difference, electric potential
volume: amount, quantity, level; loudness, sound; capacity, size, bulk; book, tome
voluntarily: willingly, freely, by choice
voluntary: optional, by choice; unpaid, charitable
volunteer: helper, unpaid worker; offer, step forward, sign up
vomit: throw up, be sick; sick
vortex: whirlpool, whirlwind, swirl, eddy
vote: ballot, poll, election, referendum; cast a ballot, go to the polls; elect, choose; suffrage, franchise
voter: elector, constituent
voting: balloting, polling
vouch: attest, testify, answer
vouch for: confirm, attest to, guarantee
voucher: coupon, token, certificate
vow: promise, pledge, swear; oath
voyage: journey, trip, crossing, expedition; travel, sail
vulnerability: weakness, susceptibility, exposure, fragility; flaw
vulnerable: susceptible, exposed, at risk, defenseless, weak
vulture: scavenger; predator, opportunist
wade: paddle, splash, slosh; plow, trudge
waffle: ramble, babble; dither; padding
waft: drift, float; whiff, puff
wag: wave, shake, waggle; joker, wit
wage: pay, salary, earnings, income; conduct, carry on, fight
wager: bet, gamble, stake
wages: pay, earnings, salary, income
wagon: cart, carriage; freight car
wail: cry, howl, moan, bawl, sob
waist: waistline, middle, midriff
wait: hold on, hang on, stay, remain, stand by; pause, hold off; delay, holdup
wait for: await, expect
wait on: serve, attend to; wait for, await
waiter: server
waiting: delay; ready, on hand; pending
waitress: server
waive: forgo, give up, relinquish; drop, set aside
waiver: exemption, dispensation; release, disclaimer
wake: awaken, rouse, stir, get up; aftermath; trail, wash; vigil
wake up: wake, awaken, rouse; get up, stir
waking: conscious, wakeful
walk: stroll, go on foot, stride, step, hike; escort, accompany; ramble, trek; path, trail, walkway
walk away: leave, depart, withdraw
walk out: leave, storm out; strike, go on strike
walk-in: drop-in
walker: hiker, rambler, pedestrian; walking frame
walking: hiking, strolling, going on foot
walkout: strike, stoppage
walkway: path, footpath, passage
wall: barrier, partition, divider; fortification, rampart; side, lining; enclose
wallet: billfold, purse
wallpaper: wall covering; background
waltz: dance; breeze, stroll
wand: rod, stick, baton
wander: roam, stroll, ramble, meander; stray, drift
wandering: roaming, roving, nomadic, itinerant
wane: fade, decline, diminish, dwindle
want: wish, would like, desire; need, require; lack, absence, shortage
wanted: desired, sought, needed, welcome
wanting: lacking, deficient, inadequate
war: conflict, warfare, fighting, combat, hostilities; battle, fight, campaign, struggle
war-torn: war-ravaged, battle-scarred
warble: sing, trill, chirp
ward: unit, wing; district, precinct; dependent, charge
ward off: fend off, repel, prevent, avert
warden: keeper, custodian, guard; governor, superintendent; ranger
wardrobe: closet, cupboard; clothes, clothing
ware: goods, merchandise, product
warehouse: depot, storehouse, storage facility, distribution center; store
warfare: war, combat, fighting, conflict
warily: cautiously, carefully, suspiciously, guardedly
wariness: caution, suspicion, distrust, guardedness
warm: mild, balmy, heated; friendly, kind, affectionate, welcoming, cordial; heat, heat up, reheat; cozy, snug
warm up: heat, heat up, reheat; limber up, loosen up
warm-blooded: endothermic
warm-up: preparation, practice; preliminary, preparatory
warmer: milder, hotter; friendlier
warming: heating, temperature rise
warmly: affectionately, cordially, kindly, heartily; snugly
warmth: heat; friendliness, kindness, affection
warn: caution, alert, advise, notify, tip off
warning: caution, alert, notice; sign, signal, omen; reprimand; cautionary
warp: bend, twist, buckle; distort, skew
warped: bent, distorted, buckled; twisted, perverse
warrant: justify, merit, call for; authorization, order; guarantee
warranty: guarantee
warren: maze, labyrinth; burrow
warrior: fighter, soldier, combatant
warship: naval vessel, naval ship
wary: cautious, careful, suspicious, guarded
wash: clean, rinse, cleanse, scrub; launder; bathe, shower; sweep, carry; laundry; lap, splash
washable: cleanable
washed: clean, laundered, rinsed
washer: washing machine
washing: laundry
washroom: restroom, bathroom, toilet
waste: squander, throw away, misuse, fritter away; garbage, trash, rubbish, refuse; loss; leftover, unwanted, discarded
wasted: squandered, lost; drunk, intoxicated; emaciated
wasteland: wilderness, desert, barren land
wastewater: sewage, effluent
watch: observe, view, look at, see; monitor, track, follow; look after, mind, guard; wristwatch, timepiece; lookout, vigil, surveillance
watch out: be careful, look out, beware; take care
watch over: guard, protect, look after, supervise
watchdog: regulator, monitor, overseer; guard dog
watcher: observer, viewer, onlooker, spectator
watchful: vigilant, alert, attentive, observant
watchmaker: horologist
watchman: guard, sentry, lookout
water: liquid; sea, ocean; irrigate, sprinkle; tear up, run
water down: dilute, weaken, soften
waterfall: falls, cascade
waterfront: waterside, seafront, harborside, shore
watering: irrigation
waterlogged: soaked, sodden, saturated, flooded
waterproof: watertight, impermeable; seal
waters: seas
watershed: turning point, milestone; catchment, drainage basin
watertight: waterproof, sealed; airtight, irrefutable
waterway: channel, watercourse, canal
watery: thin, runny, diluted; teary; pale
wave: breaker, swell, ripple; surge, rush, flood, spate; gesture, signal; shake, swing, brandish; flutter, flap; curl
waver: hesitate, falter, vacillate; flicker, tremble
wax: polish; grow, increase
waxy: waxen, waxlike
way: method, means, approach, technique; manner, fashion, style; route, path, road, direction; respect, sense, aspect; distance, stretch; habit, custom; far, much
wayfarer: traveler, wanderer
ways: habits, customs, practices
weak: feeble, frail, fragile; poor, ineffective; unconvincing, flimsy; faint, dim; powerless, spineless; watery, diluted; sluggish
weaken: undermine, impair, sap, reduce; fade, wane, decline
weakened: diminished, impaired, enfeebled
weakly: feebly, faintly
weakness: flaw, shortcoming, fault, vulnerability; frailty, feebleness; fondness
wealth: riches, fortune, affluence, prosperity, money; abundance, profusion
wealthy: rich, affluent, well-off, prosperous
weapon: arm, armament; tool, instrument
weaponry: weapons, arms, armaments
wear: have on, be dressed in, put on, sport; erode, rub, fray; deterioration, damage, erosion; clothing, clothes, attire
wear down: erode, wear away; weaken, exhaust
wear off: fade, subside, diminish
wear out: exhaust, tire out, drain; wear through, deteriorate; tire; wear thin
wearily: tiredly, exhaustedly
wearing: tiring, exhausting, draining
weary: tired, exhausted, worn out, fatigued; fed up
weather: conditions, climate, elements; survive, withstand, endure, ride out; erode, wear
weathered: worn, weather-beaten
weave: interlace, braid, intertwine; zigzag, wind; blend, work
web: internet, net; network, mesh, tangle; cobweb
webcam: camera, web camera
website: site, web page
wed: marry, get married; unite, combine
wedding: marriage, marriage ceremony, nuptials
wedge: jam, squeeze, lodge; slice, chunk
wedged: stuck, jammed, lodged
wee: little, tiny, small
weed: unwanted plant; marijuana, cannabis, pot
weed out: remove, eliminate, filter out
weekday: workday, working day
weekly: every week, once a week, each week, per week
weep: cry, sob, shed tears; ooze
weigh: consider, assess, evaluate, ponder; balance, compare; count, matter
weigh down: burden, load, encumber
weigh in: comment, give an opinion, chime in
weigh up: consider, assess, evaluate
weight: heaviness, mass; load, burden, pressure; importance, significance, influence, emphasis
weighted: biased, skewed, tilted
weightlessness: zero gravity, microgravity
weightlifter: lifter
weighty: serious, important, significant; heavy
weir: dam, barrier
weird: strange, odd, bizarre, peculiar, unusual
welcome: greet, receive; embrace, appreciate, applaud; greeting, reception; appreciated, wanted, pleasing; free, invited
welcoming: friendly, hospitable, inviting, warm
weld: fuse, join, bond; joint, seam
welfare: well-being, health, good; benefits, social security, public assistance
well: effectively, properly, successfully, nicely, skillfully; thoroughly, fully, completely; healthy, fine, fit; much, far, considerably; kindly, favorably; borehole, shaft
well known: famous, renowned, widely known, familiar
well-being: welfare, health, wellness, happiness
well-informed: knowledgeable, well-versed, educated
well-known: famous, renowned, prominent, familiar
well-off: wealthy, rich, affluent, prosperous
well-rounded: balanced, versatile, all-around, broad
wellbeing: welfare, health, wellness, happiness
wellness: health, well-being
wellspring: source, fount, origin
westerly: western, westward, west
western: westerly
westward: west, westbound, westerly
wet: damp, moist, soaked, soggy, drenched; rainy, showery; moisten, dampen
wetland: marsh, swamp, marshland
whale: cetacean
whaler: whaling ship; whale hunter
wharf: dock, quay, pier, jetty
what about: how about
what if: suppose, supposing
what is more: moreover, furthermore, in addition
whatever: anything, anything that, no matter what; whichever, any; at all, whatsoever
whatsoever: at all, of any kind, whatever
wheat: grain
wheel: push, roll, cart; turn, spin, swivel; circle
wheelbarrow: barrow
wheeze: gasp, rasp, pant
when: once, as soon as, as; whenever; at what time
whenever: every time, any time, each time, when
where: in which, at which; in what place
whereabouts: location, position; where
whereas: while, but, although
whereby: by which, through which, in which
wherever: anywhere, everywhere, no matter where
whether: if
while: as, when; although, whereas, though; time, period; spell
whilst: as, when; although, whereas, though
whim: impulse, fancy, notion
whimper: whine, moan, snivel, cry
whimsical: playful, fanciful, quirky; capricious
whip: lash, flog; beat, whisk; snatch, pull; dash
whipping: flogging, lashing, beating; defeat, thrashing; whisking
whirl: spin, twirl, swirl; flurry; try
whirlwind: tornado, twister; flurry, whirl; rapid, hectic
whirr: hum, buzz, drone
whisk: beat, whip; rush, sweep, hurry; beater
whisker: bristle, hair; hair's breadth, fraction
whisky: scotch
whisper: murmur, mutter, breathe; undertone, low voice; rumor; hint, trace; rustle
whispered: hushed, murmured; rumored
whistleblower: informant, informer
white: pale, ashen, pallid; snowy, milky; caucasian
whiten: bleach, lighten; pale, blanch
whiteness: paleness, pallor
whitewash: cover up, gloss over, conceal; cover-up; rout, clean sweep; limewash
whittle: carve, shape; pare, reduce, trim
whizz: zoom, speed, zip; expert, genius
whoever: anyone who, whichever person; no matter who
whole: entire, complete, full, total; intact, in one piece, undivided; entirety, totality, unit
wholeheartedly: fully, completely, enthusiastically, unreservedly
wholesale: bulk; sweeping, large-scale, extensive; in bulk
wholesaler: distributor, supplier
wholesome: healthy, nutritious, nourishing; decent, clean, innocent
wholly: completely, entirely, fully, totally
why: for what reason, how come; the reason
wick: draw, absorb
wicked: evil, sinful, immoral; mischievous, naughty; excellent
wickedness: evil, sinfulness, depravity, immorality
wicket: stumps; pitch; dismissal
wide: broad, spacious, expansive; extensive, large, vast, comprehensive; across; fully, completely; off target
wide-eyed: naive, innocent; amazed, astonished
wide-ranging: broad, extensive, comprehensive, sweeping
widely: broadly, extensively; commonly, generally; greatly, considerably
widen: broaden, expand, extend; grow, increase
widening: growing, increasing, expanding
widespread: common, extensive, prevalent, pervasive, general
widget: gadget, device; component, control
widow: surviving wife, surviving spouse
width: breadth
wield: exercise, exert, use; brandish, handle
wife: spouse, partner
wifi: wireless, wireless internet, wireless network
wig: hairpiece, toupee
wild: untamed, feral, undomesticated; natural, uncultivated, rugged; unruly, rowdy, uncontrolled; stormy, rough; crazy, outlandish; wilderness, nature
wildebeest: gnu
wilderness: wild, backcountry, wasteland
wildfire: forest fire, bushfire, blaze
wildlife: wild animals, fauna
wildly: extremely, hugely; frantically, uncontrollably
will: determination, resolve, willpower, drive; wish, desire; testament
willing: ready, prepared, happy, inclined; eager, cooperative
willingly: gladly, readily, voluntarily, freely
willingness: readiness, inclination, eagerness
willpower: self-control, determination, self-discipline, resolve
wilt: droop, wither, sag; flag, weaken
wimp: coward, weakling
win: triumph, prevail, succeed, come first; earn, gain, secure, get, receive; victory, success
win back: regain, recover, reclaim
win over: persuade, convince, charm
wince: flinch, grimace, cringe
winch: hoist, windlass; lift, haul
wind: breeze, gust, gale; twist, snake, meander, curve; wrap, coil, loop; turn, crank; breath
wind down: relax, unwind; phase out, draw down; scale back
wind up: end up, finish up; conclude, close, liquidate; annoy, tease
winding: twisting, meandering, curving
windmill: mill; wind turbine
window: pane, windowpane; period, interval, time frame, slot; opening, opportunity
windowsill: sill, window ledge
windscreen: windshield
windshield: windscreen
windy: breezy, blustery, gusty
winemaker: vintner, wine producer
winery: wine estate, wine producer, vineyard
wing: annex, extension, section; faction, branch, arm; flank, side; improvise
winger: wing, wide player
wink: blink; twinkle, flash
winner: champion, victor; success, hit
winning: victorious, successful, triumphant; charming, engaging
winter: wintertime, cold season
wintertime: winter
wipe: clean, rub, mop, dry; erase, delete, remove, clear; cloth, tissue
wipe out: destroy, eliminate, eradicate, erase; exhaust
wire: cable, cord, lead, line; transfer, send; connect, hook up
wireless: cordless; radio
wiring: cabling, wires, circuitry
wisdom: insight, knowledge, good sense, judgment
wise: sensible, prudent, smart; sage, knowledgeable
wisely: sensibly, prudently, judiciously, shrewdly
wish: want, desire, like; hope, long, yearn; longing, dream; request, preference; bid
wishful: hopeful, unrealistic, fanciful
wistfully: longingly, nostalgically, sadly
wit: humor, wittiness; intelligence, cleverness, sense
witch: sorceress, enchantress
witchcraft: sorcery, magic, black magic
with ease: easily, effortlessly, without difficulty
with regard to: regarding, concerning, with respect to, about
with respect to: regarding, concerning, with regard to; relative to
withdraw: remove, take out; pull out, retreat, leave; retract, take back
withdrawal: removal, retraction; retreat, pullout, exit, departure
withdrawn: reserved, introverted, quiet, distant
wither: wilt, shrivel, dry up; fade, decline
withhold: hold back, keep back, deny, conceal; deduct
within: inside, in; in less than, in under
within reach: attainable, achievable; accessible, close at hand
without: lacking, with no, free of, in the absence of
without a doubt: undoubtedly, certainly, definitely
without delay: immediately, promptly, right away
without warning: suddenly, unexpectedly, abruptly
withstand: resist, endure, survive, bear, stand up to
witness: see, observe, watch; experience, undergo; eyewitness, observer, onlooker, bystander; countersign
wizard: sorcerer, magician; expert, genius
wobble: shake, sway, teeter, rock; waver
wobbly: shaky, unsteady, unstable, rickety
wolf: gobble, devour, gulp
woman: lady, female
womb: uterus
wonder: ask oneself, ponder, speculate, question; awe, amazement, astonishment; marvel, miracle; surprise
wonderful: great, marvelous, fantastic, lovely, amazing
wonderfully: beautifully, marvellously, superbly; remarkably
wonton: dumpling
woo: court, pursue; attract, entice, win over
wood: timber, lumber; forest, woodland, grove; firewood, logs
wood-burning: wood-fired
wooded: forested, tree-covered
wooden: wood, timber; stiff, stilted, lifeless
woodland: forest, woods
woods: forest, woodland
woodworking: carpentry, woodwork, joinery
woody: wooded, forested; woodlike
wool: fleece, yarn
woolen: wool, woolly
word: term, expression; promise, pledge, assurance; news, information, message; talk, chat; remark, comment; phrase, express, put
wording: phrasing, language, words
wordless: silent, unspoken, mute
wordplay: punning, puns
wordy: verbose, long-winded, rambling
work: job, employment, occupation; function, operate, run; labor, toil; effort; task, duty, assignment; succeed, be effective, pay off; piece, creation, composition; be employed, serve; shape, knead
work around: bypass, get around, circumvent
work on: develop, improve, tackle; practice
work out: figure out, calculate, solve; exercise, train; succeed, go well; devise; determine; turn out well; resolve, settle
work together: collaborate, cooperate, team up
work up: build up, summon, muster; upset, agitate
workable: feasible, practical, viable
workday: working day, business day
worker: employee, staff member, laborer, hand
workflow: process, procedure, work process
workforce: staff, employees, workers, labor force
working: functioning, operating, operational, running; employed, in work; provisional, temporary; practical, basic; operation
working-class: blue-collar
workings: operation, functioning, mechanics, mechanisms
workload: amount of work, work, load
workmanship: craftsmanship, handiwork, craft, skill
workmate: colleague, coworker
workout: exercise, training session, exercise routine
workplace: place of work, work environment, office, worksite
workroom: workshop, studio
works: factory, plant; mechanism, machinery
worksheet: exercise sheet, handout; spreadsheet
workshop: seminar, class, training session; studio, shop, workroom
workspace: work area, workstation, office
workstation: desk, work area; computer, terminal
workweek: working week
world: globe, planet, earth; realm, sphere, field, domain; humanity, society, everyone
worldly: earthly, material, secular; sophisticated, experienced
worldwide: global, international, universal; globally, internationally, around the world
worm: earthworm; wriggle, squirm
worn: shabby, threadbare, tattered, frayed; tired, weary, haggard
worn-out: exhausted, weary; shabby, threadbare; stale, overused
worried: anxious, concerned, troubled, uneasy, nervous
worry: fret, be anxious, be concerned; concern, trouble, bother, alarm; anxiety, fear, unease; problem
worry about: fret about, be concerned about, be anxious about
worrying: concerning, troubling, alarming, disturbing
worryingly: alarmingly, disturbingly, troublingly
worse: poorer, inferior; more severe, more serious; sicker; more badly
worsen: deteriorate, get worse, decline; aggravate, exacerbate
worsened: aggravated, exacerbated
worship: revere, venerate; adore, idolize; pray; devotion, prayer
worshipper: believer, devotee, churchgoer; admirer
worst: poorest, most severe, most serious, least favorable
worth: value, merit, importance; valued at; deserving of, worthy of
worthless: valueless, useless, pointless
worthwhile: valuable, useful, rewarding, beneficial
worthy: deserving; admirable, commendable, worthwhile
wound: injury, cut, gash; injure, hurt, harm; offend, upset
wounded: injured, hurt; offended
woven: interlaced, intertwined, braided
wrap: cover, package, enclose, envelop; wind, fold; shawl
wrap up: finish, conclude, complete; wrap, package; bundle up
wrapped: covered, packaged, enveloped, swathed
wrapper: wrapping, packaging, cover
wrapping: packaging, wrapper, covering
wrath: anger, rage, fury
wreak: cause, inflict, create, unleash
wreath: garland; ring
wreck: destroy, ruin, smash, demolish; wreckage, remains, shipwreck; crash, accident, collision; mess
wreckage: debris, remains, ruins, rubble
wrecked: destroyed, ruined, smashed; exhausted
wrench: spanner; yank, pull, tear; twist, sprain
wrestle: struggle, grapple, fight, tussle
wrestler: grappler, fighter
wretched: miserable, unhappy, pitiful; awful, terrible
wriggle: squirm, wiggle, writhe, twist
wrinkle: crease, line, fold; crumple, crinkle; snag
writ: court order, warrant, summons; authority
write: compose, draft, pen, author, produce; note, record, jot down, put down; correspond, get in touch; state, say
write down: record, note, jot down
write off: dismiss, disregard; cancel, forgive; wreck
write up: document, record, draft
write-off: loss, total loss; deduction; cancellation
writer: author, novelist, columnist
writing: text, prose, work, literature; handwriting, script; composition
writings: works, texts
written: in writing, on paper, recorded, documented
wrong: incorrect, mistaken, inaccurate, false; immoral, unethical, unjust, bad; amiss, faulty; unsuitable, inappropriate; incorrectly; injustice, misdeed; mistreat
wrongdoer: offender, culprit, lawbreaker, transgressor
wrongdoing: misconduct, crime, misbehavior, offense
wrongly: incorrectly, mistakenly, falsely; unjustly, unfairly
wrought: caused, brought about; made, shaped, crafted
wry: dry, ironic, sardonic
yacht: sailboat, boat
yank: pull, tug, jerk, wrench
yard: garden, backyard, courtyard; compound, lot
yardstick: benchmark, measure, standard, criterion
yarn: thread, wool; tale, story
yawn: gape
yeah: yes, yep, sure
year: twelve months; grade, class
year-round: all year, all-year, throughout the year
yearbook: annual, almanac
yearly: annual; annually, every year, once a year
yearn: long, pine, ache, hunger
yearning: longing, desire, craving
years: ages, a long time
yeast: leaven
yell: shout, scream, cry, holler
yelling: shouting, screaming
yen: longing, craving, desire
yes: yeah, certainly, sure, indeed
yesterday: the day before, the previous day; the past
yet: but, still, however, nevertheless; so far, up to now; even; as yet
yet again: once again, once more, again
yield: produce, generate, provide, give; output, harvest, crop; return, profit; give in, surrender, submit, give way; give up, cede, relinquish
yoke: burden, oppression, bondage; harness, join, couple
young: youthful, juvenile, little, junior; new, fledgling; offspring, babies
younger: junior, more youthful
youngster: child, kid, young person, youth
youth: young people, the young; childhood, adolescence, early years; teenager, youngster, adolescent; youthfulness
youthful: young, young-looking, fresh
yuan: renminbi
yummy: delicious, tasty, scrumptious
zenith: peak, height, pinnacle, high point
zero: nothing, nil, none, nought; no
zero in on: focus on, home in on, target, pinpoint
zest: enthusiasm, gusto, relish; peel, rind; tang, flavor
zillion: gazillion, ton
zip: zipper; fasten; speed, dash, zoom; compress; energy
zipper: zip, fastener
zombie: walking corpse, undead
zone: area, region, district, sector; designate
zone out: daydream, tune out, drift off
zoo: wildlife park, menagerie
zoologist: animal scientist, biologist
zoom: speed, race, whiz; soar
zucchini: courgette`;
