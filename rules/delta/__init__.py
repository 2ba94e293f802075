"""The Delta-System, by Kobayashi Satoshi."""
