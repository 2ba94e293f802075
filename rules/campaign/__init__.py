"""What a campaign needs whichever game it plays. Only this layer knows both."""
