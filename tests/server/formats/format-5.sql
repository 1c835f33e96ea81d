-- A database of format 5, which every later release must open. Its people's secrets are their names, in lower case.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('5');
CREATE TABLE club_games (
	club TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	tournament INTEGER, 
	fixture TEXT, 
	line_up TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	copied TEXT DEFAULT '[]' NOT NULL, 
	entries_due INTEGER DEFAULT '0' NOT NULL, 
	entries_read INTEGER DEFAULT '0' NOT NULL, 
	was_called_off BOOLEAN DEFAULT 0 NOT NULL, 
	won_at BIGINT, 
	is_over BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "club_games" VALUES('vt1AxIBGljy1vL-u5NrJqo','pad','zdnSugXpEwGybbyBg7yIYA',1,'k1m2','[[2],[4]]','28939af4d2af6e90','tBLJx0Dnf1PMXprTKbBeEQ','[]',3,3,0,NULL,0);
INSERT INTO "club_games" VALUES('vt1AxIBGljy1vL-u5NrJqo','table','TP_lAb-phhovzMQ9W34mog',NULL,NULL,'[[1,3],[2,4]]','28939af4d2af6e90','','[]',0,0,0,NULL,0);
CREATE TABLE club_matches (
	club TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	series TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	day TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	sides TEXT NOT NULL, 
	score TEXT NOT NULL, 
	winner INTEGER NOT NULL, 
	tournament INTEGER, 
	fixture TEXT, 
	stage TEXT, 
	status TEXT NOT NULL, 
	is_corrected BOOLEAN NOT NULL, 
	PRIMARY KEY (club, number), 
	UNIQUE (club, series, position)
);
INSERT INTO "club_matches" VALUES('vt1AxIBGljy1vL-u5NrJqo',1,'entered:5f8422059e2541cc',1,'2025-06-01','28939af4d2af6e90','[[1,2],[3,4]]','[12,3]',0,NULL,NULL,NULL,'counted',0);
INSERT INTO "club_matches" VALUES('vt1AxIBGljy1vL-u5NrJqo',2,'entered:deleted-1',1,'2025-06-02','28939af4d2af6e90','[[1,2],[3,4]]','[12,9]',0,NULL,NULL,NULL,'deleted',1);
INSERT INTO "club_matches" VALUES('vt1AxIBGljy1vL-u5NrJqo',3,'entered:1:k1m1:semi-final',1,'2027-01-02','28939af4d2af6e90','[[3],[1]]','[12,5]',0,1,'k1m1','knockout','counted',0);
CREATE TABLE club_members (
	club TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	person TEXT, 
	is_organiser BOOLEAN DEFAULT 0 NOT NULL, 
	is_retired BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (club, number), 
	UNIQUE (person, club)
);
INSERT INTO "club_members" VALUES('vt1AxIBGljy1vL-u5NrJqo',1,'Ana','374245fb98d3ba3eddfc6ee3c36a8eb7',1,0);
INSERT INTO "club_members" VALUES('vt1AxIBGljy1vL-u5NrJqo',2,'Beto','1da11bd041dad15aefe209e8510095a1',0,0);
INSERT INTO "club_members" VALUES('vt1AxIBGljy1vL-u5NrJqo',3,'Caro',NULL,0,0);
INSERT INTO "club_members" VALUES('vt1AxIBGljy1vL-u5NrJqo',4,'Dani',NULL,0,0);
CREATE TABLE club_players (
	club TEXT NOT NULL, 
	match_number INTEGER NOT NULL, 
	member INTEGER NOT NULL, 
	year INTEGER NOT NULL, 
	team TEXT NOT NULL, 
	won INTEGER NOT NULL, 
	points_for INTEGER NOT NULL, 
	points_against INTEGER NOT NULL, 
	PRIMARY KEY (club, match_number, member)
);
INSERT INTO "club_players" VALUES('vt1AxIBGljy1vL-u5NrJqo',1,1,2025,'1 2',1,12,3);
INSERT INTO "club_players" VALUES('vt1AxIBGljy1vL-u5NrJqo',1,2,2025,'1 2',1,12,3);
INSERT INTO "club_players" VALUES('vt1AxIBGljy1vL-u5NrJqo',1,3,2025,'3 4',0,3,12);
INSERT INTO "club_players" VALUES('vt1AxIBGljy1vL-u5NrJqo',1,4,2025,'3 4',0,3,12);
INSERT INTO "club_players" VALUES('vt1AxIBGljy1vL-u5NrJqo',3,3,2027,'3',1,12,5);
INSERT INTO "club_players" VALUES('vt1AxIBGljy1vL-u5NrJqo',3,1,2027,'1',0,5,12);
CREATE TABLE club_requests (
	club TEXT NOT NULL, 
	person TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (club, person)
);
INSERT INTO "club_requests" VALUES('vt1AxIBGljy1vL-u5NrJqo','8e26b3487860d62790537497bebc525a','68ddcf328bd131be','Eva');
CREATE TABLE club_rules (
	club TEXT NOT NULL, 
	id TEXT NOT NULL, 
	summary TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (club, id)
);
INSERT INTO "club_rules" VALUES('vt1AxIBGljy1vL-u5NrJqo','28939af4d2af6e90','[[["en","Truco Paulista"],["es","Truco paulista"],["pt","Truco paulista"]],12,1,[[4,[2,2]],[2,[1,1]],[6,[3,3]]]]','{"format": 1, "name": "paulista", "title": {"es": "Truco paulista", "pt": "Truco paulista", "en": "Truco Paulista"}, "about": {"es": "La vira decide las manilhas; sin envido.", "pt": "A vira decide as manilhas; sem envido.", "en": "The vira decides the manilhas; no envido."}, "match": {"players": [4, 2, 6], "target": 12, "tally": "numbers"}, "deck": {"suits": {"p": {"name": {"es": "tr\u00e9boles", "pt": "paus", "en": "clubs"}, "symbol": "\u2663", "color": "black", "drawing": "clubs"}, "c": {"name": {"es": "corazones", "pt": "copas", "en": "hearts"}, "symbol": "\u2665", "color": "red", "drawing": "hearts"}, "e": {"name": {"es": "picas", "pt": "espadas", "en": "spades"}, "symbol": "\u2660", "color": "black", "drawing": "spades"}, "o": {"name": {"es": "diamantes", "pt": "ouros", "en": "diamonds"}, "symbol": "\u2666", "color": "red", "drawing": "diamonds"}}, "ranks": ["A", 2, 3, 4, 5, 6, 7, "Q", "J", "K"], "turn_up": true}, "cards": {"manilhas": ["p", "c", "e", "o"], "order": [3, 2, "A", "K", "J", "Q", 7, 6, 5, 4], "nicknames": {"p": "zap", "c": "copeta", "e": "espadilha", "o": "pica-fumo"}}, "tricks": {"second_tied": "first_winner", "all_tied": "nobody", "lead_after_tie": "leader", "face_down": "after_first_trick"}, "chants": {"truco": {"when": "own_turn", "uncalled": 1, "opens": ["truco"], "calls": {"truco": {"accepted": 3, "declined": 1, "raises": ["seis"]}, "seis": {"accepted": 6, "declined": 3, "raises": ["nove"], "typed": ["meio pau"]}, "nove": {"accepted": 9, "declined": 6, "raises": ["doze"]}, "doze": {"accepted": 12, "declined": 9, "typed": ["queda"]}}}}, "brink": {"say": "m\u00e3o de onze", "lacking": 1, "played": 3, "declined": 1, "partners_see": true, "both": "blind"}, "senas": {"zap": {"manilhas": ["p"], "face": "wink_right", "gesture": {"es": "gui\u00f1a un ojo", "pt": "pisca um olho", "en": "winks"}}, "copeta": {"manilhas": ["c"], "face": "raise_eyebrows", "gesture": {"es": "levanta las cejas", "pt": "levanta as sobrancelhas", "en": "raises both eyebrows"}}, "espadilha": {"manilhas": ["e"], "face": "puff_cheek", "gesture": {"es": "infla una mejilla", "pt": "enche uma bochecha", "en": "puffs out a cheek"}}, "pica_fumo": {"manilhas": ["o"], "face": "tongue", "gesture": {"es": "saca la punta de la lengua", "pt": "mostra a ponta da l\u00edngua", "en": "shows the tip of the tongue"}}, "tres": {"ranks": [3], "face": "lift_shoulder", "gesture": {"es": "levanta un hombro", "pt": "levanta um ombro", "en": "lifts a shoulder"}}, "nada": {"face": "shut_eyes", "gesture": {"es": "cierra los ojos", "pt": "fecha os olhos", "en": "shuts both eyes"}}}, "phrases": {"que_tienes": {"means": "ask_cards", "say": "o que voc\u00ea tem?"}, "ven_a_mi": {"means": "play_low", "say": "deixa comigo"}, "voy_a_ti": {"means": "playing_low", "say": "vou pra voc\u00ea"}, "mata": {"means": "take_trick", "say": "mata"}, "canta_tu": {"means": "call", "say": "pede voc\u00ea"}, "no_cantes": {"means": "no_calls", "say": "n\u00e3o pede"}, "tengo": {"means": "good_cards", "say": "t\u00f4 bem"}, "algo": {"means": "fair_cards", "say": "tenho alguma coisa"}, "nada": {"means": "poor_cards", "say": "n\u00e3o tenho nada"}, "de_acuerdo": {"means": "agreed", "say": "pode deixar"}, "no_puedo": {"means": "cannot", "say": "n\u00e3o d\u00e1"}}, "words": {"accept": "aceito", "decline": "corro", "fold": "desisto", "turn_up": "vira", "tie": "empate", "mano": "m\u00e3o", "pie": "p\u00e9"}}');
CREATE TABLE clubs (
	id TEXT NOT NULL, 
	creator TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	zone TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	players INTEGER NOT NULL, 
	chosen TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('vt1AxIBGljy1vL-u5NrJqo','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1798873323,12,'Los primos','America/Sao_Paulo','28939af4d2af6e90',4,'{"rules":"paulista","with":[]}');
CREATE TABLE entries (
	table_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	written BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, position)
);
INSERT INTO "entries" VALUES('TP_lAb-phhovzMQ9W34mog',0,1798873324,'{"rules":{"format":1,"name":"paulista","title":{"es":"Truco paulista","pt":"Truco paulista","en":"Truco Paulista"},"about":{"es":"La vira decide las manilhas; sin envido.","pt":"A vira decide as manilhas; sem envido.","en":"The vira decides the manilhas; no envido."},"match":{"players":[4,2,6],"target":12,"tally":"numbers"},"deck":{"suits":{"p":{"name":{"es":"tr\u00e9boles","pt":"paus","en":"clubs"},"symbol":"\u2663","color":"black","drawing":"clubs"},"c":{"name":{"es":"corazones","pt":"copas","en":"hearts"},"symbol":"\u2665","color":"red","drawing":"hearts"},"e":{"name":{"es":"picas","pt":"espadas","en":"spades"},"symbol":"\u2660","color":"black","drawing":"spades"},"o":{"name":{"es":"diamantes","pt":"ouros","en":"diamonds"},"symbol":"\u2666","color":"red","drawing":"diamonds"}},"ranks":["A",2,3,4,5,6,7,"Q","J","K"],"turn_up":true},"cards":{"manilhas":["p","c","e","o"],"order":[3,2,"A","K","J","Q",7,6,5,4],"nicknames":{"p":"zap","c":"copeta","e":"espadilha","o":"pica-fumo"}},"tricks":{"second_tied":"first_winner","all_tied":"nobody","lead_after_tie":"leader","face_down":"after_first_trick"},"chants":{"truco":{"when":"own_turn","uncalled":1,"opens":["truco"],"calls":{"truco":{"accepted":3,"declined":1,"raises":["seis"]},"seis":{"accepted":6,"declined":3,"raises":["nove"],"typed":["meio pau"]},"nove":{"accepted":9,"declined":6,"raises":["doze"]},"doze":{"accepted":12,"declined":9,"typed":["queda"]}}}},"brink":{"say":"m\u00e3o de onze","lacking":1,"played":3,"declined":1,"partners_see":true,"both":"blind"},"senas":{"zap":{"manilhas":["p"],"face":"wink_right","gesture":{"es":"gui\u00f1a un ojo","pt":"pisca um olho","en":"winks"}},"copeta":{"manilhas":["c"],"face":"raise_eyebrows","gesture":{"es":"levanta las cejas","pt":"levanta as sobrancelhas","en":"raises both eyebrows"}},"espadilha":{"manilhas":["e"],"face":"puff_cheek","gesture":{"es":"infla una mejilla","pt":"enche uma bochecha","en":"puffs out a cheek"}},"pica_fumo":{"manilhas":["o"],"face":"tongue","gesture":{"es":"saca la punta de la lengua","pt":"mostra a ponta da l\u00edngua","en":"shows the tip of the tongue"}},"tres":{"ranks":[3],"face":"lift_shoulder","gesture":{"es":"levanta un hombro","pt":"levanta um ombro","en":"lifts a shoulder"}},"nada":{"face":"shut_eyes","gesture":{"es":"cierra los ojos","pt":"fecha os olhos","en":"shuts both eyes"}}},"phrases":{"que_tienes":{"means":"ask_cards","say":"o que voc\u00ea tem?"},"ven_a_mi":{"means":"play_low","say":"deixa comigo"},"voy_a_ti":{"means":"playing_low","say":"vou pra voc\u00ea"},"mata":{"means":"take_trick","say":"mata"},"canta_tu":{"means":"call","say":"pede voc\u00ea"},"no_cantes":{"means":"no_calls","say":"n\u00e3o pede"},"tengo":{"means":"good_cards","say":"t\u00f4 bem"},"algo":{"means":"fair_cards","say":"tenho alguma coisa"},"nada":{"means":"poor_cards","say":"n\u00e3o tenho nada"},"de_acuerdo":{"means":"agreed","say":"pode deixar"},"no_puedo":{"means":"cannot","say":"n\u00e3o d\u00e1"}},"words":{"accept":"aceito","decline":"corro","fold":"desisto","turn_up":"vira","tie":"empate","mano":"m\u00e3o","pie":"p\u00e9"}},"target":12,"best_of":1,"kind":"open","club":"vt1AxIBGljy1vL-u5NrJqo","seats":["human","human","human","human"],"turn_seconds":null,"spy":0,"start":"when_full"}');
CREATE TABLE installation (
	id TEXT NOT NULL
);
INSERT INTO "installation" VALUES('55555555');
CREATE TABLE pad_entries (
	pad TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	written BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (pad, position), 
	UNIQUE (pad, id)
);
INSERT INTO "pad_entries" VALUES('zdnSugXpEwGybbyBg7yIYA',0,'',1798873323,'{"rules":{"format":1,"name":"paulista","title":{"es":"Truco paulista","pt":"Truco paulista","en":"Truco Paulista"},"about":{"es":"La vira decide las manilhas; sin envido.","pt":"A vira decide as manilhas; sem envido.","en":"The vira decides the manilhas; no envido."},"match":{"players":[4,2,6],"target":12,"tally":"numbers"},"deck":{"suits":{"p":{"name":{"es":"tr\u00e9boles","pt":"paus","en":"clubs"},"symbol":"\u2663","color":"black","drawing":"clubs"},"c":{"name":{"es":"corazones","pt":"copas","en":"hearts"},"symbol":"\u2665","color":"red","drawing":"hearts"},"e":{"name":{"es":"picas","pt":"espadas","en":"spades"},"symbol":"\u2660","color":"black","drawing":"spades"},"o":{"name":{"es":"diamantes","pt":"ouros","en":"diamonds"},"symbol":"\u2666","color":"red","drawing":"diamonds"}},"ranks":["A",2,3,4,5,6,7,"Q","J","K"],"turn_up":true},"cards":{"manilhas":["p","c","e","o"],"order":[3,2,"A","K","J","Q",7,6,5,4],"nicknames":{"p":"zap","c":"copeta","e":"espadilha","o":"pica-fumo"}},"tricks":{"second_tied":"first_winner","all_tied":"nobody","lead_after_tie":"leader","face_down":"after_first_trick"},"chants":{"truco":{"when":"own_turn","uncalled":1,"opens":["truco"],"calls":{"truco":{"accepted":3,"declined":1,"raises":["seis"]},"seis":{"accepted":6,"declined":3,"raises":["nove"],"typed":["meio pau"]},"nove":{"accepted":9,"declined":6,"raises":["doze"]},"doze":{"accepted":12,"declined":9,"typed":["queda"]}}}},"brink":{"say":"m\u00e3o de onze","lacking":1,"played":3,"declined":1,"partners_see":true,"both":"blind"},"senas":{"zap":{"manilhas":["p"],"face":"wink_right","gesture":{"es":"gui\u00f1a un ojo","pt":"pisca um olho","en":"winks"}},"copeta":{"manilhas":["c"],"face":"raise_eyebrows","gesture":{"es":"levanta las cejas","pt":"levanta as sobrancelhas","en":"raises both eyebrows"}},"espadilha":{"manilhas":["e"],"face":"puff_cheek","gesture":{"es":"infla una mejilla","pt":"enche uma bochecha","en":"puffs out a cheek"}},"pica_fumo":{"manilhas":["o"],"face":"tongue","gesture":{"es":"saca la punta de la lengua","pt":"mostra a ponta da l\u00edngua","en":"shows the tip of the tongue"}},"tres":{"ranks":[3],"face":"lift_shoulder","gesture":{"es":"levanta un hombro","pt":"levanta um ombro","en":"lifts a shoulder"}},"nada":{"face":"shut_eyes","gesture":{"es":"cierra los ojos","pt":"fecha os olhos","en":"shuts both eyes"}}},"phrases":{"que_tienes":{"means":"ask_cards","say":"o que voc\u00ea tem?"},"ven_a_mi":{"means":"play_low","say":"deixa comigo"},"voy_a_ti":{"means":"playing_low","say":"vou pra voc\u00ea"},"mata":{"means":"take_trick","say":"mata"},"canta_tu":{"means":"call","say":"pede voc\u00ea"},"no_cantes":{"means":"no_calls","say":"n\u00e3o pede"},"tengo":{"means":"good_cards","say":"t\u00f4 bem"},"algo":{"means":"fair_cards","say":"tenho alguma coisa"},"nada":{"means":"poor_cards","say":"n\u00e3o tenho nada"},"de_acuerdo":{"means":"agreed","say":"pode deixar"},"no_puedo":{"means":"cannot","say":"n\u00e3o d\u00e1"}},"words":{"accept":"aceito","decline":"corro","fold":"desisto","turn_up":"vira","tie":"empate","mano":"m\u00e3o","pie":"p\u00e9"}},"target":12,"best_of":1,"players":2,"names":["Beto","Dani"],"id":""}');
INSERT INTO "pad_entries" VALUES('zdnSugXpEwGybbyBg7yIYA',1,'e1',1798873323,'{"id":"e1","seen":1,"op":"points","team":0,"points":7,"device":"phone"}');
INSERT INTO "pad_entries" VALUES('zdnSugXpEwGybbyBg7yIYA',2,'e2',1798873323,'{"id":"e2","seen":1,"op":"line","team":0,"said":["truco","quiero"],"device":"phone"}');
INSERT INTO "pad_entries" VALUES('HSV9UAT2w-_DJNuVfPww_Q',0,'',1798873324,'{"rules":{"format":1,"name":"paulista","title":{"es":"Truco paulista","pt":"Truco paulista","en":"Truco Paulista"},"about":{"es":"La vira decide las manilhas; sin envido.","pt":"A vira decide as manilhas; sem envido.","en":"The vira decides the manilhas; no envido."},"match":{"players":[4,2,6],"target":12,"tally":"numbers"},"deck":{"suits":{"p":{"name":{"es":"tr\u00e9boles","pt":"paus","en":"clubs"},"symbol":"\u2663","color":"black","drawing":"clubs"},"c":{"name":{"es":"corazones","pt":"copas","en":"hearts"},"symbol":"\u2665","color":"red","drawing":"hearts"},"e":{"name":{"es":"picas","pt":"espadas","en":"spades"},"symbol":"\u2660","color":"black","drawing":"spades"},"o":{"name":{"es":"diamantes","pt":"ouros","en":"diamonds"},"symbol":"\u2666","color":"red","drawing":"diamonds"}},"ranks":["A",2,3,4,5,6,7,"Q","J","K"],"turn_up":true},"cards":{"manilhas":["p","c","e","o"],"order":[3,2,"A","K","J","Q",7,6,5,4],"nicknames":{"p":"zap","c":"copeta","e":"espadilha","o":"pica-fumo"}},"tricks":{"second_tied":"first_winner","all_tied":"nobody","lead_after_tie":"leader","face_down":"after_first_trick"},"chants":{"truco":{"when":"own_turn","uncalled":1,"opens":["truco"],"calls":{"truco":{"accepted":3,"declined":1,"raises":["seis"]},"seis":{"accepted":6,"declined":3,"raises":["nove"],"typed":["meio pau"]},"nove":{"accepted":9,"declined":6,"raises":["doze"]},"doze":{"accepted":12,"declined":9,"typed":["queda"]}}}},"brink":{"say":"m\u00e3o de onze","lacking":1,"played":3,"declined":1,"partners_see":true,"both":"blind"},"senas":{"zap":{"manilhas":["p"],"face":"wink_right","gesture":{"es":"gui\u00f1a un ojo","pt":"pisca um olho","en":"winks"}},"copeta":{"manilhas":["c"],"face":"raise_eyebrows","gesture":{"es":"levanta las cejas","pt":"levanta as sobrancelhas","en":"raises both eyebrows"}},"espadilha":{"manilhas":["e"],"face":"puff_cheek","gesture":{"es":"infla una mejilla","pt":"enche uma bochecha","en":"puffs out a cheek"}},"pica_fumo":{"manilhas":["o"],"face":"tongue","gesture":{"es":"saca la punta de la lengua","pt":"mostra a ponta da l\u00edngua","en":"shows the tip of the tongue"}},"tres":{"ranks":[3],"face":"lift_shoulder","gesture":{"es":"levanta un hombro","pt":"levanta um ombro","en":"lifts a shoulder"}},"nada":{"face":"shut_eyes","gesture":{"es":"cierra los ojos","pt":"fecha os olhos","en":"shuts both eyes"}}},"phrases":{"que_tienes":{"means":"ask_cards","say":"o que voc\u00ea tem?"},"ven_a_mi":{"means":"play_low","say":"deixa comigo"},"voy_a_ti":{"means":"playing_low","say":"vou pra voc\u00ea"},"mata":{"means":"take_trick","say":"mata"},"canta_tu":{"means":"call","say":"pede voc\u00ea"},"no_cantes":{"means":"no_calls","say":"n\u00e3o pede"},"tengo":{"means":"good_cards","say":"t\u00f4 bem"},"algo":{"means":"fair_cards","say":"tenho alguma coisa"},"nada":{"means":"poor_cards","say":"n\u00e3o tenho nada"},"de_acuerdo":{"means":"agreed","say":"pode deixar"},"no_puedo":{"means":"cannot","say":"n\u00e3o d\u00e1"}},"words":{"accept":"aceito","decline":"corro","fold":"desisto","turn_up":"vira","tie":"empate","mano":"m\u00e3o","pie":"p\u00e9"}},"chosen":{"rules":"paulista","with":[]},"players":2,"target":12,"best_of":1,"names":["Ana","T\u00edo"],"id":""}');
INSERT INTO "pad_entries" VALUES('HSV9UAT2w-_DJNuVfPww_Q',1,'e1',1798873324,'{"id":"e1","seen":1,"op":"line","said":[],"team":1,"device":"phone"}');
INSERT INTO "pad_entries" VALUES('HSV9UAT2w-_DJNuVfPww_Q',2,'e2',1798873324,'{"id":"e2","seen":1,"op":"points","team":0,"points":2,"device":"phone"}');
INSERT INTO "pad_entries" VALUES('HSV9UAT2w-_DJNuVfPww_Q',3,'e3',1798873324,'{"id":"e3","seen":1,"op":"strike","line":"e2","device":"phone"}');
INSERT INTO "pad_entries" VALUES('HSV9UAT2w-_DJNuVfPww_Q',4,'e4',1798873324,'{"id":"e4","seen":1,"op":"line","said":["truco","quiero"],"team":0,"device":"phone"}');
CREATE TABLE pads (
	id TEXT NOT NULL, 
	creator TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	changed BIGINT NOT NULL, 
	used BIGINT NOT NULL, 
	kept BOOLEAN DEFAULT 0 NOT NULL, 
	person TEXT, 
	club TEXT, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pads" VALUES('zdnSugXpEwGybbyBg7yIYA','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1798873323,1798873323,0,1,NULL,'vt1AxIBGljy1vL-u5NrJqo',3);
INSERT INTO "pads" VALUES('HSV9UAT2w-_DJNuVfPww_Q','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1798873324,1798873324,0,0,'374245fb98d3ba3eddfc6ee3c36a8eb7',NULL,5);
CREATE TABLE people (
	id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	retry TEXT, 
	name TEXT DEFAULT '' NOT NULL, 
	face INTEGER, 
	used BIGINT NOT NULL, 
	draft TEXT, 
	draft_version INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (secret), 
	UNIQUE (retry)
);
INSERT INTO "people" VALUES('374245fb98d3ba3eddfc6ee3c36a8eb7','24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac',NULL,'Ana',NULL,0,NULL,0);
INSERT INTO "people" VALUES('1da11bd041dad15aefe209e8510095a1','db0d65a6ea2073b8222a416e90c4eff750fbf26923ba196b4cf5bfa4101ac204',NULL,'Beto',NULL,0,NULL,0);
INSERT INTO "people" VALUES('8e26b3487860d62790537497bebc525a','02b15ef87562676a8a42f33af9a0ca6aa11e491abda98cec24e4eded61ffa78d',NULL,'Eva',NULL,0,NULL,0);
CREATE TABLE person_rules (
	person TEXT NOT NULL, 
	rules_id TEXT NOT NULL, 
	is_own BOOLEAN NOT NULL, 
	PRIMARY KEY (person, rules_id)
);
CREATE TABLE person_tables (
	person TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	is_listed BOOLEAN DEFAULT 1 NOT NULL, 
	is_revoked BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (person, table_id), 
	UNIQUE (table_id, "key")
);
CREATE TABLE presence (
	table_id TEXT NOT NULL, 
	server TEXT NOT NULL, 
	people TEXT NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (table_id, server)
);
CREATE TABLE saved_rules (
	id TEXT NOT NULL, 
	creator TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	creator TEXT NOT NULL, 
	created BIGINT NOT NULL, used BIGINT DEFAULT '0' NOT NULL, kept BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('TP_lAb-phhovzMQ9W34mog','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1798873324,0,0);
CREATE TABLE tournaments (
	club TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (club, number)
);
INSERT INTO "tournaments" VALUES('vt1AxIBGljy1vL-u5NrJqo',1,'28939af4d2af6e90','{"request":"copa-2025","name":"Copa","day":"2027-01-02","best_of":1,"plan":{"entrants":4,"format":"knockout","seed":"3c625d0ad7a3e59b","groups":1,"advance":2,"tie_breaks":["among_tied","difference","points"]},"entrants":[[1],[2],[3],[4]],"withdrawn":[]}');
CREATE TABLE uptime (
	hours BIGINT NOT NULL, 
	counted BIGINT NOT NULL
);
INSERT INTO "uptime" VALUES(0,0);
CREATE INDEX tables_by_creator ON tables (creator, created);
CREATE INDEX saved_rules_by_creator ON saved_rules (creator, created);
CREATE INDEX ix_person_rules_rules_id ON person_rules (rules_id);
CREATE INDEX ix_pads_person ON pads (person);
CREATE INDEX ix_pads_club ON pads (club);
CREATE INDEX ix_club_requests_person ON club_requests (person);
CREATE INDEX ix_club_matches_tournament ON club_matches (club, tournament);
CREATE INDEX ix_club_matches_day ON club_matches (club, day, number);
CREATE INDEX ix_club_players_year ON club_players (club, year, member);
CREATE INDEX ix_club_games_club ON club_games (club);
COMMIT;
