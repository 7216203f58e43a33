function less(amount, percent) return amount * decimal(100 - percent, -2) end

function line_total(item) return item.price * decimal(item.quantity, 0) end

function is_excluded(item, campaign)
  local sku = item.sku
  for _, excluded in ipairs(campaign.excluded) do
    if sku == excluded then return true end
  end
  return false
end

function line_price(item, campaign)
  local bulk = campaign.bulk
  if item.quantity >= bulk.from and not is_excluded(item, campaign) then
    return less(line_total(item), bulk.percent)
  end
  return line_total(item)
end

function subtotal(order, campaign)
  local sum = decimal(0, 0)
  for _, item in ipairs(order.items) do sum = sum + line_price(item, campaign) end
  return sum
end

function price(order, campaign)
  local total, coupon = subtotal(order, campaign), campaign.coupon
  if order.placed < sale_ends and total > decimal(coupon.minimum, 0) then total = less(total, coupon.percent) end
  if is_vip(order.customer) then total = less(total, campaign.loyalty.percent) end
  return round(total, 2)
end
