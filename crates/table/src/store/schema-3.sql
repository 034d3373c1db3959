-- Version 3.

-- The device to which a seat at a shared screen has lent its secrets.
ALTER TABLE games ADD COLUMN first_phone BLOB;
ALTER TABLE games ADD COLUMN second_phone BLOB;
