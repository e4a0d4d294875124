-- A database as release 0.3.0 left it. Its tables are in mid-round: on two spots with free stakes and an absent player,
-- at an infinite deck, and with whole chips. All are in format 3. Never change this file.
CREATE TABLE blackjack_schema (version INTEGER PRIMARY KEY);
CREATE TABLE blackjack_tables (id TEXT PRIMARY KEY, version BIGINT NOT NULL, touched BIGINT NOT NULL, save TEXT NOT NULL);
CREATE INDEX blackjack_tables_touched ON blackjack_tables (touched);
INSERT INTO blackjack_schema VALUES (1);
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000301', 5, 1798739988490, 'blackjack-table 3
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=h17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=yes,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard,spots=2,dealer-22=push,free-double=9-11,free-split=yes
version 5
round 1
phase playing
turn 5
void false
seed 495ceec072224b4e528a5db02c1ff14cd2d122b4967dee4cc23db440f3d55bc0
shoe 0
top
refilled false
dealt 6
dealer 6D 6D
seat Ada
chips 965
next-bet 0
bet 10
insurance none
leaving false
hand 4S 7S
status open
bet 25
insurance none
hand 3H TD
status open
seat Bo
chips 1000
next-bet 0
away true
last-bet 0
bet 0
insurance none
leaving false
checksum b0f00527
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000302', 2, 1798739988529, 'blackjack-table 3
# Keep this secret: it tells the hole card and every card to come.
rules decks=infinite,dealer=s17,hole=none,blackjack=1:1,double=none,das=no,hands=1,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=no,charlie=none,penetration=75,bets=none,chip=0.01,scoring=standard,21-ties-blackjack=yes
version 2
round 1
phase playing
turn 2
void false
seed 9a91e26dd95c0268415674d32ad649c81568c2ca3dd4051f91306f1063963268
shoe 0
top
refilled false
dealt 3
dealer 9S
seat Ada
chips 0
next-bet 0
bet 0
insurance none
leaving false
hand 5S QD
status open
checksum dba3cc72
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000303', 6, 1798739988584, 'blackjack-table 3
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=h17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=yes,hit-split-aces=no,surrender=late,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=1,scoring=standard
version 6
round 1
phase playing
turn 6
void false
seed 5d1145743c8c8293e6983d1288897e45f56ab9903daeb2cb6104d2d864fcabc9
shoe 0
top
refilled false
dealt 6
dealer 2C 2D
seat Ada
chips 990
next-bet 0
bet 10
insurance none
leaving false
hand KD JC
status open
seat Zo%C3%AB
chips 990
next-bet 0
bet 10
insurance none
leaving false
hand 2H JC
status open
seat Cy
chips 1000
next-bet 0
away true
last-bet 0
bet 0
insurance none
leaving false
checksum 11eb06cc
');
