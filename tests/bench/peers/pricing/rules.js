function less(amount, percent) { return amount.Mul(decimal(100 - percent, -2)) }

function lineTotal(item) { return item.Price.Mul(decimal(item.Quantity, 0)) }

function isExcluded(item, campaign) { return campaign.excluded.includes(item.SKU) }

function linePrice(item, campaign) {
  const bulk = campaign.bulk
  if (item.Quantity >= bulk.from && !isExcluded(item, campaign)) return less(lineTotal(item), bulk.percent)
  return lineTotal(item)
}

function subtotal(order, campaign) {
  const items = order.Items
  let sum = decimal(0, 0)
  for (let i = 0; i < items.length; i++) sum = sum.Add(linePrice(items[i], campaign))
  return sum
}

function price(order, campaign) {
  let total = subtotal(order, campaign)
  const coupon = campaign.coupon
  if (order.Placed.Before(saleEnds) && total.GreaterThan(decimal(coupon.minimum, 0))) total = less(total, coupon.percent)
  if (order.Customer.IsVIP()) total = less(total, campaign.loyalty.percent)
  return total.Round(2)
}
