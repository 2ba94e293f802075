-- Every move asks what its game has yet to post, and a long game keeps hundreds of posted messages.
CREATE INDEX cards_unposted ON cards (game) WHERE retry IS NOT NULL;
