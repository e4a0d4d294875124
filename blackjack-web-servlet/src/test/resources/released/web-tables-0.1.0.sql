-- More rows for web-database-0.1.0.sql, as release 0.1.0 saved them. The last two are spoilt. Never change this file.
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000001', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=1,dealer=no-draw,hole=peek,blackjack=none,double=none,das=no,hands=1,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=no,charlie=none,penetration=0,bets=none,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000015
shoe 0
top
refilled false
dealt 0
dealer
seat Ada
chips 0
next-bet 0
bet 0
insurance none
leaving false
checksum a0045c3f
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000002', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=s17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000016
shoe 0
top
refilled false
dealt 0
dealer
seat Ada
chips 1000
next-bet 0
bet 0
insurance none
leaving false
checksum c1560af6
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000003', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=h17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=yes,hit-split-aces=no,surrender=late,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000017
shoe 0
top
refilled false
dealt 0
dealer
seat Ada
chips 1000
next-bet 0
bet 0
insurance none
leaving false
checksum 11726519
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000004', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=8,dealer=s17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=no,hit-split-aces=no,surrender=late,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000018
shoe 0
top
refilled false
dealt 0
dealer
seat Ada
chips 1000
next-bet 0
bet 0
insurance none
leaving false
checksum 657da784
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000005', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=s17,hole=none,blackjack=3:2,double=9-11,das=yes,hands=2,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000019
shoe 0
top
refilled false
dealt 0
dealer
seat Ada
chips 1000
next-bet 0
bet 0
insurance none
leaving false
checksum 77f4f551
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000006', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=1,dealer=h17,hole=peek,blackjack=3:2,double=any,das=no,hands=4,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=60,bets=1-1000,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 000000000000000000000000000000000000000000000000000000000000001a
shoe 0
top
refilled false
dealt 0
dealer
seat Ada
chips 1000
next-bet 0
bet 0
insurance none
leaving false
checksum 02630be4
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000007', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=s17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top 8S 6H 8D TC 3S 9H 8C TS 2S TH 5D
refilled false
dealt 0
dealer
seat Ada
chips 1000
next-bet 0
bet 0
insurance none
leaving false
checksum 547418e8
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000008', 2, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=s17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 2
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top AS 9H AD KC 7S KH TD TC AH 9D 6D 7C
refilled false
dealt 0
dealer
seat Ada
chips 1000
next-bet 0
bet 0
insurance none
leaving false
seat Bo
chips 1000
next-bet 0
bet 0
insurance none
leaving false
checksum 0854581f
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000009', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=h17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=yes,hit-split-aces=no,surrender=late,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top TS TH 6D 9C
refilled false
dealt 0
dealer
seat Ada
chips 1000
next-bet 0
bet 0
insurance none
leaving false
checksum cef0be8d
');
INSERT INTO blackjack_tables VALUES ('0000000000000000000000000000000a', 3, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=s17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 3
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top TS 9H 8D 7C 6S 5H 8C TC 4S
refilled false
dealt 0
dealer
seat Ada
chips 200
next-bet 0
bet 0
insurance none
leaving false
seat Zo%C3%AB+Ann
chips 200
next-bet 0
bet 0
insurance none
leaving false
seat Cy
chips 200
next-bet 0
bet 0
insurance none
leaving false
checksum c7697d61
');
INSERT INTO blackjack_tables VALUES ('0000000000000000000000000000000b', 2, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=s17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 2
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top TS 7H 6D TC
refilled false
dealt 0
dealer
seat Ada
chips 15
next-bet 0
bet 0
insurance none
leaving false
seat Bo
chips 15
next-bet 0
bet 0
insurance none
leaving false
checksum 23343af7
');
INSERT INTO blackjack_tables VALUES ('0000000000000000000000000000000c', 7, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=1,dealer=no-draw,hole=peek,blackjack=none,double=none,das=no,hands=1,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=no,charlie=none,penetration=0,bets=none,chip=0.01,scoring=standard
version 7
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top
refilled false
dealt 0
dealer
seat A
chips 0
next-bet 0
bet 0
insurance none
leaving false
seat B
chips 0
next-bet 0
bet 0
insurance none
leaving false
seat C
chips 0
next-bet 0
bet 0
insurance none
leaving false
seat D
chips 0
next-bet 0
bet 0
insurance none
leaving false
seat E
chips 0
next-bet 0
bet 0
insurance none
leaving false
seat F
chips 0
next-bet 0
bet 0
insurance none
leaving false
seat G
chips 0
next-bet 0
bet 0
insurance none
leaving false
checksum a5a2b2e0
');
INSERT INTO blackjack_tables VALUES ('0000000000000000000000000000000d', 2, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=1,dealer=no-draw,hole=peek,blackjack=none,double=none,das=no,hands=1,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=no,charlie=none,penetration=0,bets=none,chip=0.01,scoring=aces-low
version 2
round 1
phase playing
turn 2
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top AS 9H 5D 7C
refilled false
dealt 4
dealer 9H 7C
seat Ada
chips 0
next-bet 0
bet 0
insurance none
leaving false
hand AS 5D
status open
checksum ef094727
');
INSERT INTO blackjack_tables VALUES ('0000000000000000000000000000000e', 62, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=1,dealer=h17,hole=peek,blackjack=3:2,double=any,das=no,hands=4,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=none,penetration=90,bets=1-1000,chip=0.01,scoring=standard
version 62
round 17
phase playing
turn 62
void false
seed 0000000000000000000000000000000000000000000000000000000000000003
shoe 1
top
refilled false
dealt 48
dealer 6C TC
seat Ada
chips 989.50
next-bet 0
bet 1
insurance none
leaving false
hand TD JS
status open
checksum 06121fa9
');
INSERT INTO blackjack_tables VALUES ('0000000000000000000000000000000f', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=6,dealer=s17,hole=peek,blackjack=6:5,double=any,das=yes,hands=4,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=yes,charlie=5,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top AS 9H KD 7C 2S TH 3D 8C 2H 3H 4D TC TS 8H 8D TD 6S 3C TD TC
refilled false
dealt 0
dealer
seat Ada
chips 1000
next-bet 0
bet 0
insurance none
leaving false
checksum c9ad7aa8
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000010', 1, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=1,dealer=no-draw,hole=peek,blackjack=none,double=none,das=no,hands=1,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=no,charlie=none,penetration=0,bets=none,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top
refilled false
dealt 0
dealer
seat Eve
chips 0
next-bet 0
bet 0
insurance none
leaving false
checksum ffbd5ef8
');
INSERT INTO blackjack_tables VALUES ('00000000000000000000000000000011', 1, 1798204063465, 'blackjack-table 999999
# Keep this secret: it tells the hole card and every card to come.
rules decks=1,dealer=no-draw,hole=peek,blackjack=none,double=none,das=no,hands=1,resplit-aces=no,hit-split-aces=no,surrender=none,insurance=no,charlie=none,penetration=0,bets=none,chip=0.01,scoring=standard
version 1
round 0
phase betting
turn 0
void false
seed 0000000000000000000000000000000000000000000000000000000000000001
shoe 0
top
refilled false
dealt 0
dealer
seat Ada
chips 0
next-bet 0
bet 0
insurance none
leaving false
checksum ffbd5ef8
');
