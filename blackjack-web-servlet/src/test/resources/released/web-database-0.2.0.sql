-- A database as release 0.2.0 left it. Its tables are at a rescue, at even money with side bets and chosen places,
-- before a deal under house rules, and in the simple game. The first three are in format 2. Never change this file.
CREATE TABLE blackjack_schema (version INTEGER PRIMARY KEY);
CREATE TABLE blackjack_tables (id TEXT PRIMARY KEY, version BIGINT NOT NULL, touched BIGINT NOT NULL, save TEXT NOT NULL);
CREATE INDEX blackjack_tables_touched ON blackjack_tables (touched);
INSERT INTO blackjack_schema VALUES (1);
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000201', 4, 1798511896531, 'blackjack-table 2
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=h17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=yes,hit-split-aces=yes,surrender=late,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard,without=T,blackjack-ties=player,21-wins=yes,double-after-hit=yes,double-split-aces=yes,rescue=yes,777=3:1/2:1/3:2,678=3:1/2:1/3:2,long-21=3:1/2:1/3:2
version 4
round 1
phase playing
turn 4
void false
seed 000000000000000000000000000000000000000000000000000000000000001f
shoe 0
top 5S 9H 6D KC 2H 7S 5D 7H KD 7D 9C
refilled false
dealt 5
dealer 9H KC
seat Ada
chips 480
next-bet 0
bet 10
insurance none
leaving false
hand 5S 6D 2H
status rescuable
checksum ceb2a20a
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000202', 7, 1798511896689, 'blackjack-table 2
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=s17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard,seats=3,perfect-pairs=yes,21+3=yes,lucky-ladies=yes
version 7
round 1
phase insurance
turn 7
void false
seed 0000000000000000000000000000000000000000000000000000000000000020
shoe 0
top AH QS AD KH QC 7C
refilled false
dealt 6
dealer AD 7C
placed true
seat Bo
place 1
chips 485
next-bet 0
bet 10
side 21+3 5
insurance offered
leaving false
hand AH KH
status open
seat Zo%C3%AB
place 3
chips 482
next-bet 0
bet 10
side 21+3 5
side perfect-pairs 2
side lucky-ladies 1
insurance offered
leaving false
hand QS QC
status open
checksum 6d95f775
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000203', 2, 1798511896703, 'blackjack-table 2
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=s17,hole=none,blackjack=3:2,double=8-11,das=yes,hands=2,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard,dealer-stands=16,obo=yes,ties=dealer,win=6:5
version 2
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000021
shoe 0
top 5S 9H 3D KD 9C
refilled false
dealt 0
dealer
seat Cy
chips 500
next-bet 25
bet 0
insurance none
leaving false
checksum 2f6c240d
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000204', 2, 1798511896714, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=1,dealer=no-draw,hole=peek,blackjack=none,double=none,das=no,hands=1,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=no,charlie=none,penetration=0,bets=none,chip=0.01,scoring=standard
version 2
round 1
phase playing
turn 2
void false
seed 0000000000000000000000000000000000000000000000000000000000000022
shoe 0
top 5S KH 4D 8C
refilled false
dealt 4
dealer KH 8C
seat Player
chips 0
next-bet 0
bet 0
insurance none
leaving false
hand 5S 4D
status open
checksum 7056201b
');
