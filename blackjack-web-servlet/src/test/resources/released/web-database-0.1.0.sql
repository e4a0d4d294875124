-- A database as release 0.1.0 left it, in the middle of a split. Never change this file.
CREATE TABLE blackjack_schema (version INTEGER PRIMARY KEY);
CREATE TABLE blackjack_tables (id TEXT PRIMARY KEY, version BIGINT NOT NULL, touched BIGINT NOT NULL, save TEXT NOT NULL);
CREATE INDEX blackjack_tables_touched ON blackjack_tables (touched);
INSERT INTO blackjack_schema VALUES (1);
INSERT INTO blackjack_tables VALUES ('d1c49f28f0d7cebb83ebb386cfbdd5e2', 6, 1798204063465, 'blackjack-table 1
# Keep this secret: it tells the hole card and every card to come.
rules decks=1,dealer=h17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=yes,hit-split-aces=no,surrender=late,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,scoring=standard
version 6
round 1
phase playing
turn 6
void false
seed 0000000000000000000000000000000000000000000000000000000000000002
shoe 0
top
refilled false
dealt 7
dealer 3D JS
seat Ada
chips 475
next-bet 0
bet 25
insurance none
leaving false
hand AD JD
status ended
seat Zo%C3%AB
chips 235.50
next-bet 0
bet 7.50
insurance none
leaving false
hand KS 8C
status open
hand TS
status open
checksum b34764be
');
