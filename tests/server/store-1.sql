-- A SQLite store of version 1, with every kind of entry. Never edit it: add a later one beside it.
PRAGMA application_id = 1112493901;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        saved_at INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('KMR4W7X',0,4102444800,'{"is":"opened","options":{"game":"boom"},"bots":[null,null],"host_key":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","seed":"0000000000000000000000000000000000000000000000000000000000000000"}');
INSERT INTO "entries" VALUES('KMR4W7X',1,4102444800,'{"is":"sat","seat":0,"name":"Ann","avatar":0,"key":"49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1","host":true}');
INSERT INTO "entries" VALUES('KMR4W7X',2,4102444800,'{"is":"sat","seat":1,"name":"Ben","avatar":1,"key":"6700869c8ff7480e34a70a708b028700dbaa3a033b5652b903afe89f49a31456"}');
INSERT INTO "entries" VALUES('KMR4W7X',3,4102444800,'{"is":"started","next_seed":"0000000000000000000000000000000000000000000000000000000000000001"}');
INSERT INTO "entries" VALUES('KMR4W7X',4,4102444800,'{"is":"dealt","cards":["4","4","1","1","1","1","5","5","5","5","3","2","2","2","2","1","1","1","1","1","1","1","2","2","2","2","2","2","2","2","2","2","2","3","3","3","3","3","3","3","3","3","3","3","3","4","4","4","4","4","4","4","4","boom","boom","boom","boom","boom","pause","pause","pause","shelter","shelter","shelter","wild","wild","wild","wild","wild","wild","wild","wild"]}');
INSERT INTO "entries" VALUES('KMR4W7X',5,4102444800,'{"is":"played","seat":0,"move":"4","id":"m6","ms":0}');
INSERT INTO "entries" VALUES('KMR4W7X',6,4102444800,'{"is":"outraced","seat":1,"seq":2}');
INSERT INTO "entries" VALUES('KMR4W7X',7,4102444800,'{"is":"halted","by":"Ben"}');
INSERT INTO "entries" VALUES('KMR4W7X',8,4102444800,'{"is":"halted"}');
INSERT INTO "entries" VALUES('KMR4W7X',9,4102444800,'{"is":"stopped"}');
INSERT INTO "entries" VALUES('KMR4W7X',10,4102444800,'{"is":"configured","options":{"game":"countdown","rules":{"rounds":2},"turn_seconds":30}}');
INSERT INTO "entries" VALUES('KMR4W7X',11,4102444800,'{"is":"seatset","seat":2,"bot":"easy"}');
INSERT INTO "entries" VALUES('KMR4W7X',12,4102444800,'{"is":"seatset","seat":3}');
INSERT INTO "entries" VALUES('KMR4W7X',13,4102444800,'{"is":"seatdropped","seat":3}');
INSERT INTO "entries" VALUES('KMR4W7X',14,4102444800,'{"is":"renamed","seat":1,"name":"Zoë 🎲","avatar":5}');
INSERT INTO "entries" VALUES('KMR4W7X',15,4102444800,'{"is":"seatsswapped","seat":0,"other":1}');
INSERT INTO "entries" VALUES('KMR4W7X',16,4102444800,'{"is":"salted","seat":0,"salt":"abababababababababababababababab"}');
INSERT INTO "entries" VALUES('KMR4W7X',17,4102444800,'{"is":"seatset","seat":1}');
INSERT INTO "entries" VALUES('KMR4W7X',18,4102444800,'{"is":"hostpassed","seat":0}');
INSERT INTO "entries" VALUES('KMR4W7X',19,4102444800,'{"is":"seatset","seat":1,"bot":"normal"}');
INSERT INTO "entries" VALUES('KMR4W7X',20,4102444800,'{"is":"started","next_seed":"0000000000000000000000000000000000000000000000000000000000000002"}');
INSERT INTO "entries" VALUES('KMR4W7X',21,4102444800,'{"is":"dealt","cards":["9","10","3","2","10","10","1","3","9","9","7","0","6","4","8","0","3","2","5","1","2","6","4","3","5","1","6","3","6","7","6","3","5","2","4","1","7","4","8","1","7","5","9","10","0","4","2","8","3","9","8","8","1","7","1","6","8","10","2","9","0","8","4","4","7","6","10","0","4","5","5","2","9","8","6","5","1","5","7","4","2","6","1","7","9","4","3","3","9","7","5","8","0","6","7","3","8","6","10","2","10","0","5","0","2","5","4","3","5","7"]}');
INSERT INTO "entries" VALUES('KMR4W7X',22,4102444800,'{"is":"played","seat":0,"move":"discard 0 left","id":"undone","ms":0}');
INSERT INTO "entries" VALUES('KMR4W7X',23,4102444800,'{"is":"tookback","keep":1}');
INSERT INTO "entries" VALUES('KMR4W7X',24,4102444800,'{"is":"played","seat":0,"move":"discard 9 9 right","id":"kept","ms":0}');
INSERT INTO "entries" VALUES('KMR4W7X',25,4102444800,'{"is":"takenover","node":"1a2b3c4d"}');
CREATE TABLE probes (count INTEGER NOT NULL);
INSERT INTO "probes" VALUES(0);
CREATE INDEX openings ON entries (saved_at) WHERE number = 0;
COMMIT;
