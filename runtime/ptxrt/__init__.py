"""What generated libraries need at run time: their table of forms, the toolkit, and the front ends."""
