def less(amount, percent):
    return amount * decimal(100 - percent, -2)

def line_total(item):
    return item.price * decimal(item.quantity, 0)

def is_excluded(item, campaign):
    return item.sku in campaign["excluded"]

def line_price(item, campaign):
    bulk = campaign["bulk"]
    if item.quantity >= bulk["from"] and not is_excluded(item, campaign):
        return less(line_total(item), bulk["percent"])
    return line_total(item)

def subtotal(order, campaign):
    total = decimal(0, 0)
    for item in order.items:
        total = total + line_price(item, campaign)
    return total

def price(order, campaign):
    total, coupon = subtotal(order, campaign), campaign["coupon"]
    if order.placed < sale_ends and total.greater_than(decimal(coupon["minimum"], 0)):
        total = less(total, coupon["percent"])
    if order.customer.is_vip():
        total = less(total, campaign["loyalty"]["percent"])
    return total.round(2)
