sharing-tab = 请传给{ $name } · Boomtable
sharing-pass-to = 请传给<slot>{ $name }</slot>
sharing-show = 看我的牌
sharing-passing-on = 传给下一位
sharing-hide = 藏好我的牌
sharing-hide-before = 藏好我的牌<slot>再传给{ $name }</slot>
