from rules.delta.gear.shop import SHOP

# Cost, damage or damage absorbed, and range.
BOOK = {
    "Spear": (4, 4, 2),
    "Sword": (5, 5, 1),
    "Long sword": (7, 7, 1),
    "Knife": (3, 3, 1),
    "Club": (1, 1, 1),
    "Nunchaku": (2, 2, 1),
    "Tonfa": (2, 2, 1),
    "Stun gun": (3, 3, 1),
    "Bowgun": (3, 3, 10),
    "Arrows": (2, 1, 0),
    "Hand gun": (5, 5, 10),
    "Sub machine gun": (6, 6, 10),
    "Bullets": (5, 0, 0),
    "Leather armour": (3, 3, 0),
    "Safe jacket": (4, 4, 0),
    "Chain mail": (5, 5, 0),
    "Plate mail": (7, 7, 0),
    "Leather jacket": (2, 2, 0),
    "Thick cloth jacket": (1, 1, 0),
    "Shield": (3, 3, 0),
    "Cyber part": (5, 1, 0),
    "Drug": (1, 1, 0),
}


def test_the_shop_is_the_books_tables():
    assert {item.name.text: (item.cost, item.power, item.range) for item in SHOP} == BOOK


def test_guns_come_with_ten_shots_arrows_in_tens_and_bullets_in_fifties():
    rounds = {item.name.text: item.rounds for item in SHOP if item.rounds}
    assert rounds == {"Bowgun": 10, "Hand gun": 10, "Sub machine gun": 10, "Arrows": 10, "Bullets": 50}
