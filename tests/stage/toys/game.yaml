title: Toys
