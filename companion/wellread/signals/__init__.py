"""What can be measured on a `Page`. May import `page` and `models`."""
