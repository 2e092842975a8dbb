@import dev.weir.objects.Entry
@import dev.weir.web.Url
@param Entry version
<a class="name" href="${Url.object(version).text()}">${version.toString()}</a>
