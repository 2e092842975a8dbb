@import dev.weir.web.Url
@param String action
@param String subject
@param String label
<form method="post" action="${Url.to(action).with("ref", subject).text()}"><button class="${action}">${label}</button></form>
