"""AP and what they are put on; and harm, which forces them onto Injury."""
