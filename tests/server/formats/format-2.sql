-- A database of format 2, which every later release must open. Its tables are as in format 1.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE entries (
	table_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	written BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, position)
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
INSERT INTO "saved_rules" VALUES('avo-------------------','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1798200000,'{"text":"# Como lo jugaba el abuelo\nextends: mineiro\ntitle: Truco do av\u00f4\nmatch: {target: 24}\n","rules":{"format":1,"name":"rules","title":"Truco do av\u00f4","match":{"players":[4,2,6],"target":24,"tally":"numbers"},"deck":{"suits":{"p":{"name":{"es":"tr\u00e9boles","pt":"paus","en":"clubs"},"symbol":"\u2663","color":"black","drawing":"clubs"},"c":{"name":{"es":"corazones","pt":"copas","en":"hearts"},"symbol":"\u2665","color":"red","drawing":"hearts"},"e":{"name":{"es":"picas","pt":"espadas","en":"spades"},"symbol":"\u2660","color":"black","drawing":"spades"},"o":{"name":{"es":"diamantes","pt":"ouros","en":"diamonds"},"symbol":"\u2666","color":"red","drawing":"diamonds"}},"ranks":["A",2,3,4,5,6,7,"Q","J","K"],"turn_up":false},"cards":{"order":[3,2,"A","K","J","Q",7,6,5,4],"nicknames":{"4p":"zap","7c":"copeta","Ae":"espadilha","7o":"pica-fumo"},"matas":["4p","7c","Ae","7o"]},"tricks":{"second_tied":"first_winner","all_tied":"nobody","lead_after_tie":"leader","face_down":"after_first_trick"},"chants":{"truco":{"when":"own_turn","uncalled":2,"opens":["truco"],"calls":{"truco":{"accepted":4,"declined":2,"raises":["seis"]},"seis":{"accepted":6,"declined":4,"raises":["dez"],"typed":["meio pau"]},"doze":{"accepted":12,"declined":10,"typed":["queda"]},"dez":{"accepted":10,"declined":6,"raises":["doze"]}}}},"brink":{"say":"m\u00e3o de dez","lacking":2,"played":4,"declined":2,"partners_see":true,"both":"blind"},"senas":{"zap":{"face":"wink_right","gesture":{"es":"gui\u00f1a un ojo","pt":"pisca um olho","en":"winks"},"cards":["4p"]},"copeta":{"face":"raise_eyebrows","gesture":{"es":"levanta las cejas","pt":"levanta as sobrancelhas","en":"raises both eyebrows"},"cards":["7c"]},"espadilha":{"face":"puff_cheek","gesture":{"es":"infla una mejilla","pt":"enche uma bochecha","en":"puffs out a cheek"},"cards":["Ae"]},"pica_fumo":{"face":"tongue","gesture":{"es":"saca la punta de la lengua","pt":"mostra a ponta da l\u00edngua","en":"shows the tip of the tongue"},"cards":["7o"]},"tres":{"ranks":[3],"face":"lift_shoulder","gesture":{"es":"levanta un hombro","pt":"levanta um ombro","en":"lifts a shoulder"}},"nada":{"face":"shut_eyes","gesture":{"es":"cierra los ojos","pt":"fecha os olhos","en":"shuts both eyes"}}},"phrases":{"que_tienes":{"means":"ask_cards","say":"o que voc\u00ea tem?"},"ven_a_mi":{"means":"play_low","say":"deixa comigo"},"voy_a_ti":{"means":"playing_low","say":"vou pra voc\u00ea"},"mata":{"means":"take_trick","say":"mata"},"canta_tu":{"means":"call","say":"pede voc\u00ea"},"no_cantes":{"means":"no_calls","say":"n\u00e3o pede"},"tengo":{"means":"good_cards","say":"t\u00f4 bem"},"algo":{"means":"fair_cards","say":"tenho alguma coisa"},"nada":{"means":"poor_cards","say":"n\u00e3o tenho nada"},"de_acuerdo":{"means":"agreed","say":"pode deixar"},"no_puedo":{"means":"cannot","say":"n\u00e3o d\u00e1"}},"words":{"accept":"aceito","decline":"corro","fold":"desisto","turn_up":"vira","tie":"empate","mano":"m\u00e3o","pie":"p\u00e9","mata":"manilha"}}}');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	creator TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX tables_by_creator ON tables (creator, created);
CREATE INDEX saved_rules_by_creator ON saved_rules (creator, created);
COMMIT;
