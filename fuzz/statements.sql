-- One seed of the SQL target for each paragraph: the kinds of statement that the demo's dump lacks.
CREATE TABLE t (id INT UNSIGNED NOT NULL AUTO_INCREMENT, x FLOAT DEFAULT 1.5, n VARCHAR(9), PRIMARY KEY (id));
INSERT INTO t (x, n) VALUES (-1e3, 'a\'b'), (DEFAULT, 0x41) ON DUPLICATE KEY UPDATE x = VALUES(x) + 1;
SET @a := (SELECT MAX(id) FROM t), @b = 2; REPLACE t SET id = @a + 1, n = CONCAT('a', @b);

CREATE TABLE t (id INT PRIMARY KEY, x DOUBLE, e ENUM('a','b')); INSERT IGNORE t VALUES (1, 2, 'a');
ALTER TABLE t ADD y TINYINT FIRST, CHANGE x z DECIMAL(5,2) AFTER e, DROP PRIMARY KEY, ADD UNIQUE KEY k (y);
CREATE TABLE u LIKE t; RENAME TABLE u TO v; INSERT INTO v SELECT * FROM t; TRUNCATE t; DROP TABLE IF EXISTS t, v;

CREATE TABLE a (id INT, x FLOAT); CREATE TEMPORARY TABLE b AS SELECT 1 id, 2 x; INSERT a VALUE (1, NULL);
UPDATE a JOIN b USING (id) SET a.x = IF(b.x DIV 2, b.x & ~1, ROUND(b.x)) WHERE a.id BETWEEN 1 AND 2;
UPDATE a SET x = x + 1, id = x ORDER BY id LIMIT 1; DELETE a FROM a LEFT JOIN b ON a.id = b.id WHERE b.x <=> 2;

DELIMITER ??
CREATE PROCEDURE p() BEGIN DECLARE v INT DEFAULT 1; SET v = 0; IF v = 0 THEN CREATE TABLE t (id INT); END IF; END??
DELIMITER ;
CALL p(); DROP PROCEDURE p; /*!40101 SET NAMES latin1 */; # comment

INSERT INTO `game_tele` (`id`, `position_x`, `position_y`, `position_z`, `orientation`, `map`, `name`) VALUES (1, 2, 3, 4, 5, 0, "n");
UPDATE `creature` SET `position_z` = 1 WHERE `guid` IN (1, 2); DELETE FROM `game_tele` WHERE `name` LIKE 'a%';
