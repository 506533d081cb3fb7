// A starting point that needs the operator's legal review. The `terms` setting replaces this chunk.
// LEGAL REVIEW, clause 10: it must match what the operator really collects, shares and keeps, and its app's consent.
export const termsText = `
# 1. Phạm vi áp dụng
Các điều khoản này áp dụng cho việc đăng ký và sử dụng dịch vụ bảo vệ thiết bị {product} do {provider} cung cấp cùng đối tác bảo mật. Khi xác nhận đơn hàng hoặc sử dụng dịch vụ, Quý khách đồng ý với toàn bộ nội dung dưới đây.
# 2. Chủ tài khoản và người dùng
- Chủ tài khoản là cá nhân hoặc tổ chức đăng ký dịch vụ. Người đăng ký thay cho tổ chức được xem là đã có ủy quyền hợp lệ.
- Người dùng là người được Chủ tài khoản cho phép dùng dịch vụ. Mọi thao tác từ tài khoản quản trị được xem là của Chủ tài khoản.
- Tên đăng nhập là số điện thoại đăng ký. Chủ tài khoản tự giữ bí mật mật khẩu của mình.
# 3. Gói dịch vụ
- Dịch vụ gồm diệt virus và chặn mã độc, tường lửa, VPN và bảo vệ Wi-Fi, bảo vệ duyệt web, cảnh báo rò rỉ dữ liệu cá nhân và bảo vệ trẻ em, trên Windows, Mac, iOS và Android.
- Tùy theo gói, một tài khoản bảo vệ 1, 3, 5, 10, 15 hoặc 25 thiết bị. Tại mỗi thời điểm, một tài khoản chỉ có một gói.
- Mua gói khác bằng cùng số điện thoại sẽ hủy và thay thế gói hiện tại. Thời gian còn lại của gói cũ không được bảo lưu và không được hoàn tiền.
- Mua bằng số điện thoại khác sẽ tạo một tài khoản riêng.
- {provider} có thể cho dùng thử miễn phí. Hết thời gian dùng thử, Quý khách cần đăng ký để tiếp tục sử dụng.
# 4. Giá và thanh toán
- Giá được tính bằng đồng Việt Nam và đã gồm thuế giá trị gia tăng.
- Quý khách có thể thanh toán trên ứng dụng của {provider}, tại quầy giao dịch, bằng chuyển khoản, qua ví điện tử và đối tác thu hộ, hoặc cho nhân viên thu tại nhà.
- Đơn hàng đã xác nhận không thể hủy. Sau khi đã thanh toán hoặc kích hoạt, phí dịch vụ không được hoàn lại.
# 5. Hết hạn và gia hạn
- Gia hạn cùng gói sẽ cộng thêm thời gian sử dụng vào tài khoản.
- Khi hết hạn mà chưa gia hạn, tài khoản bị tạm khóa trong 60 ngày và các thiết lập vẫn được giữ. Gia hạn trong thời gian này sẽ mở khóa tài khoản với nguyên các thiết lập.
- Sau 60 ngày đó, tài khoản bị khóa và các thiết lập bị xóa. Quý khách vẫn có thể gia hạn để mở khóa, nhưng phải thiết lập lại.
# 6. Tạm ngừng dịch vụ
{provider} có thể tạm ngừng dịch vụ khi:
- Quý khách vi phạm điều khoản và chưa khắc phục;
- hệ thống cần bảo trì;
- cơ quan nhà nước có thẩm quyền yêu cầu;
- xảy ra sự kiện bất khả kháng.
# 7. Chấm dứt dịch vụ
Dịch vụ có thể bị chấm dứt khi:
- nguyên nhân tạm ngừng không được khắc phục trong 30 ngày;
- Quý khách chậm thanh toán;
- Quý khách thuộc trường hợp bị từ chối cung cấp dịch vụ;
- một bên không còn đủ năng lực để thực hiện thỏa thuận;
- gói dịch vụ hết hạn mà không được gia hạn;
- chính sách cung cấp dịch vụ thay đổi.
# 8. Sự kiện bất khả kháng
Bên gặp sự kiện bất khả kháng phải báo cho bên kia trong vòng 2 ngày. Nếu sự kiện làm chậm việc thực hiện nghĩa vụ trong 30 ngày liên tục, bên không bị ảnh hưởng được đơn phương chấm dứt dịch vụ sau khi báo trước 5 ngày bằng phương tiện điện tử.
# 9. Bảo hành và giới hạn trách nhiệm
- Dịch vụ được cung cấp theo nguyên trạng. Không phần mềm bảo mật nào ngăn được mọi rủi ro.
- {provider} không bồi thường cho người dùng không phải là Chủ tài khoản.
- Tổng trách nhiệm của {provider} không vượt quá giá trị dịch vụ mà Chủ tài khoản đã trả trong 6 tháng trước khi sự việc xảy ra.
# 10. Dữ liệu cá nhân
- Để thực hiện đơn hàng, {provider} xử lý họ tên, số điện thoại, email, địa chỉ, thông tin hợp đồng, hóa đơn và giao dịch của Quý khách.
- Phần dữ liệu cần thiết được chuyển cho đối tác bảo mật để mở tài khoản, và cho đơn vị thanh toán để thu hoặc hoàn tiền.
- Dữ liệu sử dụng (màn hình đã xem, thao tác và lỗi kỹ thuật, gắn với mã khách hàng) chỉ được thu thập khi Quý khách đồng ý riêng trong ứng dụng. Việc chấp nhận các điều khoản này không phải là sự đồng ý đó, và Quý khách vẫn mua được dịch vụ nếu từ chối.
- Dữ liệu được lưu trong thời gian cần cho các mục đích trên hoặc theo quy định của pháp luật.
- Để xem, sửa, yêu cầu xóa dữ liệu hoặc rút lại sự đồng ý, Quý khách vui lòng liên hệ {hotline}.
# 11. Liên lạc
{provider} liên lạc với Quý khách qua số điện thoại và email ghi trong hợp đồng hoặc đơn hàng, và qua thông báo trên trang web, ứng dụng của mình. Khi cần hỗ trợ, Quý khách vui lòng liên hệ {hotline}.
# 12. Luật áp dụng
Các điều khoản này tuân theo pháp luật Việt Nam. Tranh chấp không thương lượng được sẽ do tòa án có thẩm quyền của Việt Nam giải quyết.
`;
